// A SQLite file of rooms: where it is, which format it has, and which server is using it.

import Database from 'libsql';
import { realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { DatabaseError } from './store.js';
import { pendingUpgrades } from './upgrades.js';

/** "Rule", which marks the file as ours. */
const APPLICATION_ID = 0x52756c65;

/** Each takes the file's `user_version` up by one. Add to them, and never change one. */
const UPGRADES = [
  `CREATE TABLE rooms (
     code TEXT PRIMARY KEY,
     game TEXT NOT NULL,
     sequence INTEGER NOT NULL,
     changed_at INTEGER NOT NULL
   ) STRICT;
   CREATE TABLE entries (
     room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
     sequence INTEGER NOT NULL,
     text TEXT NOT NULL,
     PRIMARY KEY (room, sequence)
   ) STRICT;
   CREATE TABLE originals (
     room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
     sequence INTEGER NOT NULL,
     text TEXT NOT NULL,
     PRIMARY KEY (room, sequence)
   ) STRICT;
   PRAGMA application_id = ${APPLICATION_ID};`,
  // Each older room is due at once, so that it is opened and its outlook is noted.
  `ALTER TABLE rooms ADD COLUMN wake_at INTEGER DEFAULT 0;
   ALTER TABLE rooms ADD COLUMN listed_players INTEGER;`,
];

export function pathOf(address: string): string {
  if (address === ':memory:') return address;
  if (address.startsWith('file://')) return fileURLToPath(address);
  const scheme = /^\s*([a-z][\w+]+):\/\//i.exec(address)?.[1];
  if (scheme === undefined) return resolve(address.replace(/^file:/, ''));
  // The rest of the address may hold a password.
  throw new DatabaseError(
    `Rooms cannot be kept at a ${scheme}:// address. Give a file's path, or a postgres:// address.`,
  );
}

/** Whether it says that another connection holds the file. */
export function isBusy(error: unknown): boolean {
  return Reflect.get(Object(error) as object, 'code') === 'SQLITE_BUSY';
}

function numberFrom(database: Database.Database, query: string): number {
  return Number(Object.values(database.prepare(query).all()[0] as object)[0]);
}

/** 0 for an empty file. It throws for one that is not ours, or is too new. */
export function formatOf(database: Database.Database): number {
  const isEmpty = numberFrom(database, 'SELECT count(*) FROM sqlite_schema') === 0;
  if (!isEmpty && numberFrom(database, 'PRAGMA application_id') !== APPLICATION_ID) {
    throw new Error("it is another program's database");
  }
  const format = numberFrom(database, 'PRAGMA user_version');
  pendingUpgrades(UPGRADES, format);
  return format;
}

/** Call it in a transaction. */
export function upgrade(database: Database.Database): void {
  const pending = pendingUpgrades(UPGRADES, formatOf(database));
  for (const statements of pending) database.exec(statements);
  if (pending.length > 0) database.exec(`PRAGMA user_version = ${UPGRADES.length}`);
}

/**
 * Keeps other servers off the file until the result is called, or this process dies. The lock is
 * on an empty file beside it, so that a backup can still read the rooms.
 */
export function lock(path: string): () => void {
  const database = new Database(`${realpathSync(path)}-lock`);
  try {
    database.exec('PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
  } catch (cause) {
    database.close();
    if (!isBusy(cause)) throw cause;
    throw new Error('another server is using it. Several processes need PostgreSQL', { cause });
  }
  return () => void database.close();
}
