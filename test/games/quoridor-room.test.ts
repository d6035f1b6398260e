// Quoridor through its lobby.

import { expect, test } from 'vitest';
import { SimulatedClock } from 'xstate';
import { play } from '../../games/quoridor/notation.js';
import { createWorld, QuoridorRoom, restoreWorld } from '../../generated/quoridor/index.js';

function underWay() {
  const clock = new SimulatedClock();
  const world = createWorld({ clock });
  const room = world.create(QuoridorRoom);
  const send = (player, event) => world.as(player, () => room[event]());
  for (const name of ['Ann', 'Gone', 'Bo']) {
    room.join(name);
    if (name === 'Gone') room.leave(room.players[1]);
  }
  for (const player of room.players) send(player, 'ready');
  clock.increment(3000);
  for (const move of ['e2', 'e3h']) play(room.game, move);
  const [ann, bo] = room.players;
  return { clock, world, room, send, ann, bo };
}

test('whoever joined first plays White, and only in turn', () => {
  const { world, room, ann, bo } = underWay();
  expect([ann.pawn.color, bo.pawn.color]).toEqual(['White', 'Black']);
  expect(() => world.as(bo, () => play(room.game, 'e3'))).toThrow('It is not your turn');
});

test('a player who leaves in play resigns, and a newcomer takes their place', () => {
  const { clock, room, send, ann, bo } = underWay();
  room.leave(bo);
  expect([room.phase, room.game.result, room.winners]).toEqual(['Over', 'Resignation', [ann]]);
  send(ann, 'rematch');
  room.join('Cy');
  send(room.players[1], 'ready');
  clock.increment(3000);
  expect(room.game.players.map(({ name, stock }) => [name, stock.length])).toEqual([
    ['Ann', 10],
    ['Cy', 10],
  ]);
  expect(room.game.moves).toEqual([]);
});

test('a room in play is restored whole', () => {
  const { world } = underWay();
  const [room] = restoreWorld(world.snapshot()).all(QuoridorRoom);
  expect([room.phase, room.game.toMove.name]).toEqual(['Playing', 'Ann']);
});
