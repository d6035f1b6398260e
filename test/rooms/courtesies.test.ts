// A model says which of its events computer players leave to people.

import { randomBot } from 'ruleloom/bots';
import { expect, test, vi } from 'vitest';
import { build } from '../support/models.js';
import { nim } from './models.js';
import { startRooms } from './unplugged.js';

// Here `resign` is a move, and `fold` is not.
const game = await build(
  `${nim()}
  class Nim {
    phase.Playing { fold by toMove / { style++; }; }
    protected List<String> courtesies() {
      if (size == 13) throw new Error('Unlucky');
      return ['fold', 'cheer'];
    }
  }`,
  { typeCheck: false },
);

async function computerToMove(settings) {
  const player = vi.fn(() => null);
  const rooms = await startRooms({ nim: game }, { computers: { nim: player } });
  const ann = await rooms.host('nim', settings);
  await ann.send('addComputer', { strength: 'Easy' });
  await rooms.pass(2);
  await ann.send('ready');
  await ann.send('startNow');
  await ann.send('take', { count: 1 });
  await rooms.pass(2);
  const offered = player.mock.calls.map(([{ options }]) => options.map(({ event }) => event));
  return { ann, offered, troubles: rooms.troubles };
}

test("a seat's options lack the game's courtesies, and still the lobby's", async () => {
  const { offered, troubles } = await computerToMove();
  expect(offered).toEqual([['restyle'], ['take', 'take', 'take', 'resign']]);
  expect(troubles).toEqual([]);
});

test('a list that throws is reported, and the room goes on', async () => {
  const { ann, offered, troubles } = await computerToMove({ size: 13 });
  expect([offered, ann.root.turns]).toEqual([[], 1]);
  expect(troubles[0]).toContain('cannot tell its moves from courtesies: Unlucky');
});

test('a bot takes no courtesy for a move, though only the player to move can send it', async () => {
  const world = game.createWorld({ seed: 1 });
  const room = world.create(game.Nim);
  for (const name of ['Ann', 'Bob']) room.join(name);
  for (const player of room.players) world.as(player, () => room.ready());
  world.as(room.host, () => room.startNow());
  const bot = randomBot(game.model);
  for (let seed = 0; seed < 20; seed++)
    expect((await bot.choose(room, room.toMove, { seed })).event).toBe('take');
  world.dispose();
});
