// The databases that releases have written. No fixture is ever rewritten.

import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { listRooms } from 'ruleloom/client';
import { describe, expect, test } from 'vitest';
import { SimulatedClock } from 'xstate';
import * as checkers from '../../generated/checkers/index.js';
import * as quoridor from '../../generated/quoridor/index.js';
import { build } from '../support/models.js';
import { lacksPostgres, query } from '../support/postgres.js';
import { startHost, temporaryFolder } from './hosting.js';
import { PARLOUR } from './models.js';
import { usePostgres } from './processes.js';
import { startRooms } from './unplugged.js';

const fixture = (name) => join(import.meta.dirname, 'fixtures', name);

const parlour = await build(PARLOUR, { typeCheck: false });

async function expectWhole(name, database) {
  const stored = JSON.parse(readFileSync(fixture(`${name}.json`), 'utf8'));
  const { code, playerId, now, cards, listed = [] } = stored;
  const clock = new SimulatedClock();
  clock.set(now + 65_000);
  const host = await startHost(parlour, { database, clock });
  expect((await host.stored(code)).world.entities[0].values.history).toBe('late ');
  expect((await listRooms({ url: host.url })).map((room) => room.code)).toEqual([listed].flat());
  const { root, me } = await host.join(code, undefined, { playerId });
  expect([root.pot, root.seats, root.phase, root.toMove.name]).toEqual([7, 3, 'Cooling', 'Bob']);
  expect(root.guests.map(({ name, secret, online }) => [name, secret, online])).toEqual([
    ['Ann', 'swordfish', true],
    ['Bob', undefined, false],
  ]);
  expect(me.cards.map(({ $id, value }) => [$id, value])).toEqual(cards);
  expect(host.troubles).toEqual([]);
}

test.each(['format-1', 'format-2'])('the SQLite file %s opens whole', async (name) => {
  const database = join(temporaryFolder(), 'rooms.db');
  copyFileSync(fixture(`${name}.db`), database);
  await expectWhole(name, database);
});

describe.skipIf(lacksPostgres)('PostgreSQL', () => {
  const postgres = usePostgres();
  test('opens a dump of its first format whole', async () => {
    const database = await postgres.database();
    await query(database, readFileSync(fixture('postgres-1.sql'), 'utf8'));
    await expectWhole('postgres-1', database);
  });
});

test('rooms from before computer players open whole, play on, and can seat one', async () => {
  const database = join(temporaryFolder(), 'rooms.db');
  copyFileSync(fixture('lobbies-1.db'), database);
  const stored = JSON.parse(readFileSync(fixture('lobbies-1.json'), 'utf8'));
  const rooms = await startRooms({ checkers, quoridor }, { database });
  rooms.clock.set(stored.now);
  await rooms.open();

  const found = [];
  for (const { code, stage, playerIds } of stored.rooms) {
    const { world, root, send } = await rooms.enter(code, { playerId: playerIds[0] });
    if (stage === 'Waiting') await send('addComputer', { strength: 'Easy' });
    if (stage === 'Playing') {
      const { event, args } = world.options(root.game).find((one) => /^move/.test(one.event));
      await send(event, args, root.game);
    }
    const names = (players) => players.map(({ name }) => name).join();
    const { phase, players, playedByServer, game, winners } = root;
    found.push([phase, names(players), names(playedByServer), game?.moves.length, names(winners)]);
  }
  const ofEachGame = [
    [{ Lobby: 'Waiting' }, 'Ann,Computer', 'Computer', undefined, ''],
    ['Playing', 'Ann,Bob', '', 3, ''],
    ['Over', 'Ann,Bob', '', 2, 'Ann'],
  ];
  expect(found).toEqual([...ofEachGame, ...ofEachGame]);
  expect(rooms.troubles).toEqual([]);
});
