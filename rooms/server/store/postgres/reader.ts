// Reads the rooms that are in PostgreSQL.

import type { Pool } from 'pg';
import type { RoomLog, RoomRecord } from '../store.js';

export async function listRooms(pool: Pool): Promise<RoomRecord[]> {
  const select = 'SELECT code, game, changed_at::float8 AS "changedAt" FROM ruleloom_rooms';
  return (await pool.query<RoomRecord>(select)).rows;
}

/** One statement, so that it sees the room at one moment. */
export async function loadRoom(pool: Pool, code: string): Promise<RoomLog | null> {
  const { rows } = await pool.query<{ last: number; sequence: number; text: string | null }>(
    `SELECT rooms.sequence AS last, entries.sequence, text
     FROM ruleloom_rooms rooms LEFT JOIN ruleloom_entries entries ON room = code
     WHERE code = $1 ORDER BY entries.sequence`,
    [code],
  );
  const entries = rows.flatMap(({ sequence, text }) => (text === null ? [] : { sequence, text }));
  return rows[0] ? { sequence: rows[0].last, entries } : null;
}
