// When a room is deleted although its model goes on.

import { describe, expect, test } from 'vitest';
import { limitsOf } from '../../rooms/server/limits.js';
import { build } from '../support/models.js';
import { PARLOUR } from './models.js';
import { startRooms } from './unplugged.js';

const parlour = await build(PARLOUR, { typeCheck: false });

const DAY = 24 * 3600_000;

const codesIn = async ({ store }) => (await store.list()).map(({ code }) => code).sort();

async function passDays(rooms, days) {
  rooms.clock.increment(days * DAY);
  await rooms.pass(1);
}

/** Gives their codes, the oldest first. */
async function abandon(rooms, count) {
  const codes = [];
  while (codes.length < count) {
    codes.push(await rooms.create('parlour'));
    await rooms.pass(1);
  }
  await passDays(rooms, 8);
  return codes;
}

describe('idleDays', () => {
  test('deletes the rooms that have been still for so long, and have nobody in them', async () => {
    const rooms = await startRooms({ parlour }, { limits: { idleDays: 3 } });
    const [stays, goes, returns] = await Promise.all([1, 2, 3].map(() => rooms.host('parlour')));
    const damaged = await rooms.create('parlour');
    const entry = { sequence: 1, text: '{', time: 0, wakeAt: null, listedPlayers: null };
    await rooms.store.append(damaged, entry);
    await Promise.all([goes.drop(), returns.drop()]);
    await passDays(rooms, 2.9);
    expect(await codesIn(rooms)).toHaveLength(4);
    await (await rooms.enter(returns.code, { playerId: returns.playerId })).drop();
    await passDays(rooms, 0.2);
    expect(await codesIn(rooms)).toEqual([stays.code, returns.code, damaged].sort());
    await passDays(rooms, 3);
    expect(await codesIn(rooms)).toEqual([stays.code, damaged].sort());
  });

  test('spares a room that has changed since it was found to be still', async () => {
    const rooms = await startRooms({ parlour }, { limits: { idleDays: 3 } });
    const ann = await rooms.host('parlour');
    await ann.drop();
    const still = rooms.store.still.bind(rooms.store);
    rooms.store.still = async (time) => {
      const codes = await still(time);
      await (await rooms.enter(ann.code, { playerId: ann.playerId })).drop();
      return codes;
    };
    await passDays(rooms, 4);
    expect(await codesIn(rooms)).toEqual([ann.code]);
  });

  test('cannot be 0, which could be meant as never', () => {
    expect(() => limitsOf({ idleDays: 0 })).toThrow('above 0, or Infinity');
  });

  test('keeps them for ever unless it is set', async () => {
    const rooms = await startRooms({ parlour });
    const code = await rooms.create('parlour');
    await passDays(rooms, 10_000);
    expect(await codesIn(rooms)).toEqual([code]);
  });
});

describe('a server that has more rooms than its limit', () => {
  test('deletes only the oldest for a new one', async () => {
    const rooms = await startRooms({ parlour });
    const [, ...younger] = await abandon(rooms, 4);
    rooms.limits.rooms = 2;
    const code = await rooms.create('parlour');
    expect(await codesIn(rooms)).toEqual([...younger, code].sort());
  });

  test('deletes none if it is to take none', async () => {
    const rooms = await startRooms({ parlour });
    const codes = await abandon(rooms, 2);
    rooms.limits.rooms = 0;
    await expect(rooms.create('parlour')).rejects.toThrow('as many rooms');
    expect(await codesIn(rooms)).toEqual(codes.sort());
  });
});
