// Finds a model's classes, and reads members by the names that markup gives.

import type { Entity, World } from 'ruleloom/runtime';
import { entitiesOf } from '../../runtime/desk/names.js';
import { instanceOf } from '../../runtime/entity.js';
import type { ModelClass } from '../../runtime/model/class.js';
import type { ValueType } from '../../runtime/model/definition.js';
import type { Member } from '../../runtime/model/members.js';
import { engineOf } from '../../runtime/world.js';

/** A class and its subclasses, or the classes that implement an interface. */
export function classesUnder(world: World, name: string): ModelClass[] {
  return [...engineOf(world).classes.byName.values()].filter(({ lineage }) => lineage.has(name));
}

export function noSuchMember(types: readonly ModelClass[], name: string): TypeError {
  const known = new Set(types.flatMap(({ members }) => [...members.keys()]));
  const list = [...known].join(', ') || 'none';
  return new TypeError(`${types[0]?.name} has no member "${name}". It has ${list}`);
}

export function memberNamed(entity: Entity, name: string): Member {
  const { type } = instanceOf(entity);
  const member = type.members.get(name);
  if (!member) throw noSuchMember([type], name);
  return member;
}

/** The type of one value that it holds, be it optional or in a list. */
export function itemType(type: ValueType): ValueType {
  if (typeof type === 'string') return type;
  if ('optional' in type) return itemType(type.optional);
  return 'list' in type ? itemType(type.list) : type;
}

export function typeOfMember(member: Member): ValueType {
  if (member.kind === 'machine') return 'Unknown';
  if (member.kind !== 'end') return member.type;
  return member.many ? { list: { entity: member.type } } : { entity: member.type };
}

/** The class or interface of the entities that a type holds, if it does. */
export function classHeld(type: ValueType): string | null {
  const item = itemType(type);
  return typeof item === 'object' && 'entity' in item ? item.entity : null;
}

export function asList(value: unknown): readonly unknown[] {
  if (Array.isArray(value)) return value;
  return value == null ? [] : [value];
}

/** The three ways to give an element a list. The first that is set counts. */
export interface ListSource {
  readonly list: Iterable<unknown> | null;
  readonly end: string | null;
  readonly of: string | null;
}

const NOTHING: readonly unknown[] = [];

/** A new array for each drawing would pass for a change, and an iterator can be read only once. */
const arrays = new WeakMap<Iterable<unknown>, readonly unknown[]>();

function arrayOf(list: Iterable<unknown>): readonly unknown[] {
  if (Array.isArray(list)) return list;
  if (typeof list !== 'object' || !(Symbol.iterator in list)) {
    throw new TypeError('It takes a list, such as an array or a Set');
  }
  if (!arrays.has(list)) arrays.set(list, [...list]);
  return arrays.get(list)!;
}

export function listFrom(
  { list, end, of }: ListSource,
  world: World | null,
  entity: Entity | null,
): readonly unknown[] {
  if (list) return arrayOf(list);
  if (end) return entity ? asList(Reflect.get(entity, memberNamed(entity, end).name)) : NOTHING;
  return world && of ? entitiesOf(world, of) : NOTHING;
}
