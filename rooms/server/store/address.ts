// From a `DATABASE_URL` to its store.

import Database from 'libsql';
import { statSync } from 'node:fs';
import { Connections, reasonOf, unusable } from './postgres/connections.js';
import { PostgresStore } from './postgres/postgres.js';
import { listRooms, loadRoom } from './postgres/reader.js';
import { formatOf as postgresFormatOf } from './postgres/tables.js';
import { formatOf, pathOf } from './sqlite-file.js';
import { SqliteStore } from './sqlite.js';
import { DatabaseError, type Entry, type RoomLog, type RoomRecord, type Store } from './store.js';

export type RoomReader = Pick<Store, 'list' | 'load' | 'close'>;

/** Null for an address of another kind. Some files of settings leave the quotes on a value. */
function postgresAddressIn(given: string): string | null {
  const address = given.trim().replace(/^(["'])(.*)\1$/s, '$2');
  if (!/^postgres(ql)?:/i.test(address)) return null;
  const [, authority, rest = ''] = /^\w+:\/\/([^/?#]*)(.*)$/s.exec(address) ?? [];
  // Part of such a password would pass for a host or a database, and show in an error.
  const isPasswordCut = /^([?#].*|[^?]*)@/s.test(rest);
  if (authority !== undefined && !isPasswordCut) return address;
  throw unusable(
    'its address must be like postgres://user:password@host:5432/database, with any / ? or # in the password written as %2F, %3F or %23',
  );
}

/** Throws a `DatabaseError` for a bad address or file. */
export function storeAt(address: string, warn: (message: string) => void): Store {
  const postgres = postgresAddressIn(address);
  return postgres === null ? new SqliteStore(address) : new PostgresStore(postgres, warn);
}

async function readPostgres(address: string): Promise<RoomReader> {
  const pool = (await Connections.to(address)).pool(1);
  try {
    if ((await postgresFormatOf(pool)) === 0) throw new Error('it has no tables of rooms');
  } catch (error) {
    await pool.end();
    throw error;
  }
  return {
    list: () => listRooms(pool),
    load: (code) => loadRoom(pool, code),
    close: () => pool.end(),
  };
}

function readSqlite(path: string): RoomReader {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile())
    throw new Error('there is no such file');
  const database = new Database(path);
  try {
    // One transaction, so that a running server's writes do not show half.
    database.exec('PRAGMA query_only = ON; PRAGMA busy_timeout = 2000; BEGIN');
    if (formatOf(database) === 0) throw new Error('it has no tables of rooms');
  } catch (error) {
    database.close();
    throw error;
  }
  const rows = <Row>(sql: string, ...values: string[]): Row[] =>
    database.prepare(sql).all(values) as Row[];
  return {
    list: () =>
      Promise.resolve(rows<RoomRecord>('SELECT code, game, changed_at AS changedAt FROM rooms')),
    load(code) {
      const [room] = rows<RoomLog>('SELECT sequence FROM rooms WHERE code = ?', code);
      const select = 'SELECT sequence, text FROM entries WHERE room = ? ORDER BY sequence';
      return Promise.resolve(room ? { ...room, entries: rows<Entry>(select, code) } : null);
    },
    close() {
      database.exec('ROLLBACK');
      database.close();
      return Promise.resolve();
    },
  };
}

/** Changes nothing, even while a server is running. It throws a `DatabaseError`. */
export async function readRooms(address: string): Promise<RoomReader> {
  const postgres = postgresAddressIn(address);
  const place = postgres === null ? pathOf(address) : 'PostgreSQL';
  try {
    return postgres === null ? readSqlite(place) : await readPostgres(postgres);
  } catch (cause) {
    throw new DatabaseError(`Rooms cannot be read from ${place}: ${reasonOf(cause)}`);
  }
}
