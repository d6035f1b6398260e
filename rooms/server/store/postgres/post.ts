// Carries messages between processes, through Socket.IO's PostgreSQL adapter. Its Socket.IO server
// has no clients, so that it can outlast theirs.

import type { Client, Pool } from 'pg';
import { Server } from 'socket.io';
import { optional, type Connections } from './connections.js';
import { ATTACHMENTS } from './tables.js';

const PREFIX = 'ruleloom';

/** NOTIFY takes fewer than 8,000 bytes, but the adapter would try it with exactly as many. */
const LONGEST_NOTICE = 7999;

/** In milliseconds. While the database is down, every message fails. */
const BETWEEN_REPORTS = 60_000;

interface Letters {
  letter(from: number, to: number, text: string): void;
}

export class Post {
  onMessage: (from: number, text: string) => void = () => {};
  onFailure: (error: unknown) => void = () => {};
  readonly #self: number;
  readonly #connections: Connections;
  /** One connection, so that messages seldom overtake each other. */
  readonly #pool: Pool;
  #io: Server<object, object, Letters> | null = null;
  #listener: Promise<Client> | null = null;
  #reportAt = -Infinity;
  #isClosed = false;

  constructor(connections: Connections, self: number) {
    this.#self = self;
    this.#connections = connections;
    this.#pool = connections.pool(1);
  }

  /** Resolves once messages can be heard. */
  async open(): Promise<void> {
    const { createAdapter } = await optional(import('@socket.io/postgres-adapter'));
    const pool = { query: this.#query.bind(this), connect: () => this.#listen() };
    const adapter = createAdapter(pool as unknown as Pool, {
      channelPrefix: PREFIX,
      tableName: ATTACHMENTS,
      payloadThreshold: LONGEST_NOTICE,
    });
    this.#io = new Server({ adapter, serveClient: false });
    this.#io.on('letter', (from, to, text) => to === this.#self && this.onMessage(from, text));
    await this.#listener;
  }

  send(to: number, text: string): void {
    this.#io?.serverSideEmit('letter', this.#self, to, text);
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#io?.sockets.adapter.close();
    this.#io = null;
    const listener = await this.#listener?.catch(() => null);
    await listener?.removeAllListeners('end').end();
    // The pool drops what is still waiting when it ends, such as the last goodbyes.
    if (listener) await this.#pool.query('SELECT').catch(() => {});
    await this.#pool.end();
  }

  /** The adapter keeps its failures to itself. */
  async #query(sql: string, values?: unknown[]): Promise<unknown> {
    try {
      return await this.#pool.query(sql, values);
    } catch (error) {
      if (!this.#isClosed && performance.now() >= this.#reportAt) {
        this.#reportAt = performance.now() + BETWEEN_REPORTS;
        this.onFailure(error);
      }
      throw error;
    }
  }

  /**
   * The adapter listens on a connection that it takes from its pool, and takes another when that
   * ends. It neither handles the first one's `error`, which would end the process when the database
   * restarts, nor gives it back. So it gets connections that are no pool's.
   */
  async #listen(): Promise<Client> {
    try {
      const client = await (this.#listener = this.#connections.session(`LISTEN "${PREFIX}#/"`));
      if (!this.#isClosed) return Object.assign(client, { release: () => {} });
    } catch (error) {
      if (!this.#isClosed) throw error;
    }
    // Any answer would have the adapter try again, even though it is closed.
    return new Promise(() => {});
  }
}
