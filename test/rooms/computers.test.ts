// Computer players in a room: their seats, their turns, what they know, and their failures.

import { createRoomServer } from 'ruleloom/server';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { foldLog } from '../../rooms/server/store/format.js';
import { build } from '../support/models.js';
import { startHost, until } from './hosting.js';
import { nim, PORCH } from './models.js';
import { startRooms } from './unplugged.js';

const open = await build(nim(), { typeCheck: false });
const secret = await build(nim('Integer card visible [$viewer == this] = 7;'), {
  typeCheck: false,
});

const takes = (count) => vi.fn(({ root }) => ({ entity: root, event: 'take', args: { count } }));

/** A player that answers only when the test does, through `asked`. */
function slow() {
  const asked = [];
  const player = (turn) => new Promise((answer) => asked.push({ ...turn, answer }));
  return { asked, player };
}

/** Ann has taken one stone, and the computer is to move. */
async function begin(rooms, settings, strength = 'Hard') {
  const ann = await rooms.host('nim', settings);
  await ann.send('addComputer', { strength });
  await ann.send('ready');
  await ann.send('startNow');
  await ann.send('take', { count: 1 });
  return ann;
}

async function against(player, { model = open, limits, settings } = {}) {
  const rooms = await startRooms({ nim: model }, { computers: { nim: player }, limits });
  return { rooms, ann: await begin(rooms, settings) };
}

describe('the lobby', () => {
  const names = ({ root }) => root.players.map(({ name }) => name);

  test('lets the host alone seat computers, under free names, and remove them', async () => {
    const rooms = await startRooms({ nim: open });
    const ann = await rooms.host('nim');
    const namesake = await rooms.enter(ann.code, { name: 'computer' });
    await expect(namesake.send('addComputer', { strength: 'Easy' })).rejects.toThrow('the host');
    await ann.send('addComputer', { strength: 'Easy' });
    const computer = ann.root.players[2];
    expect([computer.name, computer.strength, computer.isReady]).toEqual([
      'Computer 2',
      'Easy',
      true,
    ]);
    expect(await rooms.describe(ann.code)).toMatchObject({
      players: 3,
      reason: 'This room is full',
    });
    await expect(ann.send('addComputer', { strength: 'Easy' })).rejects.toThrow('is full');
    await ann.send('dismiss', { player: computer });
    expect(names(ann)).toEqual(['Ann', 'computer']);
  });

  test('has a person for its host, and starts no game without one', async () => {
    const rooms = await startRooms({ nim: open });
    const ann = await rooms.host('nim');
    for (const strength of ['Easy', 'Hard']) await ann.send('addComputer', { strength });
    await ann.drop();
    await rooms.pass(70);
    const bob = await rooms.enter(ann.code, { name: 'Bob' });
    expect([bob.root.host.name, bob.root.phase]).toEqual(['Bob', { Lobby: 'Waiting' }]);
    await bob.quit();
    expect(names(await rooms.enter(ann.code, { name: 'Cy' }))).toEqual(['Cy']);
  });

  test('has a rematch as soon as the person asks', async () => {
    const { rooms, ann } = await against(takes(3), { settings: { size: 4 } });
    await rooms.pass(10);
    expect([ann.root.phase, ann.root.winner.name]).toEqual(['Over', 'Computer']);
    await ann.send('rematch');
    await rooms.pass(3);
    expect([ann.root.phase, names(ann)]).toEqual(['Playing', ['Ann', 'Computer']]);
  });

  test('loses its computers when the last person leaves a game', async () => {
    const { rooms, ann } = await against(takes(1));
    await ann.quit();
    const { entities } = foldLog(await rooms.store.load(ann.code)).world;
    expect(entities.slice(1).map(({ values }) => values.attendance)).toEqual(['Left', 'Left']);
  });
});

