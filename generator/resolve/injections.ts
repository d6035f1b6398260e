// Matches `before`, `after` and `around` code to the operations that it names.

import { accessorsOf, itemNameOf, canBeGiven, typeOfEnd, type Accessor } from '../accessors.js';
import { parseSnippet } from '../code/parse.js';
import { capitalised, closest } from '../english.js';
import { allMembers } from '../hierarchy.js';
import type { Class, Injection, Member, Operation, Parameter, Snippet } from '../model.js';
import type * as syntax from '../syntax/tree.js';
import { chooseBody, snippetOf, type Context } from './context.js';
import { pasteAtLabel } from './labels.js';
import { builtIn, nameOfType, resolveType } from './types.js';

const GENERATED = { isCustom: false, isStatic: false, member: null, parameters: [] } as const;
const BOOLEAN = builtIn('Boolean');

/** Umple calls the value given for `name` `aName`. */
export function argumentFor(name: string): string {
  return `a${capitalised(name)}`;
}

/** The members that `create` can be given. */
export function creationMembers(type: Class): Extract<Member, { kind: 'attribute' | 'end' }>[] {
  return allMembers(type).filter(canBeGiven);
}

function operationOfAccessor(accessor: Accessor): Operation[] {
  const { name, kind, member, parameters, returns } = accessor;
  const base = { ...GENERATED, name, member: member.name, returns };
  const named = (argument: string): Parameter[] => [
    { ...parameters[0]!, name: argumentFor(argument) },
  ];
  if (kind === 'get' && name.startsWith('get') && member.kind !== 'constant') {
    return [{ ...base, on: 'get', result: argumentFor(member.name) }];
  }
  if (kind === 'set' || kind === 'setAll') {
    return [{ ...base, on: 'set', parameters: named(member.name), result: 'wasSet' }];
  }
  if (kind === 'add' || kind === 'remove') {
    const result = kind === 'add' ? 'wasAdded' : 'wasRemoved';
    return [{ ...base, on: kind, parameters: named(itemNameOf(member)), result }];
  }
  if (accessor.isStatic) return [];
  return [{ ...base, on: 'call', member: name, parameters, result: 'result' }];
}

function operationsOf(type: Class): Operation[] {
  const given = creationMembers(type).map((member) => ({
    name: argumentFor(member.name),
    span: member.span,
    type: member.kind === 'end' ? typeOfEnd(member) : member.type,
  }));
  const none = { ...GENERATED, returns: { kind: 'void' }, result: 'result' } as const;
  const ofMembers = allMembers(type).flatMap((member): Operation[] => {
    const name = member.writtenAs ?? (('calledAs' in member && member.calledAs) || member.name);
    const base = { ...GENERATED, name, member: member.name };
    if (member.kind === 'event') {
      const { parameters } = member;
      return [{ ...base, on: 'send', parameters, returns: BOOLEAN, result: 'wasEventProcessed' }];
    }
    if (member.kind !== 'method' || member.isAbstract || member.variants) return [];
    const { parameters, returns, isStatic } = member;
    if (isStatic && member.owner !== type) return [];
    return [
      { ...base, on: 'call', parameters, returns, result: 'result', isCustom: true, isStatic },
    ];
  });
  return [
    { ...none, name: 'constructor', on: 'create', parameters: given },
    { ...none, name: 'delete', on: 'delete' },
    // A parameter keeps its name, even one that the result would have had.
    ...ofMembers.map((one) =>
      one.parameters.some(({ name }) => name === one.result)
        ? { ...one, result: `$${one.result}` }
        : one,
    ),
    ...[...accessorsOf(type).values()].flatMap(operationOfAccessor),
  ];
}

/** Without a regular expression, which would try every way to share a name among many `*`. */
export function matchesPattern(pattern: string, name: string): boolean {
  const [first = '', ...others] = pattern.split('*');
  const last = others.pop();
  if (last === undefined) return name === first;
  if (!name.startsWith(first)) return false;
  let at = first.length;
  for (const part of others) {
    at = name.indexOf(part, at);
    if (at < 0) return false;
    at += part.length;
  }
  return name.slice(at).endsWith(last);
}

