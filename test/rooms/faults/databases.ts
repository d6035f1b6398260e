// A database as the faults need it: its address, its `outages`, and a room's entries read directly.

import Database from 'libsql';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { query } from '../../support/postgres.js';
import { temporaryFolder } from '../hosting.js';

/** A file is not restarted, but another program can hold it for longer than the server waits. */
export function sqliteDatabase() {
  const address = join(temporaryFolder(), 'rooms.db');
  const database = new Database(address);
  database.exec('PRAGMA busy_timeout = 100000');
  onTestFinished(() => database.close());
  const select = 'SELECT sequence, text FROM entries WHERE room = ? ORDER BY sequence';
  return {
    address,
    entriesOf: (code) => database.prepare(select).all([code]),
    outages: {
      locked: { begin: () => database.exec('BEGIN IMMEDIATE'), end: () => database.exec('COMMIT') },
    },
  };
}

export async function postgresDatabase(postgres) {
  const address = await postgres.database();
  const select =
    'SELECT sequence::integer, text FROM ruleloom_entries WHERE room = $1 ORDER BY sequence';
  return {
    address,
    entriesOf: (code) => query(address, select, [code]),
    outages: {
      stopped: { begin: postgres.stop, end: postgres.start },
      crashed: { begin: postgres.crash, end: postgres.start },
    },
  };
}
