// Keeps rooms in one SQLite file, for one process.

import Database from 'libsql';
import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { messageOf } from '../../../runtime/values/message.js';
import { GroupCommit } from './group-commit.js';
import { formatOf, lock, pathOf, upgrade } from './sqlite-file.js';
import {
  DatabaseError,
  type Claim,
  type Creation,
  type Entry,
  type Listing,
  type Outlook,
  type RoomLog,
  type RoomRecord,
  type Store,
} from './store.js';

type Value = string | number | null;

const IS_HOSTED = 'game IN (SELECT value FROM json_each(?))';

export class SqliteStore implements Store {
  readonly peers = null;
  readonly #path: string;
  readonly #database: Database.Database;
  readonly #statements = new Map<string, Database.Statement>();
  readonly #writes = new GroupCommit((work) => this.#transact('IMMEDIATE', work));
  /** As JSON. */
  #games = '[]';
  #unlock: (() => void) | undefined;
  #isClosed = false;

  /** Makes the file and its folder if need be. `:memory:` keeps nothing. */
  constructor(address: string) {
    const path = (this.#path = pathOf(address));
    let database: Database.Database | undefined;
    try {
      if (path !== ':memory:') mkdirSync(dirname(path), { recursive: true });
      this.#database = database = new Database(path);
      database.exec('PRAGMA busy_timeout = 2000; PRAGMA foreign_keys = ON');
      // An older file may be in use by an older server, so only `open` upgrades it.
      this.#transact('IMMEDIATE', () => formatOf(this.#database) || upgrade(this.#database));
      // With a write-ahead log, only FULL syncs each commit, so that it outlasts a power cut.
      database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL');
      // Each busy room has a page of the index that every group of writes changes.
      database.exec('PRAGMA cache_size = -8000; PRAGMA wal_autocheckpoint = 4000');
      // From here on, `GroupCommit` does the waiting.
      database.exec('PRAGMA busy_timeout = 5');
    } catch (cause) {
      database?.close();
      throw this.#unusable(cause);
    }
  }

  async open(games: readonly string[]): Promise<void> {
    this.#games = JSON.stringify(games);
    try {
      if (this.#path !== ':memory:') this.#unlock ??= lock(this.#path);
      await this.#writes.add(() => upgrade(this.#database));
    } catch (cause) {
      throw this.#unusable(cause);
    }
  }

  list(): Promise<RoomRecord[]> {
    return this.#read('SELECT code, game, changed_at AS changedAt FROM rooms');
  }

  count(): Promise<number> {
    return this.#reading(() => this.#count());
  }

  listed(most: number): Promise<Listing[]> {
    const select = `SELECT code, game, listed_players AS players FROM rooms
      WHERE listed_players IS NOT NULL AND ${IS_HOSTED} ORDER BY changed_at DESC LIMIT ?`;
    return this.#read(select, this.#games, most);
  }

  due(time: number): Promise<string[]> {
    return this.#codes('wake_at <= ? ORDER BY wake_at', time);
  }

  still(time: number): Promise<string[]> {
    return this.#codes('changed_at < ? ORDER BY changed_at', time);
  }

  create(code: string, game: string, first: Entry, most: number): Promise<Creation> {
    const { sequence, time, wakeAt, listedPlayers } = first;
    return this.#writes.add(() => {
      if (this.#count() >= most) return 'full';
      const insert = 'INSERT INTO rooms VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING';
      if (!this.#change(insert, code, game, sequence, time, wakeAt, listedPlayers)) return 'taken';
      this.#insert(code, first);
      return 'created';
    });
  }

  async claim(code: string): Promise<Claim | null> {
    const select = `SELECT game, sequence, changed_at AS changedAt, wake_at AS wakeAt,
      listed_players AS listedPlayers, NULL AS keeper FROM rooms WHERE code = ? AND ${IS_HOSTED}`;
    return (await this.#read<Claim>(select, code, this.#games))[0] ?? null;
  }

  release(): Promise<void> {
    return Promise.resolve();
  }

  load(code: string): Promise<RoomLog | null> {
    return this.#reading(() => {
      const [room] = this.#rows<RoomLog>('SELECT sequence FROM rooms WHERE code = ?', code);
      const select = 'SELECT sequence, text FROM entries WHERE room = ? ORDER BY sequence';
      return room ? { sequence: room.sequence, entries: this.#rows<Entry>(select, code) } : null;
    });
  }

  append(code: string, entry: Entry): Promise<void> {
    const { sequence, time, wakeAt, listedPlayers } = entry;
    return this.#writes.add(() => {
      // The entries' key alone would let in a sequence that a snapshot has cleared away.
      const advance = `UPDATE rooms SET sequence = ?, changed_at = ?, wake_at = ?, listed_players = ?
        WHERE code = ? AND sequence = ?`;
      if (!this.#change(advance, sequence, time, wakeAt, listedPlayers, code, sequence - 1)) {
        throw new Error(`Entry ${sequence} does not follow the last one that is stored`);
      }
      this.#insert(code, entry);
    });
  }

  note(code: string, sequence: number, { wakeAt, listedPlayers }: Outlook): Promise<void> {
    const update =
      'UPDATE rooms SET wake_at = ?, listed_players = ? WHERE code = ? AND sequence = ?';
    return this.#writes.add(() => {
      this.#change(update, wakeAt, listedPlayers, code, sequence);
    });
  }

  remove(code: string, sequence: number): Promise<void> {
    return this.#writes.add(() => {
      this.#change('DELETE FROM rooms WHERE code = ? AND sequence = ?', code, sequence);
      if (this.#rows('SELECT 1 FROM rooms WHERE code = ?', code).length === 0) return;
      throw new Error(`Entry ${sequence} is not the last one that is stored`);
    });
  }

  close(): Promise<void> {
    return new Promise((done) => {
      if (this.#isClosed) return done();
      this.#writes.flush();
      this.#isClosed = true;
      try {
        // libsql stays connected until its statements are collected, so the log is folded in here.
        this.#database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
      } catch {
        // As on a full disk. The log stays beside the file, and is read at the next start.
      }
      this.#statements.clear();
      this.#database.close();
      this.#unlock?.();
      done();
    });
  }

  #unusable(cause: unknown): DatabaseError {
    const message = `Rooms cannot be kept in ${this.#path}: ${messageOf(cause)}`;
    return new DatabaseError(message, { cause });
  }

  #count(): number {
    const count = `SELECT count(*) AS rooms FROM rooms WHERE ${IS_HOSTED}`;
    return this.#rows<{ rooms: number }>(count, this.#games)[0]!.rooms;
  }

  async #codes(condition: string, time: number): Promise<string[]> {
    const select = `SELECT code FROM rooms WHERE ${IS_HOSTED} AND ${condition}`;
    return (await this.#read<RoomRecord>(select, this.#games, time)).map(({ code }) => code);
  }

  #read<Row>(sql: string, ...values: Value[]): Promise<Row[]> {
    return this.#reading(() => this.#rows<Row>(sql, ...values));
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

  #rows<Row>(sql: string, ...values: Value[]): Row[] {
    return this.#statement(sql).all(values) as Row[];
  }

  /** Gives how many rows it changed. */
  #change(sql: string, ...values: Value[]): number {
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

  /** It sees the writes that were asked for before it, unless the file is locked against them. */
  #reading<Result>(work: () => Result): Promise<Result> {
    this.#writes.flush();
    return new Promise((done) => done(this.#transact('DEFERRED', work)));
  }
}
