// The ways to change an entity's members: assignment, and the generated add and remove methods.

import type { Attribute, End, Member } from '../model/members.js';
import { Refusal } from '../refusal.js';
import type { Instance } from '../store/instance.js';
import { addToList, removeFromList, setAttribute } from './attributes.js';
import { isModelCode } from './code.js';
import { addToEnd, removeFromEnd, setEnd, type Place } from './links.js';
import { requireAlive } from './permission.js';

export function assignAttribute(instance: Instance, attribute: Attribute, value: unknown): void {
  instance.engine.change(setAttribute, instance, attribute, value);
}

export function assignEnd(instance: Instance, end: End, value: unknown): void {
  instance.engine.change(setEnd, instance, end, value);
}

export function assign(instance: Instance, member: Member, value: unknown): void {
  if (member.kind === 'attribute') return assignAttribute(instance, member, value);
  if (member.kind === 'end') return assignEnd(instance, member, value);
  const cause = member.kind === 'derived' ? 'is derived' : 'changes only by events';
  const reason = `${instance.type.name}.${member.name} ${cause}, and cannot be set`;
  throw new Refusal('immutable', instance.entity, member.source, reason);
}

/** As in Umple, model code that calls a mutator learns of a veto by its result. */
function edit(
  instance: Instance,
  name: string,
  change: (member: Attribute | End) => boolean,
): boolean {
  const member = instance.type.members.get(name) as Attribute | End;
  try {
    return instance.engine.atomically(() => {
      requireAlive(instance, member);
      return change(member);
    });
  } catch (error) {
    if (error instanceof Refusal && error.kind === 'veto' && isModelCode()) return false;
    throw error;
  }
}

export function assignOrDecline(instance: Instance, name: string, value: unknown): boolean {
  return edit(instance, name, (member) => {
    assign(instance, member, value);
    return true;
  });
}

export function add(instance: Instance, name: string, item: unknown, at?: Place): boolean {
  if (at && !Number.isInteger(at.index)) {
    throw new RangeError(`A place in ${name} must be a whole number, not ${at.index}`);
  }
  return edit(instance, name, (member) =>
    member.kind === 'end'
      ? addToEnd(instance, member, item, at)
      : addToList(instance, member, item),
  );
}

export function remove(instance: Instance, name: string, item: unknown): boolean {
  return edit(instance, name, (member) =>
    member.kind === 'end'
      ? removeFromEnd(instance, member, item)
      : removeFromList(instance, member, item),
  );
}
