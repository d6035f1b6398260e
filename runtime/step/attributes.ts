// Writes attributes.

import type { Attribute } from '../model/members.js';
import { concerning, Refusal } from '../refusal.js';
import type { Instance } from '../store/instance.js';
import { appended, isLong, plainValue } from '../values/list.js';
import { isSame, keyOfValue } from '../values/plain.js';
import { MISFIT, misfitReason } from '../values/types.js';
import { performEdit } from './injections.js';
import { requireAlive, requireEditable } from './permission.js';

export function requireMutable(instance: Instance, attribute: Attribute): void {
  const { immutable, unique, slot } = attribute;
  if (unique !== 'auto' && (!immutable || instance.underConstruction)) return;
  if (immutable !== 'once' || instance.slots[slot + 1]) throw unchangeable(instance, attribute);
}

function unchangeable(instance: Instance, { name, source }: Attribute): Refusal {
  const reason = `The ${name} of ${instance.label} cannot be changed`;
  return concerning([name], new Refusal('immutable', instance.entity, source, reason));
}

function misfit(instance: Instance, { name, type, source }: Attribute, value: unknown): Refusal {
  const reason = misfitReason(`${instance.type.name}.${name}`, type, value, instance.engine);
  return concerning([name], new Refusal('type', instance.entity, source, reason));
}

/** Stores a value of the right type, whether or not the attribute could be changed. */
export function storeAttribute(instance: Instance, attribute: Attribute, value: unknown): void {
  const { engine } = instance;
  const admitted = attribute.admit(value, engine);
  if (admitted === MISFIT) throw misfit(instance, attribute, value);
  if (isSame(plainValue(instance.slots[attribute.slot]), admitted)) return;
  engine.journal.overwrite(instance, attribute.slot, admitted);
}

/** Notes that an attribute which may be set once has been. */
export function seal(instance: Instance, { immutable, slot }: Attribute): void {
  if (immutable === 'once') instance.engine.journal.write(instance, slot + 1, true);
}

function write(instance: Instance, attribute: Attribute, value: unknown): boolean {
  requireMutable(instance, attribute);
  requireEditable(instance, attribute);
  storeAttribute(instance, attribute, value);
  seal(instance, attribute);
  return true;
}

function append(instance: Instance, attribute: Attribute, item: unknown): boolean {
  const { engine, slots } = instance;
  const held = slots[attribute.slot];
  const admitted = isLong(held) ? attribute.admit([item], engine) : MISFIT;
  if (!isLong(held) || admitted === MISFIT) {
    return write(instance, attribute, [...(plainValue(held) as unknown[]), item]);
  }
  requireMutable(instance, attribute);
  requireEditable(instance, attribute);
  engine.journal.overwrite(instance, attribute.slot, appended(held, (admitted as unknown[])[0]));
  seal(instance, attribute);
  return true;
}

function takeOut(instance: Instance, attribute: Attribute, item: unknown): boolean {
  const items = plainValue(instance.slots[attribute.slot]) as unknown[];
  // As it would be stored: a Decimal may be given as text.
  const admitted = attribute.admit([item], instance.engine);
  const index = Array.isArray(admitted)
    ? items.findIndex((held) => keyOfValue(held) === keyOfValue(admitted[0]))
    : -1;
  return index >= 0 && write(instance, attribute, items.toSpliced(index, 1));
}

export function setAttribute(instance: Instance, attribute: Attribute, value: unknown): void {
  requireAlive(instance, attribute);
  performEdit(instance, 'set', attribute, value, write);
}

export function addToList(instance: Instance, attribute: Attribute, item: unknown): boolean {
  performEdit(instance, 'add', attribute, item, append);
  return true;
}

export function removeFromList(instance: Instance, attribute: Attribute, item: unknown): boolean {
  return performEdit(instance, 'remove', attribute, item, takeOut);
}
