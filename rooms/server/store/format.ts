// What a room's entries say. `docs/formats.md` describes it for readers.

import * as z from 'zod/mini';
import type { Snapshot } from '../../../runtime/snapshot/format.js';
import { storedPatch, type Patch } from '../../../runtime/snapshot/patch-format.js';
import { foldPatches } from '../../../runtime/snapshot/patch-fold.js';
import { faultInText } from '../../../runtime/snapshot/text.js';
import { isPlainObject } from '../../../runtime/values/plain.js';
import type { StoredAliases } from '../../../runtime/view/view.js';
import type { MoveId } from '../../protocol.js';
import { faultIn } from '../messages.js';
import type { RoomLog } from './store.js';

export const ROOM_FORMAT = 1;

export interface StoredSeat {
  /** The hash of its `playerId`. */
  readonly key: string;
  /** The player's id in the world. */
  readonly player: number;
  /** What the model was last told. */
  readonly isOnline: boolean;
  /** The last move that was made from it. */
  readonly lastMove: MoveId | null;
  /** The last of each earlier series, the latest first. A page that slept may send one again. */
  readonly earlierMoves?: readonly MoveId[];
  readonly aliases?: StoredAliases;
}

export interface StoredRoom {
  readonly format: typeof ROOM_FORMAT;
  readonly world: Snapshot;
  readonly root: number;
  readonly seats: readonly StoredSeat[];
}

export interface StoredStep {
  readonly format: typeof ROOM_FORMAT;
  readonly patches: readonly Patch[];
  /** Those that are new or changed, with their aliases only if those changed. */
  readonly seats: readonly StoredSeat[];
  /** The keys of those that are no more. */
  readonly vacated: readonly string[];
}

const format = z.literal(ROOM_FORMAT);
const moveId = z.object({ series: z.string(), number: z.int() });
const seats = z.array(
  z.object({
    key: z.string(),
    player: z.int(),
    isOnline: z.boolean(),
    lastMove: z.nullable(moveId),
    earlierMoves: z.optional(z.array(moveId)),
    aliases: z.optional(
      z.looseObject({
        next: z.int(),
        runs: z.array(z.tuple([z.int(), z.int(), z.int()])),
        twins: z.optional(z.array(z.array(z.int()))),
      }),
    ),
  }),
);
const storedRoom = z.object({
  format,
  world: z.custom<Snapshot>(isPlainObject),
  root: z.int(),
  seats,
});
const storedStep = z.object({
  format,
  patches: z.array(storedPatch),
  seats,
  vacated: z.array(z.string()),
});

function read<Value>(schema: z.ZodMiniType<Value>, entry: RoomLog['entries'][number]): Value {
  const subject = `Entry ${entry.sequence}`;
  let data: unknown;
  try {
    data = JSON.parse(entry.text);
  } catch {
    throw new Error(`${subject} ${faultInText(entry.text)}`);
  }
  const found = isPlainObject(data) ? data['format'] : undefined;
  if (typeof found === 'number' && found > ROOM_FORMAT) {
    throw new Error(`${subject} has the format ${found}, from a newer Ruleloom`);
  }
  const parsed = schema.safeParse(data);
  if (!parsed.success) throw new Error(faultIn(subject, parsed.error.issues));
  return parsed.data;
}

/** The room after its last entry. It needs no model, and throws if the log is damaged. */
export function foldLog({ sequence, entries }: RoomLog): StoredRoom {
  const [first, ...rest] = entries;
  const gap = entries.findLastIndex((entry, at) => entry.sequence !== sequence - rest.length + at);
  if (!first || gap >= 0) throw new Error(`Entry ${sequence - rest.length + gap} is missing`);
  const room = read(storedRoom, first);
  const steps = rest.map((entry) => read(storedStep, entry));
  const byKey = new Map(room.seats.map((seat) => [seat.key, seat]));
  for (const step of steps) {
    for (const key of step.vacated) byKey.delete(key);
    for (const seat of step.seats) byKey.set(seat.key, { ...byKey.get(seat.key), ...seat });
  }
  const patches = steps.flatMap((step) => step.patches);
  return { ...room, world: foldPatches(room.world, patches), seats: [...byKey.values()] };
}
