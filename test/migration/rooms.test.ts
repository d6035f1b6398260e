// Stored rooms under a later model, over real sockets.

import Database from 'libsql';
import { migration } from 'ruleloom/runtime';
import { expect, test } from 'vitest';
import { SimulatedClock } from 'xstate';
import { startHost, until } from '../rooms/hosting.js';
import { build } from '../support/models.js';
import { NIM, RENAMED, WITHOUT_MOTTO } from './nim.js';
import { withMigrations } from './shop.js';

const DROP = `migration('no motto', (data) => data.all('Player').forEach((one) => one.drop('motto')))`;
const [nim, renamed, lossy, mended] = await Promise.all(
  [NIM, RENAMED, WITHOUT_MOTTO, withMigrations(WITHOUT_MOTTO, DROP)].map((source) =>
    build(source, { typeCheck: import.meta.env.MODE === 'full' }),
  ),
);

/** Ann has taken two sticks, and then everyone has gone home. */
async function midGame(options = {}) {
  const clock = new SimulatedClock();
  const host = await startHost(nim, Object.assign(options, { clock }));
  const players = await host.seat(['Ann', 'Bob']);
  const [ann] = players;
  await until(() => expect(ann.root.phase).toEqual({ Playing: 'Early' }));
  await ann.world.send(ann.root, 'take', { count: 2 });
  await ann.world.send(ann.root, 'pause');
  const comeBack = ({ model }, { code, playerId } = ann) =>
    host.join(code, undefined, { playerId, model });
  const ids = players.map(({ me }) => me.$id);
  for (const player of players) player.close();
  await host.stop();
  return { host, clock, players, ids, comeBack };
}

function rowsOf({ database }, ...tables) {
  const file = new Database(database);
  const rows = tables.map((table) => file.prepare(`SELECT * FROM ${table}`).all());
  file.close();
  return rows;
}

test('a room in mid-game opens and finishes after a class, an attribute and a state are renamed', async () => {
  const { host, clock, players, ids, comeBack } = await midGame();
  clock.increment(20_000);
  await host.start(renamed);
  const [ann, bob] = [await comeBack(renamed, players[0]), await comeBack(renamed, players[1])];
  expect([ann, bob].map(({ me }) => [me.$class, me.$id, me.name])).toEqual([
    ['Rival', ids[0], 'Ann'],
    ['Rival', ids[1], 'Bob'],
  ]);
  expect([bob.root.matches, bob.root.phase]).toEqual([3, 'Resting']);
  expect(bob.root.$timers.map(({ deadline }) => deadline)).toEqual([60_000]);

  clock.increment(40_000);
  await until(() => expect(bob.root.phase).toEqual({ Racing: 'Late' }));
  expect(await bob.world.send(bob.root, 'take', { count: 1 })).toMatchObject({ ok: true });
  expect(await ann.world.send(ann.root, 'take', { count: 2 })).toMatchObject({ ok: true });
  await until(() => expect(bob.root.phase).toBe('Over'));
  expect(bob.root.winners.map(({ name }) => name)).toEqual(['Ann']);
  expect(host.troubles).toEqual([]);
});

test('a room that would lose data is left as it is, until there is a function', async () => {
  const { host, clock, comeBack } = await midGame();
  const before = rowsOf(host, 'rooms', 'entries', 'originals');
  await host.start(lossy);
  await expect(comeBack(lossy)).rejects.toMatchObject({
    code: 'unavailable',
    message: 'This room does not fit this version of the game',
  });
  expect(host.troubles[0].message).toContain('The motto of 2 objects such as Player#');
  clock.increment(400 * 24 * 3600_000);
  await expect(comeBack(lossy)).rejects.toMatchObject({ code: 'unavailable' });
  await host.stop();
  expect(rowsOf(host, 'rooms', 'entries', 'originals')).toEqual(before);
});

test('a function opens it and keeps the original, and an older server then leaves it alone', async () => {
  const { host, comeBack } = await midGame({ acceptLosses: true });
  await host.start(mended);
  const ann = await comeBack(mended);
  expect([ann.root.sticks, host.troubles]).toEqual([3, []]);
  ann.close();
  await host.stop();
  const after = rowsOf(host, 'rooms', 'entries', 'originals');
  expect(after[2]).toMatchObject([{ text: expect.stringContaining('"motto":"Onward"') }]);

  await host.start(nim);
  await expect(comeBack(nim)).rejects.toMatchObject({ code: 'unavailable' });
  expect(host.troubles[0].message).toContain('from a later version of the model');
  await host.stop();
  expect(rowsOf(host, 'rooms', 'entries', 'originals')).toEqual(after);
});

test("a function may be the server's option", async () => {
  const game = migration('once', (data) => data.all('Player').forEach((one) => one.drop('motto')));
  const { host, comeBack } = await midGame({ migrate: { game } });
  await host.start(lossy);
  expect([(await comeBack(lossy)).root.sticks, host.troubles]).toEqual([3, []]);
});
