// The stored form of a world. `docs/snapshots.md` describes it for readers.

import * as z from 'zod/mini';
import { isPlainObject } from '../values/plain.js';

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

const count = z.int().check(z.gte(0), z.lte(HIGHEST_COUNT));
const id = z.int().check(z.gte(1), z.lte(HIGHEST_COUNT));
// `z.record` would drop a member called `__proto__`.
const named = z.custom<Named<unknown>>(isPlainObject);
const list = <Item extends z.ZodMiniType>(item: Item) => z.optional(z.array(item));
const trigger = { machine: z.string(), event: z.string() };

const storedEntity = z.object({
  id,
  class: z.string(),
  values: named,
  /** The attributes that may be set once, and have been. */
  sealed: list(z.string()),
  history: list(z.object({ machine: z.string(), of: z.string(), states: z.array(z.string()) })),
  timers: list(z.object({ ...trigger, deadline: z.number(), order: id })),
  seen: list(z.object({ ...trigger, value: z.union([z.literal(true), z.number()]) })),
  activities: list(z.object({ machine: z.nullable(z.string()), name: z.string() })),
  pool: list(z.object({ event: z.string(), args: named, sender: z.nullable(id) })),
});

export const storedWorld = z.object({
  model: z.object({ name: z.string(), classes: named }),
  chance: z.object({ seed: z.string(), draws: count }),
  next: z.object({ id, timer: id, serials: named }),
  entities: z.array(storedEntity),
});

/** One step's effect on a snapshot. `docs/runs.md` describes it for readers. */
export const storedPatch = z.object({
  /** In the order they happened. Each link is told from both of its ends. */
  links: z.array(
    z.union([
      z.tuple([z.literal('create'), id, z.string()]),
      z.tuple([z.literal('delete'), id]),
      z.tuple([z.literal('link'), id, z.string(), id, z.nullable(id)]),
      z.tuple([z.literal('unlink'), id, z.string(), id]),
    ]),
  ),
  /** Each with the attributes that changed, and all of its machines and lists. */
  entities: z.array(storedEntity),
  draws: count,
  next: z.object({ id, timer: id, serials: z.record(z.string(), id) }),
});

export type Patch = z.infer<typeof storedPatch>;
export type StoredEntity = z.infer<typeof storedEntity>;
export type StoredWorld = z.infer<typeof storedWorld>;
