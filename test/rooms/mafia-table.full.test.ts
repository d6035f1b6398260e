// A room with secrets and many computers, in which the one person only watches.

import { expect, test } from 'vitest';
import { computerPlayer } from '../../games/mafia/computer.js';
import * as mafia from '../../generated/mafia/index.js';
import { startRooms } from './unplugged.js';

test('computers take their seats at Mafia and play it out, through a restart', async () => {
  const rooms = await startRooms({ mafia }, { computers: { mafia: computerPlayer } });
  let ann = await rooms.host('mafia');
  for (let count = 0; count < 5; count++) await ann.send('addComputer', { strength: 'Medium' });
  await rooms.pass(5);
  await ann.send('playAs', { name: 'Miss Ann', occupation: 'Baker', description: 'Floury' });
  await ann.send('takeSeat', ann.world.options(ann.root, { event: 'takeSeat' })[0].args);
  await ann.send('ready');
  await rooms.pass(20);
  expect(ann.root.$isIn('phase', 'Playing')).toBe(true);

  await rooms.open();
  ann = await rooms.enter(ann.code, { playerId: ann.playerId });
  let hasVoted = false;
  for (let second = 0; second < 20_000 && ann.root.phase !== 'Over'; second++) {
    await rooms.pass(1);
    hasVoted ||= ann.root.players.some(({ vote }) => vote);
  }
  expect([ann.root.phase, hasVoted, rooms.troubles]).toEqual(['Over', true, []]);
});
