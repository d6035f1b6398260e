// Resolves methods, those that depend on a state included.

import { accessorsOf } from '../accessors.js';
import { resultsOf } from '../code/results.js';
import { findMember, ownMembers, supertypes } from '../hierarchy.js';
import type { Class, Method, Snippet, State, Type } from '../model.js';
import type * as syntax from '../syntax/tree.js';
import { bodyOf, ruleOf, type Context, type Site } from './context.js';
import { nameOfType, optional, resolveParameters, resolveType } from './types.js';

function siteOf({ modifiers, parameters }: syntax.MethodDeclaration, owner: Class): Site {
  const locals = parameters.map(({ name }) => name.text);
  return { owner, may: 'change', locals, isStatic: modifiers.includes('static') };
}

function returnTypeOf(
  context: Context,
  written: syntax.MethodDeclaration,
  owner: Class,
  body: Snippet | null,
): Type | null {
  const results = body ? resultsOf(body) : [];
  if (!written.returns) return results.length > 0 ? null : { kind: 'void' };
  const type = resolveType(context, written.returns, owner, 'passed');
  return results.includes('null') ? optional(type) : type;
}

function methodOf(
  context: Context,
  written: syntax.MethodDeclaration,
  owner: Class,
  body: Snippet | null,
): Method {
  const { name, doc, modifiers, preconditions, postconditions } = written;
  const site: Site = { ...siteOf(written, owner), may: 'read' };
  const returns = returnTypeOf(context, written, owner, body);
  const afterwards: Site =
    returns?.kind === 'void' ? site : { ...site, locals: ['result', ...site.locals!] };
  const isBare = written.bodies.length === 0;
  for (const { domain } of written.parameters) {
    if (domain) context.report.add('domain-outside-event', domain, {});
  }
  return {
    kind: 'method',
    name: name.text,
    span: name,
    doc,
    owner,
    visibility: (['private', 'protected'] as const).find((v) => modifiers.includes(v)) ?? 'public',
    isStatic: modifiers.includes('static'),
    isAsync: modifiers.includes('async'),
    isAbstract: isBare && (modifiers.includes('abstract') || owner.isAbstract || owner.isInterface),
    parameters: resolveParameters(context, written.parameters, owner),
    returns,
    body,
    stateBodies: [],
    preconditions: preconditions.map((condition) => ruleOf(context, condition, site)),
    postconditions: postconditions.map((condition) => ruleOf(context, condition, afterwards)),
    atLabels: [],
  };
}

export function resolveMethod(
  context: Context,
  written: syntax.MethodDeclaration,
  owner: Class,
): void {
  const body = bodyOf(context, written.bodies, 'statements', siteOf(written, owner));
  const method = methodOf(context, written, owner, body);
  owner.isAbstract ||= method.isAbstract && !owner.isInterface;
  owner.members.push(method);
}

export function signatureOf({ name, parameters }: Pick<Method, 'name' | 'parameters'>): string {
  return `${name}(${parameters.map((one) => `${nameOfType(one.type)} ${one.name}`).join(', ')})`;
}

/** A method written in a state gives the class's method of that name a body for that state. */
export function resolveStateMethod(
  context: Context,
  written: syntax.MethodDeclaration,
  owner: Class,
  state: State,
): void {
  const body = bodyOf(context, written.bodies, 'statements', siteOf(written, owner));
  const here = methodOf(context, written, owner, body);
  let method = ownMembers(owner, 'method').find(({ name }) => name === here.name);
  if (!method) owner.members.push((method = { ...here, body: null, isAbstract: false }));
  const typesOf = ({ parameters }: Method): string =>
    parameters.map(({ type }) => nameOfType(type)).join();
  if (typesOf(method) !== typesOf(here)) {
    const first = signatureOf(method);
    return context.report.add('different-signature', written.name, { first, at: method.span });
  }
  if (body) method.stateBodies.unshift({ state, body });
}

/** Gives a concrete class a method, which throws, for each that it must have and does not. */
export function fillMissingMethods({ report }: Context, type: Class): void {
  if (type.isInterface) return;
  for (const required of supertypes(type).flatMap((known) => ownMembers(known, 'method'))) {
    const found = findMember(type, required.name);
    if (found?.kind !== 'method' || !found.isAbstract) continue;
    if (accessorsOf(type).has(found.name)) continue;
    if (type.isAbstract && !found.owner.isInterface) continue;
    type.members.push({ ...found, owner: type, isAbstract: type.isAbstract, atLabels: [] });
    if (type.isAbstract || type.incomplete) continue;
    const details = { name: type.name, from: found.owner.name, method: signatureOf(found) };
    report.add('missing-method', type.span, details);
  }
}
