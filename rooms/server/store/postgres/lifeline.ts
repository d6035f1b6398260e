// Shows the other processes that this one is alive, by a lock that ends with its connection.

import { randomInt } from 'node:crypto';
import type { Client } from 'pg';
import { PATIENCE, type Connections } from './connections.js';
import { LOCKS } from './tables.js';

/** In milliseconds. */
const PULSE = 1000;
/** How long the others get to come back, after this process has. */
const GRACE = 3 * PULSE;

/** A query for the numbers of the living processes. */
export const LIVING = `SELECT objid::bigint AS process FROM pg_locks
  WHERE locktype = 'advisory' AND classid = ${LOCKS} AND objsubid = 2 AND granted
    AND database = (SELECT oid FROM pg_database WHERE datname = current_database())`;

export class Lifeline {
  readonly self = randomInt(1, 2 ** 31);
  readonly #connections: Connections;
  readonly #pulse = setInterval(() => void this.#beat(), PULSE).unref();
  #session: Promise<Client> | null = null;
  #calmAt = -Infinity;
  #isBeating = false;
  #isClosed = false;

  constructor(connections: Connections) {
    this.#connections = connections;
  }

  /** False just after the line was lost. If the database restarted, so was everyone's. */
  get isCalm(): boolean {
    return performance.now() >= this.#calmAt;
  }

  /** Connects, unless it is connected. */
  hold(): Promise<Client> {
    if (this.#isClosed) return Promise.reject(new Error('The database is closed'));
    return (this.#session ??= this.#connect());
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    clearInterval(this.#pulse);
    await (await this.#session?.catch(() => null))?.end();
  }

  async #connect(): Promise<Client> {
    try {
      // Shared, since the database may not have noticed yet that an earlier session has ended.
      const client = await this.#connections.session(
        `SET idle_session_timeout = ${PATIENCE};
         SELECT pg_advisory_lock_shared(${LOCKS}, ${this.self})`,
      );
      if (this.#calmAt === Infinity) this.#calmAt = performance.now() + GRACE;
      return client.once('end', () => {
        this.#session = null;
        this.#calmAt = Infinity;
      });
    } catch (error) {
      this.#session = null;
      throw error;
    }
  }

  async #beat(): Promise<void> {
    if (this.#isBeating) return;
    this.#isBeating = true;
    const client = await this.hold().catch(() => null);
    await client?.query('SELECT').catch(() => client.end());
    this.#isBeating = false;
  }
}
