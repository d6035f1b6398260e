// Connections to PostgreSQL, through packages that are loaded only when they are needed.

import { Socket } from 'node:net';
import type { Client, ClientBase, ClientConfig, Pool } from 'pg';
import { messageOf } from '../../../../runtime/values/message.js';
import { DatabaseError, InDoubt } from '../store.js';

/** All in milliseconds. A database that has fallen silent must not hold a room for ever. */
const CONNECTING = 10_000;
const ANSWERING = 30_000;
/** After this, the database ends the session of a process that has frozen, and frees its locks. */
export const PATIENCE = 15_000;

const SESSION = `
  SET idle_in_transaction_session_timeout = ${PATIENCE};
  SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off'`;

/** A failure comes back to whoever uses the connection next. Unheard, it would end the process. */
const overhear = (): void => {};

/** A host with several addresses fails with an error for each, and no message of its own. */
export function reasonOf(cause: unknown): string {
  return messageOf(cause instanceof AggregateError ? cause.errors[0] : cause);
}

/** It never quotes the address, which may hold a password. */
export function unusable(cause: unknown): DatabaseError {
  return new DatabaseError(`Rooms cannot be kept in PostgreSQL: ${reasonOf(cause)}`);
}

export async function optional<Module>(loading: Promise<Module>): Promise<Module> {
  try {
    return await loading;
  } catch (cause) {
    if (Reflect.get(Object(cause) as object, 'code') !== 'ERR_MODULE_NOT_FOUND') throw cause;
    const advice = 'npm install pg @socket.io/postgres-adapter';
    throw new Error(`it needs two more packages. Run: ${advice}`, { cause });
  }
}

export class Connections {
  readonly #pg: Pick<typeof import('pg'), 'Client' | 'Pool'>;
  readonly #config: ClientConfig;
  readonly #sockets = new Set<Socket>();
  #isSevered = false;

  static async to(address: string): Promise<Connections> {
    return new Connections(await optional(import('pg')), address);
  }

  private constructor(pg: Pick<typeof import('pg'), 'Client' | 'Pool'>, address: string) {
    this.#pg = pg;
    this.#config = {
      connectionString: address,
      fallback_application_name: 'ruleloom',
      connectionTimeoutMillis: CONNECTING,
      query_timeout: ANSWERING,
      keepAlive: true,
      keepAliveInitialDelayMillis: CONNECTING,
      stream: () => this.#socket(),
    };
    // It reads the address, and any files that it names. A pool would throw at its first use.
    void new pg.Client(this.#config);
  }

  pool(max: number): Pool {
    const onConnect = (client: ClientBase): Promise<unknown> =>
      client.on('error', overhear).query(SESSION);
    const config = { ...this.#config, max, onConnect: onConnect as (client: ClientBase) => void };
    return new this.#pg.Pool(config).on('error', overhear);
  }

  /** One that lasts, set up by `statements`. It emits `end` when it has failed. */
  async session(statements: string): Promise<Client> {
    const client = new this.#pg.Client(this.#config);
    client.on('error', () => void client.end());
    try {
      await client.connect();
      await client.query(statements);
      return client;
    } catch (error) {
      await client.end();
      throw error;
    }
  }

  /** Ends every connection without a goodbye, and any later one too, so that nothing waits. */
  sever(): void {
    this.#isSevered = true;
    for (const socket of this.#sockets) socket.destroy();
  }

  #socket(): Socket {
    const socket = new Socket().once('close', () => this.#sockets.delete(socket));
    this.#sockets.add(socket);
    // Not at once: connecting would revive it.
    if (this.#isSevered) setImmediate(() => socket.destroy());
    return socket;
  }
}

/**
 * The commit is sent by itself, once the work holds its locks. So a failure before it is certain,
 * and whoever takes the same locks after a failed commit sees how that has ended.
 */
export async function transact<Result>(
  pool: Pool,
  work: (client: ClientBase) => Promise<Result>,
): Promise<Result> {
  const client = await pool.connect();
  let hasFailed = true;
  try {
    await client.query('BEGIN ISOLATION LEVEL READ COMMITTED');
    const result = await work(client);
    await client.query('COMMIT').catch((cause: unknown) => {
      throw new InDoubt(`A commit was not confirmed: ${messageOf(cause)}`, { cause });
    });
    hasFailed = false;
    return result;
  } finally {
    // Ending the connection rolls back, whatever state it is in.
    client.release(hasFailed);
  }
}
