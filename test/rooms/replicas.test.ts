// Whatever is played, lost or restarted, each replica equals its player's view after every step.

import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { SimulatedClock } from 'xstate';
import { Projection } from '../../runtime/view/projection.js';
import { build } from '../support/models.js';
import { startHost, until } from './hosting.js';
import { PARLOUR } from './models.js';

const parlour = await build(PARLOUR, { typeCheck: false });

const FAULTS = { none: 20, cut: 2, restart: 1, store: 1, time: 1 };
const turn = fc.record({
  player: fc.nat(2),
  choice: fc.nat(1000),
  fault: fc.constantFrom(
    ...Object.entries(FAULTS).flatMap(([name, weight]) => Array(weight).fill(name)),
  ),
});

/** All that can be read through a world's entities, as a program would read it. */
function readingOf(world) {
  const plain = (value) => (Array.isArray(value) ? value.map(plain) : (value?.$id ?? value));
  const members = {
    Parlour: ['pot', 'history', 'phase', 'toMove', 'guests'],
    Guest: ['name', 'online', 'secret', 'cards'],
    Card: ['value', 'isShown', 'owner'],
  };
  return Object.entries(members).flatMap(([name, keys]) =>
    world.all(parlour[name]).map((entity) => ({
      id: entity.$id,
      values: keys.map((key) => plain(entity[key])),
      options: world
        .options(entity)
        .map(({ event, args }) => [event, Object.values(args).map(plain)]),
    })),
  );
}

/** From the database alone, so that it shares nothing with the running room. */
async function storedReadings(host, code) {
  const stored = await host.stored(code);
  const world = parlour.restoreWorld(stored.world, { clock: new SimulatedClock() });
  return stored.seats.map(({ player, aliases }) =>
    readingOf(parlour.restoreWorld(new Projection(world, world.get(player), aliases).view)),
  );
}

function movesOf({ world, root, me }, choice) {
  const listed = [root, me].flatMap((entity) =>
    world
      .options(entity)
      .filter(({ open }) => !open)
      .map(({ event, args }) => [entity, event, args]),
  );
  return [
    ...listed.filter(([, event]) => !['expel', 'demolish'].includes(event)),
    [root, 'add', { amount: 1 }],
    [root, 'add', { amount: 1 }],
    [me, 'confide', { text: `secret ${choice}` }],
    [root, 'pass', {}],
  ];
}

test.each([1, 2, 3])('seed %i', async (seed) => {
  const clock = new SimulatedClock();
  const host = await startHost(parlour, { clock });
  const rooms = await host.seat(['Ann', 'Bob', 'Cy']);
  let added = 0;
  for (const { player, choice, fault } of fc.sample(turn, { seed, numRuns: 50, unbiased: true })) {
    const moves = movesOf(rooms[player], choice);
    const [entity, event, args] = moves[choice % moves.length];
    if (fault === 'store') vi.spyOn(host.store, 'append').mockRejectedValueOnce(new Error('full'));
    if (fault === 'time') clock.increment(35_000);
    const sent = rooms[player].world.send(entity, event, args);
    // The move is caught on its way out, in the room, or on its way back.
    for (let tick = choice % 4; tick > 0; tick--) await new Promise(setImmediate);
    if (fault === 'cut') host.wire.cut();
    if (fault === 'restart') await host.restart();
    if ((await sent).ok && event === 'add') added++;
    await until(async () => {
      expect(rooms.map(({ connection }) => connection)).toEqual(['online', 'online', 'online']);
      expect(rooms.map(({ world }) => readingOf(world))).toEqual(
        await storedReadings(host, rooms[0].code),
      );
    });
    expect(rooms[0].root.pot).toBe(added);
  }
  expect(added).toBeGreaterThan(0);
  expect(host.troubles.filter(({ error }) => error?.message !== 'full')).toEqual([]);
});
