// Which members may read `undefined` in a view. It goes by the words in the model's code, and so
// errs only towards "may be hidden".

import { accessorsOf } from './accessors.js';
import { ancestry, supertypes } from './hierarchy.js';
import type { Class, Member, Model, Snippet, Type } from './model.js';

/** Code that uses one of these may read members without naming them. */
const OPAQUE = ['$world', '$viewer', '$sender', '$timers', '$actor', 'equals', 'Reflect', 'JSON'];

const WORD = /[\p{ID_Continue}$]+/gu;

export function hasClause(member: Member | null): boolean {
  return !!member && 'visible' in member && member.visible !== null;
}

function isRestricted(member: Member | null): boolean {
  return (
    !!member && 'visible' in member && (member.visible?.test.code.text.trim() ?? 'true') !== 'true'
  );
}

function mayBeAbsent({ classes }: Model, target: Class): boolean {
  return [...classes.values()].some(
    (one) =>
      supertypes(one).includes(target) && ancestry(one).some(({ visible }) => visible.length > 0),
  );
}

/** Whether a value of this type may be an entity that is absent. A list only leaves it out. */
function mayName(model: Model, type: Type | null): boolean {
  if (type?.kind === 'optional') return mayName(model, type.of);
  if (type?.kind === 'class') return mayBeAbsent(model, type.target);
  return !type || type.kind === 'unknown' || type.kind === 'foreign';
}

/** Whether all or part of it may be kept from a viewer, whatever other members hold. */
function isSecret(model: Model, member: Member): boolean {
  if (isRestricted(member)) return true;
  if (member.kind === 'derived') return hasClause(member) && mayName(model, member.type);
  return (
    member.kind === 'end' && (isRestricted(member.opposite) || mayBeAbsent(model, member.target))
  );
}

/** What a client runs when it reads or calls the member. */
function codeOf(member: Member): (Snippet | null)[] {
  if (member.kind === 'constant') return [member.value];
  if (member.kind === 'derived') return hasClause(member) ? [] : [member.body];
  if (member.kind !== 'method') return [];
  return [
    ...(member.variants ?? []).filter((variant) => variant !== member).flatMap(codeOf),
    member.body,
    ...member.stateBodies.map(({ body }) => body),
    ...member.atLabels.map(({ code }) => code),
    ...[...member.preconditions, ...member.postconditions].map(({ test }) => test),
  ];
}

/** For each name of a member or accessor, in any class, the names that reading it may lead to. */
function mentionsIn({ classes }: Model): (readonly [string, readonly string[]])[] {
  const wordsOf = (code: readonly (Snippet | null)[]): string[] =>
    code.flatMap((snippet) => snippet?.code.text.match(WORD) ?? []);
  return [...classes.values()].flatMap((type) => [
    ...type.members.map((member) => {
      const states = member.kind === 'method' ? member.stateBodies : [];
      const machines = states.map(({ state }) => state.machine);
      return [member.name, [...wordsOf(codeOf(member)), ...machines]] as const;
    }),
    ...[...accessorsOf(type).values()].map(({ name, member }) => [name, [member.name]] as const),
    ...type.injections
      .filter(({ operation: { on } }) => on === 'get' || on === 'call')
      .map(
        ({ operation, before, after, around }) =>
          [operation.member ?? '', wordsOf([...before, ...after, around])] as const,
      ),
  ]);
}

const known = new WeakMap<Model, ReadonlySet<string>>();

/** The names whose use may hide a derived value. */
function secretWords(model: Model): ReadonlySet<string> {
  const cached = known.get(model);
  if (cached) return cached;
  const members = [...model.classes.values()].flatMap((type) => type.members);
  const words = new Set([
    ...OPAQUE,
    ...[...model.imports.values()].filter(({ typeOnly }) => !typeOnly).map(({ local }) => local),
    ...members.filter((member) => isSecret(model, member)).map(({ name }) => name),
  ]);
  const mentions = mentionsIn(model);
  for (let size = 0; size < words.size;) {
    size = words.size;
    for (const [name, used] of mentions) if (used.some((word) => words.has(word))) words.add(name);
  }
  known.set(model, words);
  return words;
}

export function mayReadUndefined(model: Model, member: Member): boolean {
  if (member.kind === 'derived') return secretWords(model).has(member.name);
  return member.kind === 'end' && member.isList ? isRestricted(member) : isSecret(model, member);
}
