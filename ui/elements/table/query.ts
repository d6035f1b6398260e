// How rows are compared, and how they are matched against a filter.

import { Decimal } from 'ruleloom/runtime';
import type { Field } from './columns.js';
import type { Compare } from './slices.js';

export interface Query {
  readonly fields: readonly Field[];
  readonly sortBy: Field | null;
  readonly isDescending: boolean;
  readonly filter: string;
  readonly locale: string | undefined;
}

/** Without case or accents. */
function folded(text: string): string {
  const lower = text.toLowerCase();
  return /[\u0080-\uffff]/.test(lower)
    ? lower.normalize('NFKD').replace(/[\u0300-\u036f]/g, '')
    : lower;
}

export function wordsOf(filter: string): readonly string[] {
  return folded(filter).match(/\S+/g) ?? [];
}

/** A value that cannot be read is empty here. Its cell shows the error. */
export function rankOf(field: Field, row: unknown): unknown {
  try {
    const value = field.rank(field.scan(row));
    const isComparable = typeof value !== 'object' || value === null || value instanceof Decimal;
    return isComparable ? value : field.format(value);
  } catch {
    return null;
  }
}

export function searchTextOf(fields: readonly Field[], row: unknown): string {
  const texts = fields.map((field) => {
    try {
      return field.format(field.scan(row));
    } catch {
      return '';
    }
  });
  return folded(texts.join('\n'));
}

/** Empty values come last, in either direction. `Item 9` comes before `Item 10`. */
export function rankOrder({ isDescending, locale }: Query): Compare<unknown> {
  const collator = new Intl.Collator(locale, { numeric: true });
  const ascending = (a: unknown, b: unknown): number => {
    if (typeof a === 'string') return typeof b === 'string' ? collator.compare(a, b) : 1;
    if (typeof b === 'string') return -1;
    if (a instanceof Decimal && b instanceof Decimal) return a.compare(b);
    return Number(a) - Number(b) || 0;
  };
  return (a, b) => {
    if (a === b) return 0;
    if (a === null || b === null) return a === null ? 1 : -1;
    return isDescending ? ascending(b, a) : ascending(a, b);
  };
}
