// The tables that rooms have in PostgreSQL, and what the database must be like.

import type { ClientBase } from 'pg';
import { pendingUpgrades } from '../upgrades.js';

/** "Rule", the first key of our advisory locks. The second is one of these, or a process. */
export const LOCKS = 0x52756c65;
export const UPGRADING = -1;
export const CREATING = -2;

export const ATTACHMENTS = 'ruleloom_attachments';

/** Each takes `ruleloom_format` up by one. Add to them, and never change one. */
const UPGRADES = [
  `CREATE TABLE ruleloom_format (format integer NOT NULL);
   INSERT INTO ruleloom_format VALUES (0);
   CREATE TABLE ruleloom_rooms (
     code text PRIMARY KEY,
     game text NOT NULL,
     sequence integer NOT NULL,
     changed_at bigint NOT NULL,
     wake_at bigint,
     listed_players integer,
     keeper integer
   );
   CREATE TABLE ruleloom_entries (
     room text NOT NULL REFERENCES ruleloom_rooms ON DELETE CASCADE,
     sequence integer NOT NULL,
     text text NOT NULL,
     PRIMARY KEY (room, sequence)
   );
   CREATE TABLE ruleloom_originals (
     room text NOT NULL REFERENCES ruleloom_rooms ON DELETE CASCADE,
     sequence integer NOT NULL,
     text text NOT NULL,
     PRIMARY KEY (room, sequence)
   );
   CREATE UNLOGGED TABLE ruleloom_attachments (
     id bigserial PRIMARY KEY,
     created_at timestamptz NOT NULL DEFAULT now(),
     payload bytea NOT NULL
   );`,
];

/** 0 for a database without our tables. It throws for one that is too new. */
export async function formatOf(client: Pick<ClientBase, 'query'>): Promise<number> {
  // Unlike `to_regclass`, the catalogue shows a table that another process has only just made.
  const find = `SELECT FROM pg_tables
    WHERE tablename = 'ruleloom_format' AND schemaname = ANY (current_schemas(false))`;
  if ((await client.query(find)).rowCount === 0) return 0;
  const { rows } = await client.query<{ format: number }>('SELECT format FROM ruleloom_format');
  const format = rows[0]?.format ?? 0;
  pendingUpgrades(UPGRADES, format);
  return format;
}

/** Call it in a transaction. Processes that start together take turns. */
export async function upgrade(client: ClientBase): Promise<void> {
  await client.query(`SELECT pg_advisory_xact_lock(${LOCKS}, ${UPGRADING})`);
  const pending = pendingUpgrades(UPGRADES, await formatOf(client));
  if (pending.length === 0) return;
  await client.query(
    `${pending.join('\n')} UPDATE ruleloom_format SET format = ${UPGRADES.length}`,
  );
}

/** Throws if the database will not do, and gives the settings that put stored moves at risk. */
export async function inspect(client: Pick<ClientBase, 'query'>): Promise<string[]> {
  const { rows } = await client.query<{ name: string; setting: string }>(
    `SELECT name, setting FROM pg_settings
     WHERE name IN ('server_version_num', 'server_encoding', 'fsync', 'full_page_writes')`,
  );
  const settings = new Map(rows.map(({ name, setting }) => [name, setting]));
  const version = Math.floor(Number(settings.get('server_version_num')) / 10_000);
  if (version < 14) throw new Error(`its version is ${version}, and 14 or later is needed`);
  const encoding = settings.get('server_encoding');
  if (encoding !== 'UTF8') throw new Error(`its encoding is ${encoding}, and UTF8 is needed`);
  return ['fsync', 'full_page_writes'].filter((name) => settings.get(name) === 'off');
}
