// What differs between two views of one entity.

import type { Json } from '../desk/desk.js';
import { own } from '../values/plain.js';
import { put } from './codec.js';
import { compareJson } from './json-order.js';
import type { ViewEntity, ViewUpdate, Writable } from './view.js';

const LISTS = ['partial', 'timers', 'options'] as const;

export type EntityUpdate = ViewUpdate['entities'][number];

function differs(a: unknown, b: unknown): boolean {
  return compareJson(a, b) !== 0;
}

/** Null if nothing does. */
export function difference(before: ViewEntity | undefined, after: ViewEntity): EntityUpdate | null {
  if (!before) return after;
  const values: Record<string, Json> = {};
  let hasNewValue = false;
  for (const name of Object.keys(after.values)) {
    const value = after.values[name]!;
    if (!differs(own(before.values, name), value)) continue;
    put(values, name, value);
    hasNewValue = true;
  }
  const hidden = Object.keys(before.values).filter((name) => !Object.hasOwn(after.values, name));
  const lists = LISTS.filter((list) => differs(before[list], after[list]));
  if (!hasNewValue && hidden.length + lists.length === 0) return null;
  const update: Writable<EntityUpdate> = { id: after.id, class: after.class, values };
  if (hidden.length > 0) update.hidden = hidden;
  for (const list of lists) update[list] = (after[list] ?? []) as never;
  return update;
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
