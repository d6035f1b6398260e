// Several servers on one PostgreSQL database. Each stands for a process, and all share one clock.

import { afterAll, beforeAll, expect } from 'vitest';
import { SimulatedClock } from 'xstate';
import { query, startPostgres } from '../support/postgres.js';
import { startHost, until } from './hosting.js';

/** Call it in a `describe`. The result is filled in before the first test. */
export function usePostgres(settings) {
  const postgres = {};
  beforeAll(async () => void Object.assign(postgres, await startPostgres(settings)));
  afterAll(() => postgres.close?.());
  return postgres;
}

export async function startProcesses(postgres, generated, options = {}) {
  const database = await postgres.database();
  const clock = new SimulatedClock();
  const start = (module = generated) =>
    startHost(module, { database, clock, probeTimeout: 600_000, ...options });
  const [one, other] = await Promise.all([start(), start()]);
  const sql = (text, values) => query(database, text, values);
  return {
    one,
    other,
    start,
    clock,
    sql,
    /** Ann's process keeps the room, and Bob's forwards him to it. */
    async seatBoth(settings) {
      const [ann] = await one.seat(['Ann'], settings);
      return [ann, await other.join(ann.code, 'Bob')];
    },
    /** The others hear nothing more of it, not even a goodbye. */
    async kill(host) {
      const { self } = host.store.peers;
      await host.store.close();
      await host.stop();
      const locks = "SELECT FROM pg_locks WHERE locktype = 'advisory' AND objid = $1";
      await until(async () => expect(await sql(locks, [self])).toEqual([]));
    },
  };
}