describe('a computer', () => {
  test('is asked only on its turn, after a pause, and is not offered to resign', async () => {
    const player = takes(2);
    const { rooms, ann } = await against(player);
    rooms.clock.increment(499);
    await rooms.pass(0);
    expect(player).not.toHaveBeenCalled();
    await rooms.pass(10);
    expect([ann.root.stones, player.mock.calls.length, rooms.troubles]).toEqual([7, 1, []]);
    const [{ me, strength, options }] = player.mock.calls[0];
    expect([me.name, strength]).toEqual(['Computer', 'Hard']);
    expect(options.map(({ event, args }) => event + args.count)).toEqual([
      'take1',
      'take2',
      'take3',
    ]);
  });

  test('knows no secret but its own', async () => {
    const player = takes(1);
    const { rooms, ann } = await against(player, { model: secret });
    await rooms.pass(1);
    const [{ world, root }] = player.mock.calls[0];
    expect([world.isView, root.players.map(({ card }) => card)]).toEqual([true, [undefined, 7]]);
    expect(ann.root.stones).toBe(8);
  });

  test('may change its copy of an open game, which has other chance than the room', async () => {
    let seed;
    const { rooms, ann } = await against(({ world, root, options }) => {
      seed = world.snapshot().chance.seed;
      root.take(3);
      return options[0];
    });
    await rooms.pass(1);
    expect([ann.root.stones, rooms.troubles]).toEqual([8, []]);
    expect(seed).not.toBe(foldLog(await rooms.store.load(ann.code)).world.chance.seed);
  });

  test('can pass until its view changes, wait, and make several moves', async () => {
    const player = vi.fn(() => null);
    const rooms = await startRooms({ nim: open }, { computers: { nim: player } });
    const ann = await rooms.host('nim');
    await ann.send('addComputer', { strength: 'Easy' });
    await rooms.pass(20);
    expect(player).toHaveBeenCalledTimes(1);
    player.mockReturnValueOnce({ wait: 5000 });
    player.mockImplementationOnce(({ options }) => Array(3).fill(options[0]));
    await ann.send('restyle');
    await rooms.pass(5);
    expect(ann.root.style).toBe(1);
    await rooms.pass(1);
    expect(ann.root.style).toBe(4);
  });

  test('starts again when the position changes, and its stale answer is dropped', async () => {
    const { asked, player } = slow();
    const { rooms, ann } = await against(player);
    await rooms.pass(1);
    await ann.send('cheer');
    await rooms.pass(0);
    expect(asked.map(({ signal }) => signal.aborted)).toEqual([true, false]);
    asked[0].answer(asked[0].options[0]);
    asked[1].answer(asked[1].options[2]);
    await rooms.pass(0);
    expect([ann.root.stones, rooms.troubles]).toEqual([6, []]);
  });

  test('loses to a move that is ahead of its answer in the queue', async () => {
    const { asked, player } = slow();
    const { rooms, ann } = await against(player);
    await rooms.pass(1);
    const cheered = ann.send('cheer');
    asked[0].answer(asked[0].options[0]);
    await cheered;
    await rooms.pass(0);
    expect([ann.root.stones, asked.length, rooms.troubles]).toEqual([9, 2, []]);
  });

  test('rests while nobody is there, and carries on after a restart', async () => {
    const { asked, player } = slow();
    const { rooms, ann } = await against(player);
    const { code, playerId } = ann;
    await rooms.pass(1);
    await rooms.open();
    await rooms.pass(10);
    expect(asked.map(({ signal }) => signal.aborted)).toEqual([true]);
    const back = await rooms.enter(code, { playerId });
    await rooms.pass(1);
    asked[1].answer(asked[1].options[1]);
    await rooms.pass(0);
    await rooms.open();
    expect([back.root.stones, (await rooms.enter(code, { playerId })).root.stones]).toEqual([7, 7]);
  });

  test('moves again if its move could not be stored', async () => {
    const { rooms, ann } = await against(takes(2));
    vi.spyOn(rooms.store, 'append').mockRejectedValueOnce(new Error('disk full'));
    await rooms.pass(1);
    expect(ann.root.stones).toBe(9);
    await rooms.pass(3);
    expect([ann.root.stones, rooms.troubles]).toEqual([7, [expect.stringContaining('disk full')]]);
  });

  test('waits its turn when too many think', async () => {
    const { asked, player } = slow();
    const { rooms } = await against(player, { limits: { computersThinking: 2 } });
    await rooms.pass(1);
    const others = [];
    for (const size of [20, 30, 40]) {
      others.push(await begin(rooms, { size }));
      await rooms.pass(1);
    }
    const sizes = () => asked.map(({ root }) => root.size);
    await others[1].drop();
    await rooms.pass(1);
    expect(sizes()).toEqual([10, 20]);
    asked[1].answer(null);
    await rooms.pass(0);
    expect(sizes()).toEqual([10, 20, 40]);
  });
});

