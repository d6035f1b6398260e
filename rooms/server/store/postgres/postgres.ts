// Keeps rooms in PostgreSQL, for any number of processes.

import type { Pool } from 'pg';
import type {
  Claim,
  Creation,
  Entry,
  Listing,
  Outlook,
  Peers,
  RoomLog,
  RoomRecord,
  Store,
} from '../store.js';
import { Appends } from './appends.js';
import { Connections, transact, unusable } from './connections.js';
import { Lifeline, LIVING } from './lifeline.js';
import { Post } from './post.js';
import { listRooms, loadRoom } from './reader.js';
import { CREATING, inspect, LOCKS, upgrade } from './tables.js';

const POOL_SIZE = 8;

const COUNT = 'SELECT count(*)::integer FROM ruleloom_rooms WHERE game = ANY ($1)';

const CREATE = `
  WITH made AS (
    INSERT INTO ruleloom_rooms VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING RETURNING code
  )
  INSERT INTO ruleloom_entries SELECT code, $3, $7 FROM made`;

interface Parts {
  readonly pool: Pool;
  readonly appends: Appends;
  readonly lifeline: Lifeline;
  readonly post: Post;
  readonly peers: Peers;
}

export class PostgresStore implements Store {
  readonly #address: string;
  readonly #warn: (message: string) => void;
  #games: readonly string[] = [];
  #parts: Parts | null = null;
  #connections: Connections | null = null;

  /** Nothing is connected until `open`. */
  constructor(address: string, warn: (message: string) => void) {
    this.#address = address;
    this.#warn = warn;
  }

  get peers(): Peers {
    return this.#open.peers;
  }

