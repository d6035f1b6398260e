// Finds words in values and entities. It puts as little into words as it can, for there may be many.

import { instanceOf, isEntity, type Entity } from '../entity.js';
import type { Position } from '../machines/position.js';
import { positionOf } from '../machines/transitions.js';
import type { ModelClass } from '../model/class.js';
import type { Instance } from '../store/instance.js';
import { plainValue } from '../values/list.js';
import { Decimal } from '../values/decimal.js';
import { isPlainlyLabelled, labelOf, textOf } from './names.js';

const BEYOND_ASCII = /[^ -~]/;

/** Without case or accents. */
function folded(text: string): string {
  const lower = text.toLowerCase();
  return BEYOND_ASCII.test(lower) ? lower.normalize('NFD').replace(/\p{M}/gu, '') : lower;
}

/** Tells whether a folded word occurs in a text. */
function finder(word: string): (text: string) => boolean {
  const pattern = new RegExp(
    word.replace(/[^\p{L}\p{N}]/gu, (sign) => escaped(sign)),
    'i',
  );
  return (text) => pattern.test(text) || (BEYOND_ASCII.test(text) && folded(text).includes(word));
}

function escaped(sign: string): string {
  return sign.length === 1 ? `\\${sign}` : sign;
}

/** The same for the entities of a class, such as `first`. */
function entityFinder(word: string, first: Entity): (instance: Instance) => boolean {
  const { name, attributes, machines } = instanceOf(first).type;
  const isIn = finder(word);
  if (isIn(name)) return () => true;
  const isPlain = isPlainlyLabelled(first);
  const mayBeInId = /^\d+$|#/.test(word);
  const mayBeInFigures = /^[\d.:+\-etz]+$/.test(word);
  const states = new Map<unknown, boolean>();
  const isInState = (position: Position | null): boolean => {
    if (!states.has(position)) states.set(position, isIn(position?.description ?? ''));
    return states.get(position)!;
  };
  return (instance) => {
    for (const { slot, type } of attributes) {
      const value = plainValue(instance.slots[slot]);
      const isFigure = typeof value === 'number' || value instanceof Decimal;
      if (value === null || (isFigure && !mayBeInFigures)) continue;
      if (isIn(typeof value === 'string' ? value : textOf(value, type))) return true;
    }
    for (const machine of machines) if (isInState(positionOf(instance, machine))) return true;
    return (mayBeInId && isIn(instance.label)) || (!isPlain && isIn(labelOf(instance.entity)));
  };
}

function having<Value>(values: readonly Value[], word: string): Value[] {
  const isIn = finder(word);
  const finders = new Map<ModelClass, (instance: Instance) => boolean>();
  return values.filter((value) => {
    if (!isEntity(value)) return isIn(textOf(value));
    const instance = instanceOf(value);
    let finds = finders.get(instance.type);
    if (!finds) finders.set(instance.type, (finds = entityFinder(word, value)));
    return finds(instance);
  });
}

/** The values in which each word of `text` occurs: those that are called just that, and the rest. */
export function sift<Value>(values: readonly Value[], text: string): [Value[], Value[]] {
  const wanted = folded(text.trim());
  const found = wanted.split(/\s+/).reduce<readonly Value[]>(having, values);
  const id = Number(/#(\d+)$/.exec(wanted)?.[1]);
  const isCalledSo = (value: Value): boolean => {
    if (isEntity(value) && value.$id === id) {
      if ([`#${id}`, folded(instanceOf(value).label)].includes(wanted)) return true;
    }
    const name = textOf(value);
    return (name.length === wanted.length || BEYOND_ASCII.test(name)) && folded(name) === wanted;
  };
  const exact = new Set(found.filter(isCalledSo));
  return [[...exact], found.filter((value) => !exact.has(value))];
}

export function matching<Value>(values: readonly Value[], text = ''): readonly Value[] {
  return text.trim() ? sift(values, text).flatMap((found) => found) : values;
}
