// Keeps rooms in one SQLite file.

import Database from 'libsql';
import { mkdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { messageOf } from '../../../runtime/values/message.js';
import type { Entry, RoomLog, RoomRecord, Store } from './store.js';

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
];

/** A database cannot be opened. The message says which, and why. */
export class DatabaseError extends Error {
  override readonly name = 'DatabaseError';
}

function pathOf(address: string): string {
  if (address === ':memory:') return address;
  if (address.startsWith('file://')) return fileURLToPath(address);
  const scheme = /^([a-z][\w+]+):\/\//i.exec(address)?.[1];
  if (scheme === undefined) return resolve(address.replace(/^file:/, ''));
  // The rest of the address may hold a password.
  throw new DatabaseError(`Rooms cannot be kept at a ${scheme}:// address. Give a file's path.`);
}

export class SqliteStore implements Store {
  readonly #database: Database.Database;
  readonly #statements = new Map<string, Database.Statement>();
  #isClosed = false;

  /** Makes the file and its folder if need be. `:memory:` keeps nothing. */
  constructor(address: string) {
    const path = pathOf(address);
    let database: Database.Database | undefined;
    try {
      if (path !== ':memory:') mkdirSync(dirname(path), { recursive: true });
      this.#database = database = new Database(path);
      this.#setUp();
    } catch (cause) {
      database?.close();
      throw new DatabaseError(`Rooms cannot be kept in ${path}: ${messageOf(cause)}`, { cause });
    }
  }

  list(): Promise<RoomRecord[]> {
    return this.#promise('DEFERRED', () =>
      this.#rows<RoomRecord>('SELECT code, game, changed_at AS changedAt FROM rooms'),
    );
  }

  create(code: string, game: string, first: Entry): Promise<boolean> {
    return this.#promise('IMMEDIATE', () => {
      const insert = 'INSERT INTO rooms VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING';
      if (this.#change(insert, code, game, first.sequence, first.time) === 0) return false;
      this.#insert(code, first);
      return true;
    });
  }

  load(code: string): Promise<RoomLog | null> {
    return this.#promise('DEFERRED', () => {
      const [room] = this.#rows<RoomLog>('SELECT sequence FROM rooms WHERE code = ?', code);
      const select = 'SELECT sequence, text FROM entries WHERE room = ? ORDER BY sequence';
      return room ? { sequence: room.sequence, entries: this.#rows<Entry>(select, code) } : null;
    });
  }

  append(code: string, entry: Entry): Promise<void> {
    const { sequence, time } = entry;
    return this.#promise('IMMEDIATE', () => {
      // The entries' key alone would let in a sequence that a snapshot has cleared away.
      const advance =
        'UPDATE rooms SET sequence = ?, changed_at = ? WHERE code = ? AND sequence = ?';
      if (this.#change(advance, sequence, time, code, sequence - 1) === 0) {
        throw new Error(`Entry ${sequence} does not follow the last one that is stored`);
      }
      this.#insert(code, entry);
    });
  }

  remove(code: string): Promise<void> {
    return this.#promise('IMMEDIATE', () => {
      this.#change('DELETE FROM rooms WHERE code = ?', code);
    });
  }

  close(): Promise<void> {
    return new Promise((done) => {
      if (this.#isClosed) return done();
      this.#isClosed = true;
      try {
        // libsql stays connected until its statements are collected, so the log is folded in here.
        this.#database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
      } finally {
        this.#statements.clear();
        this.#database.close();
      }
      done();
    });
  }

  #setUp(): void {
    const database = this.#database;
    const numberFrom = (query: string): number =>
      Number(Object.values(this.#rows<object>(query)[0]!)[0]);
    database.exec('PRAGMA busy_timeout = 2000; PRAGMA foreign_keys = ON');
    this.#transact('IMMEDIATE', () => {
      const version = numberFrom('PRAGMA user_version');
      const isEmpty = numberFrom('SELECT count(*) FROM sqlite_schema') === 0;
      if (!isEmpty && numberFrom('PRAGMA application_id') !== APPLICATION_ID) {
        throw new Error("it is another program's database");
      }
      if (version > UPGRADES.length) {
        throw new Error(
          `its format is ${version}, from a newer Ruleloom. This one reads ${UPGRADES.length}`,
        );
      }
      if (version === UPGRADES.length) return;
      for (const upgrade of UPGRADES.slice(version)) database.exec(upgrade);
      database.exec(`PRAGMA user_version = ${UPGRADES.length}`);
    });
    // With a write-ahead log, only FULL syncs each commit, so that it outlasts a power cut.
    database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL');
  }

  #insert(code: string, { sequence, text, isSnapshot, original }: Entry): void {
    this.#change('INSERT INTO entries VALUES (?, ?, ?)', code, sequence, text);
    if (isSnapshot)
      this.#change('DELETE FROM entries WHERE room = ? AND sequence < ?', code, sequence);
    if (original === undefined) return;
    this.#change('INSERT INTO originals VALUES (?, ?, ?)', code, sequence - 1, original);
  }

  #statement(sql: string): Database.Statement {
    let statement = this.#statements.get(sql);
    if (!statement) this.#statements.set(sql, (statement = this.#database.prepare(sql)));
    return statement;
  }

  #rows<Row>(sql: string, ...values: (string | number)[]): Row[] {
    return this.#statement(sql).all(values) as Row[];
  }

  /** Gives how many rows it changed. */
  #change(sql: string, ...values: (string | number)[]): number {
    return this.#statement(sql).run(values).changes;
  }

  #transact<Result>(mode: 'DEFERRED' | 'IMMEDIATE', work: () => Result): Result {
    if (this.#isClosed) throw new Error('The database is closed');
    const database = this.#database;
    database.exec(`BEGIN ${mode}`);
    try {
      const result = work();
      database.exec('COMMIT');
      return result;
    } catch (error) {
      // On a full disk SQLite has rolled back by itself.
      if (database.inTransaction) database.exec('ROLLBACK');
      throw error;
    }
  }

  #promise<Result>(mode: 'DEFERRED' | 'IMMEDIATE', work: () => Result): Promise<Result> {
    return new Promise((done) => done(this.#transact(mode, work)));
  }
}
