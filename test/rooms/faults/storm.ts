// Runs seeded faults against real server processes, on each store, and audits the room after each.
// A seed fixes the faults, their moments and the moves. The verdict holds however they interleave.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createRoom } from 'ruleloom/client';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { Dice } from '../../runtime/random/dice.js';
import { bundleServer } from '../../support/bundle.js';
import { generateModel } from '../../support/models.js';
import { lacksPostgres, startPostgres } from '../../support/postgres.js';
import { audit } from './audit.js';
import { Clerk } from './clerk.js';
import { postgresDatabase, sqliteDatabase } from './databases.js';
import { faultsFor } from './faults.js';
import { Fleet } from './fleet.js';

const TEN_MINUTES = 600_000;

async function buildServer() {
  const source = readFileSync(join(import.meta.dirname, 'till.ump'), 'utf8');
  const { folder, diagnostics } = generateModel(source);
  expect(diagnostics).toEqual([]);
  const index = join(folder, 'index.ts');
  const entry = join(import.meta.dirname, 'server.ts');
  const alias = { '#model': index };
  const program = await bundleServer(entry, join(folder, 'server.mjs'), { alias });
  return { program, model: (await import(index)).model };
}

async function setStage({ program, model }, database, processes, seed) {
  const fleet = new Fleet(program, database.address, processes);
  onTestFinished(() => fleet.close());
  await Promise.all(Array.from({ length: processes }, (_, at) => fleet.start(at)));
  const url = `http://127.0.0.1:${await fleet.port(0)}`;
  const { code } = await createRoom({ url, game: 'till' });
  const clerks = ['Ann', 'Bob', 'Cy'].map((name, at) => new Clerk(name, seed * 10 + at));
  for (const [at, clerk] of clerks.entries()) {
    await clerk.join(model, code, () => fleet.port(at % processes));
  }
  return { model, database, fleet, code, clerks, dice: new Dice(seed) };
}

/** `times` has how often each `quick` and each `slow` kind of fault strikes. */
async function storm(stage, times, seed) {
  const { dice, fleet, database } = stage;
  const all = Object.entries(faultsFor(database)).flatMap(([pace, kinds]) =>
    Object.entries(kinds).flatMap((kind) => Array(times[pace]).fill(kind)),
  );
  for (const [at, [name, strike]] of dice.some(all, all.length).entries()) {
    const since = fleet.troubles.length;
    try {
      await strike(stage);
      await audit(stage);
      expect(fleet.hasCrashed, 'Whether a server crashed').toBe(false);
    } catch (error) {
      const reports = fleet.troubles.slice(since).slice(0, 20);
      error.message = [`Seed ${seed}, fault ${at + 1}, ${name}: ${error.message}`, ...reports].join(
        '\n',
      );
      throw error;
    }
  }
  return all.length;
}

/** Declares a test for each set-up. `FAULT_SEED` tries another seed. */
export function testStorms({ seed: usual, times, atLeast }) {
  const seed = Number(process.env['FAULT_SEED'] ?? usual);
  let built;
  beforeAll(async () => void (built = await buildServer()));

  const testOn = (name, processes, makeDatabase) =>
    test(`${name} loses no move and makes none twice`, { timeout: TEN_MINUTES }, async () => {
      const stage = await setStage(built, await makeDatabase(), processes, seed);
      expect(await storm(stage, times, seed)).toBeGreaterThanOrEqual(atLeast);
    });

  describe('on SQLite', () => testOn('one process', 1, sqliteDatabase));

  describe.skipIf(lacksPostgres)('on PostgreSQL', () => {
    let postgres;
    beforeAll(async () => void (postgres = await startPostgres()));
    afterAll(() => postgres?.close());
    testOn('one process', 1, () => postgresDatabase(postgres));
    testOn('a pair of processes', 2, () => postgresDatabase(postgres));
  });
}
