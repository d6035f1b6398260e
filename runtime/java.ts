// What code that was written in Java needs, to mean here what it meant there.

import { Entity } from './entity.js';

function divisor(value: number): number {
  if (value === 0) throw new RangeError('An integer cannot be divided by zero');
  return value;
}

function equals(value: unknown, other: unknown): boolean {
  if (value === null) throw new TypeError('`equals` was called on null');
  return value instanceof Entity ? value.$equals(other) : value === other;
}

export const java = {
  /** Of integers. Adding 0 turns -0, which they lack, into 0. */
  divide: (a: number, b: number): number => Math.trunc(a / divisor(b)) + 0,

  remainder: (a: number, b: number): number => (a % divisor(b)) + 0,

  /** Entities are equal by their keys. */
  equals,

  contains: (list: readonly unknown[], item: unknown): boolean =>
    list.some((held) => held === item || (item !== null && equals(item, held))),

  get<Item>(list: readonly Item[], index: number): Item {
    if (index in list) return list[index]!;
    throw new RangeError(`A list of ${list.length} has no index ${index}`);
  },

  /** Stands for code that cannot run. */
  unwritten(message: string): never {
    throw new Error(message);
  },
};
