// Turns a world's values into JSON data, and back.

import { isEntity, type Entity } from '../entity.js';
import type { ValueType } from '../model/definition.js';
import type { Attribute, Derived, End } from '../model/members.js';
import { replaceEntities } from '../snapshot/references.js';
import type { Engine } from '../step/engine.js';
import type { Instance } from '../store/instance.js';
import { Decimal } from '../values/decimal.js';
import { isPlainObject } from '../values/plain.js';
import { describe } from '../values/types.js';
import type { Json } from './desk.js';

const DEEPEST = 200;

export function typeOf(member: Attribute | End | Derived): ValueType {
  if (member.kind !== 'end') return member.type;
  return member.many ? { list: { entity: member.type } } : { entity: member.type };
}

/** What JSON cannot hold is null. */
export function jsonOf(value: unknown, depth = 0): Json {
  if (typeof value === 'string' || typeof value === 'boolean') return value;
  if (typeof value === 'number') return Number.isFinite(value) ? value : null;
  if (isEntity(value)) return value.$id;
  if (value instanceof Decimal) return value.toString();
  if (depth > DEEPEST) return null;
  if (Array.isArray(value)) return value.map((item) => jsonOf(item, depth + 1));
  if (!isPlainObject(value)) return null;
  const entries = Object.entries(value).map(([key, item]) => [key, jsonOf(item, depth + 1)]);
  return Object.fromEntries(entries) as Json;
}

export function instanceWithId(engine: Engine, id: unknown): Instance {
  const instance = typeof id === 'number' ? engine.extents.get(id) : undefined;
  if (instance) return instance;
  throw new RangeError(`There is no entity with the id ${describe(id)}, or no longer`);
}

/** The index that `{ draft: index }` names. */
export function draftIn(value: unknown): number | null {
  return isPlainObject(value) && typeof value['draft'] === 'number' ? value['draft'] : null;
}

/** Puts entities in the place of ids and drafts. Whether the rest fits is for the world to say. */
export function withEntities(
  engine: Engine,
  type: ValueType,
  value: unknown,
  drafts: readonly (Entity | undefined)[] = [],
): unknown {
  return replaceEntities(type, value, (reference) => {
    const index = draftIn(reference);
    if (index === null) return instanceWithId(engine, reference).entity;
    const entity = drafts[index];
    if (entity) return entity;
    throw new RangeError(`There is no draft ${index}`);
  });
}
