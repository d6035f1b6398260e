// Writes attributes.

import type { Attribute } from '../model/members.js';
import { concerning, Refusal } from '../refusal.js';
import type { Instance } from '../store/instance.js';
import { isSame, keyOfValue } from '../values/plain.js';
import { admit, MISFIT, misfitReason } from '../values/types.js';
import { perform } from './injections.js';
import { requireEditable } from './permission.js';

export function requireMutable(instance: Instance, attribute: Attribute): void {
  const { immutable, unique, name, slot, source } = attribute;
  if (unique !== 'auto' && (!immutable || instance.underConstruction)) return;
  if (immutable === 'once' && !instance.slots[slot + 1]) return;
  const reason = `The ${name} of ${instance.label} cannot be changed`;
  throw concerning([name], new Refusal('immutable', instance.entity, source, reason));
}

/** Stores a value of the right type, whether or not the attribute could be changed. */
export function storeAttribute(instance: Instance, attribute: Attribute, value: unknown): void {
  const { engine } = instance;
  const admitted = admit(attribute.type, value, engine);
  if (admitted === MISFIT) {
    const subject = `${instance.type.name}.${attribute.name}`;
    const reason = misfitReason(subject, attribute.type, value, engine);
    throw concerning(
      [attribute.name],
      new Refusal('type', instance.entity, attribute.source, reason),
    );
  }
  if (isSame(instance.slots[attribute.slot], admitted)) return;
  engine.journal.write(instance, attribute.slot, admitted);
}

/** Notes that an attribute which may be set once has been. */
export function seal(instance: Instance, { immutable, slot }: Attribute): void {
  if (immutable === 'once') instance.engine.journal.write(instance, slot + 1, true);
}

function write(instance: Instance, attribute: Attribute, value: unknown): void {
  requireMutable(instance, attribute);
  requireEditable(instance, attribute);
  storeAttribute(instance, attribute, value);
  seal(instance, attribute);
}

export function setAttribute(instance: Instance, attribute: Attribute, value: unknown): void {
  perform(instance, 'set', attribute.name, [value], (passed) => {
    write(instance, attribute, passed);
    return true;
  });
}

export function addToList(instance: Instance, attribute: Attribute, item: unknown): boolean {
  perform(instance, 'add', attribute.name, [item], (passed) => {
    write(instance, attribute, [...(instance.slots[attribute.slot] as unknown[]), passed]);
    return true;
  });
  return true;
}

export function removeFromList(instance: Instance, attribute: Attribute, item: unknown): boolean {
  let removed = false;
  perform(instance, 'remove', attribute.name, [item], (passed) => {
    const items = instance.slots[attribute.slot] as unknown[];
    // As it would be stored: a Decimal may be given as text.
    const admitted = admit(attribute.type, [passed], instance.engine);
    const index = Array.isArray(admitted)
      ? items.findIndex((held) => keyOfValue(held) === keyOfValue(admitted[0]))
      : -1;
    if (index >= 0) write(instance, attribute, items.toSpliced(index, 1));
    return (removed = index >= 0);
  });
  return removed;
}
