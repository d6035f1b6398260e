// What differs between two views of one entity.

import { own } from '../values/plain.js';
import { compareJson } from './json-order.js';
import type { ViewEntity, ViewUpdate } from './view.js';

const LISTS = ['partial', 'timers', 'options'] as const;

export type EntityUpdate = ViewUpdate['entities'][number];

function differs(a: unknown, b: unknown): boolean {
  return compareJson(a, b) !== 0;
}

/** Null if nothing does. */
export function difference(before: ViewEntity | undefined, after: ViewEntity): EntityUpdate | null {
  if (!before) return after;
  const lists = LISTS.filter((list) => differs(before[list], after[list]));
  if (lists.length === 0 && !differs(before.values, after.values)) return null;
  const values = Object.entries(after.values).filter(([name, value]) =>
    differs(own(before.values, name), value),
  );
  const hidden = Object.keys(before.values).filter((name) => !Object.hasOwn(after.values, name));
  if (values.length + hidden.length + lists.length === 0) return null;
  return {
    id: after.id,
    class: after.class,
    values: Object.fromEntries(values),
    ...(hidden.length > 0 && { hidden }),
    ...Object.fromEntries(lists.map((list) => [list, after[list] ?? []])),
  };
}

/** The reverse: an entity's view after an update. */
export function updated(
  before: ViewEntity | undefined,
  { hidden = [], ...update }: EntityUpdate,
): ViewEntity {
  const values = Object.entries({ ...before?.values, ...update.values });
  const lists = LISTS.map((list) => [list, update[list] ?? before?.[list] ?? []] as const);
  return {
    id: update.id,
    class: update.class,
    values: Object.fromEntries(values.filter(([name]) => !hidden.includes(name))),
    ...Object.fromEntries(lists.filter(([, items]) => items.length > 0)),
  };
}