describe('a computer that fails', () => {
  const stranger = open.createWorld().create(open.Nim);
  test.each([
    ['throws', () => JSON.parse('{'), 'JSON'],
    ['rejects', () => Promise.reject(new Error('no idea')), 'no idea'],
    ['hangs', () => new Promise(() => {}), 'no answer in 30 seconds'],
    ['is refused', takes(9), 'take was refused'],
    ['gives no move', () => 'take', 'A move is { entity, event, args }'],
    ['uses another world', () => ({ entity: stranger, event: 'take' }), 'not of the world'],
    ['acts as the server', ({ root }) => ({ entity: root, event: 'join' }), 'Only the server'],
    ['floods', ({ options }) => Array(101).fill(options[0]), 'at most 100'],
  ])('because it %s is reported, and moves at random', async (_, player, reason) => {
    const { rooms, ann } = await against(player);
    await rooms.pass(60);
    expect([ann.root.turns, rooms.troubles]).toEqual([2, [expect.stringContaining(reason)]]);
  });

  test('three times in a row is left alone for five minutes', async () => {
    const player = takes(9);
    const { rooms, ann } = await against(player, { settings: { size: 100 } });
    for (const seconds of [1, 1, 1, 1, 300]) {
      await rooms.pass(seconds);
      await ann.send('take', { count: 1 });
    }
    expect([player.mock.calls.length, rooms.troubles.length]).toEqual([3, 3]);
    await rooms.pass(1);
    expect(player).toHaveBeenCalledTimes(4);
  });
});

describe('a game with no function of its own', () => {
  test.each([
    ['open', open],
    ['secret', secret],
  ])('leaves the settings of an %s game alone', async (_, model) => {
    const rooms = await startRooms({ nim: model });
    const ann = await rooms.host('nim');
    await ann.send('addComputer', { strength: 'Easy' });
    await rooms.pass(10);
    expect([ann.root.style, rooms.troubles]).toEqual([0, []]);
  });

  test('searches where nothing is hidden', async () => {
    const rooms = await startRooms({ nim: open });
    // The search is timed, so its time is made to pass by the moves that it tries.
    let now = 0;
    const spy = vi.spyOn(performance, 'now').mockImplementation(() => ++now);
    onTestFinished(() => spy.mockRestore());
    for (const size of [4, 6, 7]) {
      const ann = await begin(rooms, { size }, 'Hard');
      await rooms.pass(1);
      await until(() => expect(ann.root.turns).toBe(2));
      expect([ann.root.stones % 4, rooms.troubles]).toEqual([0, []]);
    }
  });

  test('moves at random where there are secrets', async () => {
    const { rooms, ann } = await against(undefined, { model: secret });
    await rooms.pass(5);
    expect([ann.root.turns, rooms.troubles]).toEqual([2, []]);
  });
});

describe('a server', () => {
  test('has its computer answer a move over a socket', async () => {
    const host = await startHost(open, { computers: { game: takes(2) } });
    const [{ world, root }] = await host.seat(['Ann']);
    await world.send(root, 'addComputer', { strength: 'Easy' });
    for (const event of ['ready', 'startNow']) await world.send(root, event);
    await world.send(root, 'take', { count: 1 });
    await until(() => expect(root.stones).toBe(7));
  });

  test('does not start with a computer player that could never be asked', async () => {
    const games = { nim: open, porch: await build(PORCH, { typeCheck: false }) };
    const start = (computers) => () => createRoomServer({ games, computers, database: ':memory:' });
    expect(start({ nym: takes(1) })).toThrow('of nym cannot be used: there is no such game');
    expect(start({ nim: {} })).toThrow('expected a function');
    expect(start({ porch: takes(1) })).toThrow('Porch has no playedByServer');
  });
});
