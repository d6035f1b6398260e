// Judges whether a class gives its traits what they require: methods, interfaces and fitting types.

import { accessorsOfMember } from '../accessors.js';
import { NEVER_LENIENT } from '../diagnostics/report.js';
import { closest } from '../english.js';
import { isA, supertypes } from '../hierarchy.js';
import type { Class, Parameter, Type } from '../model.js';
import type { Context } from '../resolve/context.js';
import { lastPart } from '../resolve/gather.js';
import { resolveMethod, signatureOf } from '../resolve/methods.js';
import { builtIn, nameOfType, resolveParameters, resolveType } from '../resolve/types.js';
import type * as syntax from '../syntax/tree.js';

export interface BoundType {
  readonly kind: 'type';
  readonly parameter: string;
  readonly type: syntax.Name;
  readonly bounds: readonly syntax.Name[];
}

export type Requirement =
  | BoundType
  | { readonly kind: 'method'; readonly method: syntax.MethodDeclaration; readonly use: syntax.IsA }
  | { readonly kind: 'interface'; readonly name: syntax.Name; readonly use: syntax.IsA };

/** By the name of the class. */
export type Requirements = ReadonlyMap<string, readonly Requirement[]>;

interface Callable {
  readonly name: string;
  readonly parameters: readonly Parameter[];
  readonly returns: Type | null;
}

function callablesOf(type: Class): Callable[] {
  const members = supertypes(type).flatMap((one) => one.members);
  const declared = members.flatMap((member): Callable[] => {
    if (member.kind === 'event') return [{ ...member, returns: builtIn('Boolean') }];
    if (member.kind !== 'method' || member.variants) return [];
    return [{ ...member, name: member.calledAs ?? member.name }];
  });
  // An interface's method is only another demand, unless the class can leave it open.
  const isGiven = (one: Callable): boolean =>
    type.isAbstract || !('isAbstract' in one && one.isAbstract);
  return [...declared.filter(isGiven), ...members.flatMap(accessorsOfMember)];
}

/** Whether a value of one type will do for another. Emptiness is left to the compiler. */
function fits(given: Type | null, wanted: Type | null): boolean {
  if (!given || !wanted || wanted.kind === 'void') return true;
  if (given.kind === 'unknown' || wanted.kind === 'unknown') return true;
  if (given.kind === 'optional') return fits(given.of, wanted);
  if (wanted.kind === 'optional') return fits(given, wanted.of);
  if (given.kind === 'list' && wanted.kind === 'list') return fits(given.of, wanted.of);
  if (given.kind === 'class' && wanted.kind === 'class') return isA(given.target, wanted.target);
  return nameOfType(given) === nameOfType(wanted);
}

function shown(callable: Callable): string {
  return `${callable.returns ? `${nameOfType(callable.returns)} ` : ''}${signatureOf(callable)}`;
}

function requireMethod(
  context: Context,
  type: Class,
  method: syntax.MethodDeclaration,
  use: syntax.IsA,
): void {
  const name = method.name.text;
  const callables = callablesOf(type);
  const named = callables.filter((callable) => callable.name === name);
  const [found] = named;
  if (!found && type.isAbstract) return resolveMethod(context, method, type);
  const wanted = {
    name,
    parameters: resolveParameters(context, method.parameters, type),
    returns: method.returns && resolveType(context, method.returns, type, 'passed'),
  };
  const meets = ({ parameters, returns }: Callable): boolean =>
    parameters.length === wanted.parameters.length &&
    parameters.every((one, index) => fits(wanted.parameters[index]!.type, one.type)) &&
    fits(returns, wanted.returns);
  if (named.some(meets)) return;
  const details = {
    owner: type.name,
    trait: use.name.text,
    method: shown(wanted),
    at: method.name,
  };
  if (found)
    context.report.add('different-requirement', use.name, { ...details, found: shown(found) });
  else {
    const names = callables.map((callable) => callable.name);
    context.report.add('unmet-requirement', use.name, {
      ...details,
      similar: closest(name, names),
    });
  }
}

function requireType(context: Context, owner: Class, { parameter, type, bounds }: BoundType): void {
  const written = { ...type, name: type, typeArguments: [], dimensions: 0 };
  const chosen = resolveType(context, written, owner, 'passed', NEVER_LENIENT);
  if (chosen.kind === 'unknown' || (chosen.kind === 'class' && chosen.target.incomplete)) return;
  for (const { text } of bounds) {
    const bound = context.model.classes.get(lastPart(text));
    if (!bound || (chosen.kind === 'class' && isA(chosen.target, bound))) continue;
    context.report.add('unmet-bound', type, { parameter, name: type.text, bound: bound.name });
  }
}

/** An abstract class takes the methods that it lacks as abstract ones of its own. */
export function meetRequirements(context: Context, type: Class, all: Requirements): void {
  const { model, report } = context;
  let lacksMethod = false;
  for (const requirement of all.get(type.name) ?? []) {
    if (requirement.kind === 'type') requireType(context, type, requirement);
    else if (type.incomplete) continue;
    else if (requirement.kind === 'method') {
      const { method, use } = requirement;
      requireMethod(context, type, method, use);
      lacksMethod ||= !callablesOf(type).some(({ name }) => name === method.name.text);
    } else {
      const { name, use } = requirement;
      if (isA(type, model.classes.get(lastPart(name.text))!)) continue;
      const details = { owner: type.name, trait: use.name.text, name: name.text };
      report.add('unmet-interface', use.name, details);
      lacksMethod = true;
    }
  }
  // The trait's calls to what is missing are no further mistakes.
  type.incomplete ||= lacksMethod;
}
