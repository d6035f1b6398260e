// Comparing and copying the values that attributes hold.

import { Decimal } from './decimal.js';

const DEEPEST = 200;

export function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (typeof value !== 'object' || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** Reads a property that the object itself has, so that `constructor` is a name like any other. */
export function own(object: object, name: string): unknown {
  return Object.hasOwn(object, name) ? (object as Record<string, unknown>)[name] : undefined;
}

/** Copies arrays and plain objects, so that no change can reach them behind the journal's back. */
export function frozenCopy(value: unknown, depth = 0): unknown {
  if (depth > DEEPEST) {
    throw new RangeError(`A value contains itself, or is nested more than ${DEEPEST} deep`);
  }
  if (Array.isArray(value)) {
    return Object.freeze(Array.from(value, (item) => frozenCopy(item, depth + 1)));
  }
  if (!isPlainObject(value)) return value;
  const entries = Object.entries(value).map(([key, item]) => [key, frozenCopy(item, depth + 1)]);
  return Object.freeze(Object.fromEntries(entries));
}

/** Whether writing `b` over `a` would change nothing. */
export function isSame(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  return typeof a === 'object' && typeof b === 'object' && haveSameContent(a, b);
}

function haveSameContent(a: unknown, b: unknown): boolean {
  if (a instanceof Decimal) return b instanceof Decimal && a.toString() === b.toString();
  if (!Array.isArray(a) || !Array.isArray(b) || a.length !== b.length) return false;
  for (let index = 0; index < a.length; index++) if (!isSame(a[index], b[index])) return false;
  return true;
}

/** A primitive that is the same for equal values. */
export function keyOfValue(value: unknown): unknown {
  if (value instanceof Decimal) return value.toString().replace(/\.0+$|(\.\d*[1-9])0+$/, '$1');
  return Array.isArray(value) || isPlainObject(value) ? JSON.stringify(value) : value;
}

export function compareValues(a: unknown, b: unknown): number {
  if (a === null || b === null) return Number(b === null) - Number(a === null);
  if (a instanceof Decimal) return a.compare(b as Decimal);
  if (a === b) return 0;
  return (a as string) < (b as string) ? -1 : 1;
}