function matches(
  context: Context,
  owner: Class,
  { pattern, parameterTypes }: syntax.InjectionTarget,
  operation: Operation,
): boolean {
  if (!matchesPattern(pattern, operation.name)) return false;
  // A wildcard takes the operations that users call, not every accessor that could be emitted.
  const isOnDemand = operation.on === 'call' && !operation.isCustom;
  if (pattern.includes('*') && (isOnDemand || operation.on === 'create')) return false;
  if (parameterTypes === null || !operation.isCustom) return true;
  const wanted = parameterTypes.map((text) => {
    const name = { ...owner.span, text: text.replace(/(\[\])*(\s.*)?$/, '') };
    const dimensions = text.split('[]').length - 1;
    const written = { ...owner.span, name, typeArguments: [], dimensions };
    return nameOfType(resolveType(context, written, owner, 'passed'));
  });
  return wanted.join() === operation.parameters.map(({ type }) => nameOfType(type)).join();
}

function select(
  context: Context,
  owner: Class,
  written: syntax.Injection,
  quiet: boolean,
): Operation[] {
  const { targets, scope } = written;
  const candidates = operationsOf(owner).filter(
    ({ isCustom }) => scope === null || scope === 'all' || isCustom === (scope === 'custom'),
  );
  const matching = (target: syntax.InjectionTarget): Operation[] =>
    candidates.filter((operation) => matches(context, owner, target, operation));
  const included = targets.filter(({ excluded }) => !excluded);
  for (const target of quiet || owner.incomplete ? [] : targets) {
    if (matching(target).length > 0) continue;
    const similar = closest(
      target.pattern,
      candidates.map(({ name }) => name),
    );
    context.report.add('unknown-operation', target, {
      name: target.pattern,
      owner: owner.name,
      similar,
      isExcluded: target.excluded,
    });
  }
  const excluded = targets.filter((target) => target.excluded).flatMap(matching);
  const everything = [{ ...targets[0]!, pattern: '*', parameterTypes: null }];
  const chosen = (included.length > 0 ? included : everything).flatMap(matching);
  return [...new Set(chosen)].filter((operation) => !excluded.includes(operation));
}

/** `quiet` is for an injection that names many classes, not all of which need have the operation. */
export function resolveInjections(
  context: Context,
  owner: Class,
  all: readonly { readonly written: syntax.Injection; readonly quiet: boolean }[],
): void {
  // All `before`s are pasted ahead of all `after`s, whose code may use their variables.
  const afterLast = all.toSorted(
    (a, b) => Number(a.written.when === 'after') - Number(b.written.when === 'after'),
  );
  const layers = new Map<string, Injection>();
  for (const { written, quiet } of afterLast) {
    const code = chooseBody(context, written.bodies);
    for (const operation of code ? select(context, owner, written, quiet) : []) {
      if (written.label) {
        pasteAtLabel(context, owner, written, code!, operation);
        continue;
      }
      const { when, doc } = written;
      const key = `${operation.on} ${operation.member}`;
      const shared = when === 'around' ? undefined : layers.get(key);
      const earlier: Snippet[] = shared ? [...shared.before, ...shared.after] : [];
      const locals = [
        ...operation.parameters.map(({ name }) => name),
        ...(operation.returns?.kind === 'void' ? [] : [operation.result]),
        ...earlier.flatMap((snippet) => parseSnippet(snippet).declared),
        ...(when === 'around' ? ['around_proceed'] : []),
      ];
      const site = { owner, may: 'change', locals, isStatic: operation.isStatic } as const;
      const snippet = snippetOf(context, code!, 'statements', site);
      const around = when === 'around' ? snippet : null;
      const layer = shared ?? { operation, span: written, doc, before: [], after: [], around };
      if (!shared) owner.injections.push(layer);
      if (when === 'around') continue;
      layers.set(key, layer);
      layer[when].push(snippet);
    }
  }
}
