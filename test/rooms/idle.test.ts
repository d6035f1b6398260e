// Rooms that nobody is in leave memory, and lose nothing by it.

import { describe, expect, test, vi } from 'vitest';
import { foldLog } from '../../rooms/server/store/format.js';
import { build } from '../support/models.js';
import { PARLOUR, PORCH } from './models.js';
import { startRooms } from './unplugged.js';

const load = (source) => build(source, { typeCheck: false });
const parlour = await load(PARLOUR);

const rootIn = async (rooms, code) =>
  foldLog(await rooms.store.load(code)).world.entities[0].values;

describe('an idle room', () => {
  test('leaves memory a minute after its last guest, is still listed, and opens again', async () => {
    const rooms = await startRooms({ parlour });
    const ann = await rooms.host('parlour', { isPublic: true });
    await ann.send('add', { amount: 3 });
    await rooms.pass(200);
    await ann.drop();
    await rooms.pass(50);
    expect(rooms.isInMemory(ann.code)).toBe(true);
    await rooms.pass(20);
    expect(await rooms.list()).toMatchObject([{ code: ann.code, players: 1 }]);
    expect(rooms.isInMemory(ann.code)).toBe(false);
    const { root, me } = await rooms.enter(ann.code, { playerId: ann.playerId });
    expect([root.pot, me.name, rooms.troubles]).toEqual([3, 'Ann', []]);
  });

  test('is back in time for its timer', async () => {
    const rooms = await startRooms({ parlour });
    const ann = await rooms.host('parlour', { roundSeconds: 303 });
    await ann.send('start');
    await ann.drop();
    await rooms.pass(200);
    expect(rooms.isInMemory(ann.code)).toBe(false);
    await rooms.pass(102);
    expect((await rootIn(rooms, ann.code)).history).toBe('');
    await rooms.pass(1);
    expect((await rootIn(rooms, ann.code)).history).toBe('late ');
    await rooms.pass(30);
    expect((await rootIn(rooms, ann.code)).history).toBe('late over ');
    expect(rooms.isInMemory(ann.code)).toBe(false);
  });

  test('is as punctual if visitors find it, and are turned away before it is opened', async () => {
    const rooms = await startRooms({ parlour });
    const ann = await rooms.host('parlour', { roundSeconds: 303 });
    await ann.send('start');
    await ann.drop();
    await rooms.pass(100);
    for (let visit = 0; visit < 7; visit++) {
      await rooms.find(ann.code);
      await rooms.pass(29);
    }
    expect((await rootIn(rooms, ann.code)).history).toBe('late ');
  });

  test('leaves memory after such a visitor, too', async () => {
    const rooms = await startRooms({ parlour });
    const { code } = await rooms.find(await rooms.create('parlour'));
    await rooms.pass(70);
    expect(rooms.isInMemory(code)).toBe(false);
  });

  test('has its first timer fired, although nobody ever came', async () => {
    const porch = await load(PORCH.replace('shut by callers -> Shut;', 'after(2) -> Shut;'));
    const rooms = await startRooms({ porch });
    const code = await rooms.create('porch');
    await rooms.pass(2);
    expect((await rootIn(rooms, code)).door).toBe('Shut');
  });

  test('stays while an activity runs', async () => {
    const busy = 'Shut { do { await new Promise(() => {}); } }';
    const rooms = await startRooms({ porch: await load(PORCH.replace('Shut {}', busy)) });
    const ann = await rooms.host('porch');
    await ann.send('shut');
    await ann.drop();
    await rooms.pass(100);
    expect(rooms.isInMemory(ann.code)).toBe(true);
  });

  test('is not read when the server starts, unlike one that had players', async () => {
    const rooms = await startRooms({ parlour });
    const [idle, busy] = [await rooms.host('parlour'), await rooms.host('parlour')];
    await idle.drop();
    await rooms.create('parlour');
    const read = vi.spyOn(rooms.store, 'load');
    await rooms.open();
    expect([read.mock.calls, rooms.isInMemory(busy.code)]).toEqual([[[busy.code]], false]);
  });

  test('that is damaged is reported once, unlisted, and never deleted to make way', async () => {
    const rooms = await startRooms({ parlour }, { limits: { rooms: 1 } });
    const code = await rooms.create('parlour', { isPublic: true });
    const entry = { sequence: 1, text: '{', time: 0, wakeAt: 0, listedPlayers: 0 };
    await rooms.store.append(code, entry);
    await rooms.pass(30);
    expect((await rooms.describe(code)).reason).toBe('This room is damaged');
    rooms.clock.increment(30 * 24 * 3600_000);
    await expect(rooms.create('parlour')).rejects.toThrow('as many rooms');
    expect([await rooms.list(), rooms.troubles.length]).toEqual([[], 1]);
  });
});
