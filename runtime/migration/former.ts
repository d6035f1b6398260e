// The model that wrote a snapshot, as far as its shape tells.

import type { ModelClass } from '../model/class.js';
import type { Classes } from '../model/classes.js';
import { fault } from '../snapshot/fault.js';
import type { StoredEntity, StoredWorld } from '../snapshot/format.js';
import type { Note } from '../snapshot/notes.js';
import { shapeOf, type Shape } from '../snapshot/shape.js';
import { isPlainObject, own } from '../values/plain.js';
import { describe } from '../values/types.js';

const MEMBER_TEXT =
  /^(\d+\.\.(\d+|\*) \S+|machine\(.*\)|(enum\(.*\)|String|Character|Integer|Double|Decimal|Boolean|Date|Time|Instant|Unknown)(\?|\[\]){0,99})$/;

export interface FormerMember {
  readonly name: string;
  readonly owner: string;
  /** Its type, as the shape writes it. */
  readonly text: string;
  /** Undefined if the snapshot has no notes at all. */
  readonly note: Note | undefined;
  /** The states that a migration function has moved it into, and that it has yet to enter. */
  readonly entered?: readonly string[];
}

export interface FormerClass {
  /** Its own name, then its ancestors'. */
  readonly lineage: readonly string[];
  /** Inherited ones too. */
  readonly members: ReadonlyMap<string, FormerMember>;
  readonly note: Note | undefined;
}

export type FormerModel = (entity: StoredEntity) => FormerClass | undefined;

/** A world's data, with what each entity's values mean. */
export interface Stored {
  readonly world: StoredWorld;
  readonly former: FormerModel;
}

/** The class that has this name now, or had it. */
export function classNamed({ byName }: Classes, name: string): ModelClass | undefined {
  return byName.get(name) ?? [...byName.values()].find(({ definition }) => definition.was === name);
}

/** Throws unless the entity has exactly the members of a class that its model had. */
export function formerClassOf(entity: StoredEntity, model: FormerModel): FormerClass {
  const { id, class: className, values } = entity;
  const label = `${className}#${id}`;
  const former = model(entity);
  if (!former) {
    throw fault(
      `entity ${id} is of the class ${describe(className)}, which its model did not have`,
    );
  }
  for (const name of Object.keys(values)) {
    if (former.members.has(name)) continue;
    throw fault(`${label} has ${describe(name)}, which its model did not store`);
  }
  for (const name of former.members.keys()) {
    if (!Object.hasOwn(values, name)) throw fault(`the ${name} of ${label} is missing`);
  }
  return former;
}

/** A machine with no behaviour is an enum attribute, so each of the two may become the other. */
export function hasStates({ text }: FormerMember): boolean {
  return /^(machine|enum)\(.*\)\??$/.test(text);
}

export function isEnd({ text }: FormerMember): boolean {
  return /^\d/.test(text);
}

/** The order of keys does not count, since a store may have sorted them. */
export function isAlike(ours: unknown, theirs: unknown): boolean {
  if (!isPlainObject(ours) || !isPlainObject(theirs)) return ours === theirs;
  const names = Object.keys(ours);
  if (names.length !== Object.keys(theirs).length) return false;
  return names.every((name) => isAlike(ours[name], own(theirs, name)));
}

function textsIn(value: unknown, place: string, pattern = /^/): Note {
  const fits = (text: unknown): boolean => typeof text === 'string' && pattern.test(text);
  if (isPlainObject(value) && Object.values(value).every(fits)) return value as Note;
  throw fault(`model.${place} is not as a model writes it`);
}

function classReader(
  classes: object,
  notes: Shape['notes'],
): (className: string) => FormerClass | undefined {
  const noteOn = (subject: string): Note | undefined =>
    notes ? textsIn(own(notes, subject) ?? {}, `notes.${subject}`) : undefined;

  const read = (className: string): FormerClass => {
    const lineage = new Set<string>();
    const members = new Map<string, FormerMember>();
    for (let owner: unknown = className; owner !== null;) {
      const shape = typeof owner === 'string' && !lineage.has(owner) && own(classes, owner);
      if (typeof owner !== 'string' || !isPlainObject(shape)) {
        throw fault(`model.classes cannot have ${describe(owner)} in the line of ${className}`);
      }
      lineage.add(owner);
      const texts = textsIn(shape['members'], `classes.${owner}`, MEMBER_TEXT);
      for (const [name, text] of Object.entries(texts)) {
        if (members.has(name)) continue;
        members.set(name, { name, owner, text, note: noteOn(`${owner}.${name}`) });
      }
      owner = shape['parent'];
    }
    return { lineage: [...lineage], members, note: noteOn(className) };
  };

  const known = new Map<string, FormerClass>();
  return (name) => {
    if (!known.has(name) && own(classes, name)) known.set(name, read(name));
    return known.get(name);
  };
}

export function isSameShape({ classes, notes }: Shape, current: Classes): boolean {
  const now = shapeOf(current);
  return isAlike(now.classes, classes) && (!notes || isAlike(now.notes, notes));
}

export function formerModel({ classes, notes }: Shape, current: Classes): FormerModel {
  const now = shapeOf(current);
  const stored = classReader({ ...now.classes, ...classes }, notes);
  const present = classReader(now.classes, now.notes);
  return ({ class: name, values }) => {
    const names = Object.keys(values);
    const describes = (type: FormerClass | undefined): boolean =>
      type?.members.size === names.length && names.every((member) => type.members.has(member));
    // Someone may have brought the entities up to date by hand, and left the shape as it was.
    return !describes(stored(name)) && describes(present(name)) ? present(name) : stored(name);
  };
}
