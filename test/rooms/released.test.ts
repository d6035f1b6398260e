// The rooms of Quoridor and checkers that the first release stored. The fixture is never rewritten.

import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import * as checkers from '../../generated/checkers/index.js';
import * as quoridor from '../../generated/quoridor/index.js';
import { temporaryFolder } from './hosting.js';
import { startRooms } from './unplugged.js';

const fixture = (name) => join(import.meta.dirname, 'fixtures', name);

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
