// Compares plain JSON data without writing it out.

import { compareValues } from '../values/plain.js';

type Fields = Readonly<Record<string, unknown>>;

function kindOf(value: unknown): string {
  if (value === null) return 'null';
  return Array.isArray(value) ? 'array' : typeof value;
}

/** A total order, with numbers in theirs. It is 0 only where `JSON.stringify` gives the same. */
export function compareJson(a: unknown, b: unknown): number {
  if (a === b) return 0;
  const kind = kindOf(a);
  if (kind !== kindOf(b)) return compareValues(kind, kindOf(b));
  if (kind === 'array') return compareLists(a as unknown[], b as unknown[]);
  if (kind !== 'object') return compareValues(a, b);
  return (
    compareLists(Object.keys(a as Fields), Object.keys(b as Fields)) ||
    compareLists(Object.values(a as Fields), Object.values(b as Fields))
  );
}

function compareLists(a: readonly unknown[], b: readonly unknown[]): number {
  for (let index = 0; index < a.length && index < b.length; index++) {
    const order = a[index] === b[index] ? 0 : compareJson(a[index], b[index]);
    if (order !== 0) return order;
  }
  return a.length - b.length;
}
