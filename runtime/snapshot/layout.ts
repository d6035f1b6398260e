// Checks the layout of stored data. zod would do, but every page that restores a world would then
// carry 8 kB of it.

import { isPlainObject, own } from '../values/plain.js';
import { describe } from '../values/types.js';

/** The first part of some data that does not fit. */
export interface Misfit {
  readonly path: readonly PropertyKey[];
  readonly input?: unknown;
}

export type Layout = (data: unknown) => Misfit | null;

export function where(fits: (data: unknown) => boolean): Layout {
  return (input) => (fits(input) ? null : { path: [], input });
}

function firstMisfit<Key extends PropertyKey>(
  keys: Iterable<Key>,
  judge: (key: Key) => Misfit | null,
): Misfit | null {
  for (const key of keys) {
    const misfit = judge(key);
    if (misfit) return { ...misfit, path: [key, ...misfit.path] };
  }
  return null;
}

export const text = where((data) => typeof data === 'string');
export const named = where(isPlainObject);

export function between(least: number, most: number): Layout {
  return where(
    (data) => Number.isInteger(data) && (data as number) >= least && (data as number) <= most,
  );
}

export function or(empty: null | undefined, layout: Layout): Layout {
  return (data) => (data === empty ? null : layout(data));
}

export function listOf(item: Layout): Layout {
  return (input) =>
    Array.isArray(input)
      ? firstMisfit(input.keys(), (index) => item(input[index]))
      : { path: [], input };
}

/** Other fields are ignored. */
export function fields(layouts: Readonly<Record<string, Layout>>): Layout {
  const names = Object.keys(layouts);
  return (data) =>
    named(data) ?? firstMisfit(names, (name) => layouts[name]!(own(data as object, name)));
}

/** As in `entities[1].id cannot be "2"`. */
export function misfitText({ path, input }: Misfit): string {
  const place = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`));
  return `${place.join('').slice(1)} ${input === undefined ? 'is missing' : `cannot be ${describe(input)}`}`;
}
