// The stored form of a world. `docs/formats.md` describes it for readers.

import { between, fields, listOf, named, or, text, where, type Layout } from './layout.js';

export const SNAPSHOT_FORMAT = 1;

/** A snapshot cannot be restored. The message says where in it, and why. */
export class SnapshotError extends Error {
  override readonly name = 'SnapshotError';
}

type Named<Value> = Readonly<Record<string, Value>>;

/** All of a world, as plain JSON data. */
export interface Snapshot {
  readonly format: typeof SNAPSHOT_FORMAT;
  /** The shape of the model that wrote it: each class's parent, and the types of its members. */
  readonly model: {
    readonly name: string;
    readonly classes: Named<{ readonly parent: string | null; readonly members: Named<string> }>;
    /** What its data counts on besides. Early snapshots have none. */
    readonly notes?: Named<Named<string>>;
    /** The names of its migrations, if it has any. */
    readonly migrations?: readonly string[];
  };
  readonly chance: { readonly seed: string; readonly draws: number };
  /** The next id, the next timer's order, and the next value of each `autounique` attribute. */
  readonly next: { readonly id: number; readonly timer: number; readonly serials: Named<number> };
  readonly entities: readonly {
    readonly id: number;
    readonly class: string;
    /** Attributes, ends as ids, and machines as their state values. */
    readonly values: Named<unknown>;
  }[];
}

/** Leaves every counter room to go on counting exactly. */
export const HIGHEST_COUNT = 2 ** 52;

interface StoredTrigger {
  machine: string;
  event: string;
}

export interface StoredEntity {
  id: number;
  class: string;
  values: Named<unknown>;
  /** The attributes that may be set once, and have been. */
  sealed?: string[] | undefined;
  history?: { machine: string; of: string; states: string[] }[] | undefined;
  timers?: (StoredTrigger & { deadline: number; order: number })[] | undefined;
  seen?: (StoredTrigger & { value: true | number })[] | undefined;
  activities?: { machine: string | null; name: string }[] | undefined;
  pool?: { event: string; args: Named<unknown>; sender: number | null }[] | undefined;
}

/** A snapshot whose layout has been checked, and nothing else. */
export interface StoredWorld {
  model: { name: string; classes: Named<unknown> };
  chance: { seed: string; draws: number };
  next: { id: number; timer: number; serials: Named<unknown> };
  entities: StoredEntity[];
}

const id = between(1, HIGHEST_COUNT);
const some = (item: Layout): Layout => or(undefined, listOf(item));
const trigger = { machine: text, event: text };

export const storedEntity = fields({
  id,
  class: text,
  values: named,
  sealed: some(text),
  history: some(fields({ machine: text, of: text, states: listOf(text) })),
  timers: some(fields({ ...trigger, deadline: where(Number.isFinite), order: id })),
  seen: some(
    fields({ ...trigger, value: where((data) => data === true || Number.isFinite(data)) }),
  ),
  activities: some(fields({ machine: or(null, text), name: text })),
  pool: some(fields({ event: text, args: named, sender: or(null, id) })),
});

export const storedWorld = fields({
  model: fields({ name: text, classes: named, migrations: some(text) }),
  chance: fields({ seed: text, draws: between(0, HIGHEST_COUNT) }),
  next: fields({ id, timer: id, serials: named }),
  entities: listOf(storedEntity),
});
