// A server with more moves waiting than it can take at once still attends to everybody.

import { setImmediate as nextLap } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { TURNS_PER_LAP } from '../../rooms/server/rota.js';
import { build } from '../support/models.js';
import { PARLOUR } from './models.js';
import { startRooms } from './unplugged.js';

const parlour = await build(PARLOUR, { typeCheck: false });
const CROWD = 4 * TURNS_PER_LAP;

async function crowd(rooms) {
  const hosts = await Promise.all(Array.from({ length: CROWD }, () => rooms.host('parlour')));
  await rooms.pass(0);
  return hosts;
}

test('the event loop comes round, and can accept a connection, while moves wait', async () => {
  const hosts = await crowd(await startRooms({ parlour }));
  let answered = 0;
  // A refused move waits for no disk, so nothing else makes it yield.
  const moves = hosts.map((ann) => ann.send('add', { amount: 0 }).catch(() => answered++));
  const counts = [];
  while (answered < CROWD) counts.push(await nextLap().then(() => answered));
  await Promise.all(moves);
  expect(counts.length).toBeGreaterThanOrEqual(3);
});

test('a room with many moves waiting does not hold up another', async () => {
  const rooms = await startRooms({ parlour });
  const [talkative, quiet] = [await rooms.host('parlour'), await rooms.host('parlour')];
  let answered = 0;
  const chatter = Array.from({ length: CROWD }, () =>
    talkative.send('add', { amount: 0 }).catch(() => answered++),
  );
  await nextLap();
  await expect(quiet.send('add', { amount: 0 })).rejects.toThrow('Add something');
  expect(answered).toBeLessThan(CROWD);
  await Promise.all(chatter);
});

test('moves that are waiting when the server stops are stored, in order', async () => {
  const rooms = await startRooms({ parlour });
  const hosts = await crowd(rooms);
  const moves = hosts.flatMap((ann) =>
    ['first', 'last'].map((text) => ann.send('confide', { text }, ann.me)),
  );
  await rooms.open();
  await Promise.all(moves);
  const back = await Promise.all(
    hosts.map(({ code, playerId }) => rooms.enter(code, { playerId })),
  );
  expect(back.map(({ me }) => me.secret)).toEqual(Array(CROWD).fill('last'));
});