  async open(games: readonly string[]): Promise<void> {
    this.#games = games;
    try {
      const { pool, lifeline, post } = (this.#parts = await this.#assemble());
      for (const setting of await inspect(pool)) {
        this.#warn(`PostgreSQL has ${setting} off, so a power cut may lose moves or damage rooms`);
      }
      await transact(pool, upgrade);
      await lifeline.hold();
      await post.open();
    } catch (cause) {
      await this.close();
      throw unusable(cause);
    }
  }

  async list(): Promise<RoomRecord[]> {
    return listRooms(this.#open.pool);
  }

  async count(): Promise<number> {
    return (await this.#rows<{ count: number }>(COUNT, this.#games))[0]!.count;
  }

  listed(most: number): Promise<Listing[]> {
    const select = `SELECT code, game, listed_players AS players FROM ruleloom_rooms
      WHERE listed_players IS NOT NULL AND game = ANY ($1) ORDER BY changed_at DESC LIMIT $2`;
    return this.#rows(select, this.#games, most);
  }

  async due(time: number): Promise<string[]> {
    const { lifeline } = this.#open;
    await lifeline.hold();
    const isFree = `keeper IS NULL OR keeper = $3 OR ($4 AND keeper NOT IN (${LIVING}))`;
    const condition = `wake_at <= $2 AND (${isFree}) ORDER BY wake_at`;
    return this.#codes(condition, time, lifeline.self, lifeline.isCalm);
  }

  still(time: number): Promise<string[]> {
    return this.#codes('changed_at < $2 ORDER BY changed_at', time);
  }

  async create(code: string, game: string, first: Entry, most: number): Promise<Creation> {
    const { sequence, time, wakeAt, listedPlayers, text } = first;
    return transact(this.#open.pool, async (client) => {
      // Or two processes could each take the last place.
      await client.query(`SELECT pg_advisory_xact_lock(${LOCKS}, ${CREATING})`);
      const { rows } = await client.query<{ count: number }>(COUNT, [this.#games]);
      if (rows[0]!.count >= most) return 'full';
      const values = [code, game, sequence, time, wakeAt, listedPlayers, text];
      return (await client.query(CREATE, values)).rowCount ? 'created' : 'taken';
    });
  }

  async claim(code: string): Promise<Claim | null> {
    const { pool, lifeline } = this.#open;
    await lifeline.hold();
    return transact(pool, async (client) => {
      const { rows } = await client.query<Claim>(
        `SELECT game, sequence, keeper, changed_at::float8 AS "changedAt",
           wake_at::float8 AS "wakeAt", listed_players AS "listedPlayers"
         FROM ruleloom_rooms WHERE code = $1 AND game = ANY ($2) FOR UPDATE`,
        [code, this.#games],
      );
      const [room] = rows;
      if (!room) return null;
      const take = `UPDATE ruleloom_rooms SET keeper = $2
        WHERE code = $1 AND (keeper IS NULL OR keeper NOT IN (${LIVING}))`;
      const isOurs =
        room.keeper === lifeline.self || (await client.query(take, [code, lifeline.self])).rowCount;
      return isOurs ? { ...room, keeper: null } : room;
    });
  }

  async release(code: string): Promise<void> {
    const update = 'UPDATE ruleloom_rooms SET keeper = NULL WHERE code = $1 AND keeper = $2';
    await this.#rows(update, code, this.peers.self);
  }

  async load(code: string): Promise<RoomLog | null> {
    return loadRoom(this.#open.pool, code);
  }

  async append(code: string, entry: Entry): Promise<void> {
    await this.#open.appends.add(code, entry);
  }

  async note(code: string, sequence: number, { wakeAt, listedPlayers }: Outlook): Promise<void> {
    const update = `UPDATE ruleloom_rooms SET wake_at = $3, listed_players = $4
      WHERE code = $1 AND sequence = $2`;
    await this.#rows(update, code, sequence, wakeAt, listedPlayers);
  }

  async remove(code: string, sequence: number): Promise<void> {
    await transact(this.#open.pool, async (client) => {
      const remove = 'DELETE FROM ruleloom_rooms WHERE code = $1 AND sequence = $2 AND keeper = $3';
      await client.query(remove, [code, sequence, this.peers.self]);
      const left = await client.query('SELECT FROM ruleloom_rooms WHERE code = $1', [code]);
      if (left.rowCount === 0) return;
      throw new Error(
        `Entry ${sequence} is not the last one that is stored, or the room has another keeper`,
      );
    });
  }

  async close(): Promise<void> {
    const parts = this.#parts;
    this.#parts = null;
    // The lifeline goes first, so that guests who dial again find their rooms free.
    await parts?.lifeline.close();
    await Promise.all([parts?.post.close(), parts?.pool.end()]);
    // A goodbye that is never answered would keep the process running.
    if (parts) this.abandon();
  }

  abandon(): void {
    this.#connections?.sever();
  }

  get #open(): Parts {
    if (!this.#parts) throw new Error('The database is closed');
    return this.#parts;
  }

  async #assemble(): Promise<Parts> {
    const connections = (this.#connections = await Connections.to(this.#address));
    const lifeline = new Lifeline(connections);
    const { self } = lifeline;
    const post = new Post(connections, self);
    const peers: Peers = {
      self,
      alive: async () =>
        new Set((await this.#rows<{ process: string }>(LIVING)).map((row) => Number(row.process))),
      kept: async () => new Set(await this.#codes('keeper = $2', self)),
      send: (to, text) => post.send(to, text),
      onMessage: (listener) => void (post.onMessage = listener),
      onFailure: (listener) => void (post.onFailure = listener),
    };
    const pool = connections.pool(POOL_SIZE);
    return { pool, appends: new Appends(pool, self), lifeline, post, peers };
  }

  async #codes(condition: string, ...values: unknown[]): Promise<string[]> {
    const select = `SELECT code FROM ruleloom_rooms WHERE game = ANY ($1) AND ${condition}`;
    return (await this.#rows<RoomRecord>(select, this.#games, ...values)).map(({ code }) => code);
  }

  async #rows<Row extends object>(sql: string, ...values: unknown[]): Promise<Row[]> {
    return (await this.#open.pool.query<Row>(sql, values)).rows;
  }
}
