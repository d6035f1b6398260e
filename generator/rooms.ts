// What a model says of rooms and views: its root, its players, and what may be hidden.

import { allMembers, descendants, findMember, supertypes } from './hierarchy.js';
import type { Class, Model, State } from './model.js';
import { hasClause, mayReadUndefined } from './secrets.js';
import { statesWithin } from './states.js';

const CREATION = /\$world\s*\.create\(\s*([\p{ID_Continue}$]+)/gu;

/** The concrete classes that are a `Room`. A model that can be hosted has one. */
export function rootsOf({ classes }: Model): Class[] {
  const isRoom = (type: Class): boolean =>
    supertypes(type).some(({ name, isInterface }) => name === 'Room' && isInterface);
  return [...classes.values()].filter(
    (type) => !type.isInterface && !type.isAbstract && isRoom(type),
  );
}

function transitionsOf(type: Class): State['transitions'] {
  return allMembers(type)
    .filter((member) => member.kind === 'machine')
    .flatMap(({ root }) => statesWithin(root))
    .flatMap(({ transitions }) => transitions);
}

/** The class that `leave` or `presence` takes, or else one that `join` creates: if any, with a name. */
export function playerClassOf(model: Model): Class | null {
  const [root, other] = rootsOf(model);
  if (!root || other) return null;
  for (const event of ['leave', 'presence'].map((name) => findMember(root, name))) {
    const type = event?.kind === 'event' ? event.parameters[0]?.type : null;
    if (type?.kind === 'class') return type.target;
  }
  const created = transitionsOf(root)
    .filter(({ trigger }) => trigger.kind === 'event' && trigger.event.name === 'join')
    .flatMap(({ action }) => [...(action?.code.text ?? '').matchAll(CREATION)])
    .flatMap(([, name]) => model.classes.get(name!) ?? []);
  return created.find((type) => findMember(type, 'name')) ?? created[0] ?? null;
}

const secrecy = new WeakMap<Model, boolean>();

/** Whether any member or entity can be hidden. */
export function hidesData(model: Model): boolean {
  let hides = secrecy.get(model);
  if (hides === undefined) {
    const classes = [...model.classes.values()];
    hides = classes.some(({ visible, members }) => visible.length > 0 || members.some(hasClause));
    secrecy.set(model, hides);
  }
  return hides;
}

/** The members that may read `undefined` in a view. */
export function hideableMembers(model: Model, type: Class): string[] {
  if (!hidesData(model)) return [];
  // A subclass may add a clause, and its entities are of this class too.
  const inherited = type.parent ? hideableMembers(model, type.parent) : [];
  const versions = [type, ...descendants(type)]
    .flatMap(allMembers)
    .filter((member) => mayReadUndefined(model, member));
  return [...new Set([...inherited, ...versions.map(({ name }) => name)])].filter((name) =>
    findMember(type, name),
  );
}
