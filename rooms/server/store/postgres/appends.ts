// Stores the entries of one turn of the event loop with one statement, so that many rooms share its
// round trips and its wait for the disk.

import type { Pool } from 'pg';
import { InDoubt, type Entry } from '../store.js';
import { transact } from './connections.js';

/** Beyond this, another connection takes the next group, while this process goes on. */
const LARGEST_GROUP = 64;

/** The entries' key alone would let in a sequence that a snapshot has cleared away. */
const APPEND = `
  WITH advanced AS (
    UPDATE ruleloom_rooms AS room
    SET sequence = given.sequence, changed_at = given.time,
      wake_at = given.wake_at, listed_players = given.listed_players
    FROM unnest(
      $2::text[], $3::integer[], $4::bigint[], $5::bigint[],
      $6::integer[], $7::boolean[], $8::text[], $9::text[]
    ) WITH ORDINALITY
      AS given (code, sequence, time, wake_at, listed_players, is_snapshot, original, text, place)
    WHERE room.code = given.code AND room.sequence = given.sequence - 1 AND room.keeper = $1
    RETURNING given.*
  ), cleared AS (
    DELETE FROM ruleloom_entries AS entry USING advanced
    WHERE is_snapshot AND entry.room = code AND entry.sequence < advanced.sequence
  ), kept AS (
    INSERT INTO ruleloom_originals
    SELECT code, sequence - 1, original FROM advanced WHERE original IS NOT NULL
  ), added AS (
    INSERT INTO ruleloom_entries SELECT code, sequence, text FROM advanced
  )
  SELECT place::integer - 1 AS place FROM advanced`;

/** In the order of the statement's arrays. */
const COLUMNS = [
  'code',
  'sequence',
  'time',
  'wakeAt',
  'listedPlayers',
  'isSnapshot',
  'original',
  'text',
] as const;

interface Append extends Entry {
  readonly code: string;
  readonly resolve: () => void;
  readonly reject: (error: unknown) => void;
}

export class Appends {
  readonly #pool: Pool;
  readonly #keeper: number;
  #waiting: Append[] = [];

  constructor(pool: Pool, keeper: number) {
    this.#pool = pool;
    this.#keeper = keeper;
  }

  add(code: string, entry: Entry): Promise<void> {
    return new Promise((resolve, reject) => {
      const count = this.#waiting.push({ ...entry, code, resolve, reject });
      if (count === 1) setImmediate(() => this.#flush());
      if (count === LARGEST_GROUP) this.#flush();
    });
  }

  #flush(): void {
    const group = this.#waiting;
    this.#waiting = [];
    if (group.length > 0) void this.#store(group);
  }

  async #store(group: readonly Append[]): Promise<void> {
    const values = [this.#keeper, ...COLUMNS.map((column) => group.map((one) => one[column]))];
    try {
      const { rows } = await transact(this.#pool, (client) =>
        client.query<{ place: number }>(APPEND, values),
      );
      const stored = new Set(rows.map(({ place }) => place));
      group.forEach(({ sequence, resolve, reject }, place) =>
        stored.has(place) ? resolve() : reject(outOfTurn(sequence)),
      );
    } catch (error) {
      // One of them may be to blame, and the others should not fail for it.
      const isWorthSplitting = group.length > 1 && !(error instanceof InDoubt);
      for (const append of group) {
        if (isWorthSplitting) void this.#store([append]);
        else append.reject(error);
      }
    }
  }
}

function outOfTurn(sequence: number): Error {
  return new Error(
    `Entry ${sequence} does not follow the last one that is stored, or the room has another keeper`,
  );
}
