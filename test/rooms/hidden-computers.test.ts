// Computer players in a room whose cards are hidden.

import { expect, onTestFinished, test, vi } from 'vitest';
import { noteOnComputers } from '../../cli/serve/computers.js';
import { build } from '../support/models.js';
import { until } from './hosting.js';
import { startRooms } from './unplugged.js';

// The computer holds 1 to 5, and Ann has the 6, so that its 5 loses. Nearly all else that she could
// have is a 4, which only the 5 beats.
const highCard = (marker) => `
  use lib:computers.ump;
  use lib:shuffled.ump;
  class Card { ${marker} visible [$viewer == holder]; immutable Integer rank; }
  class Player { isA Guest, MaybeComputer; name; 0..1 holder -- * Card hand; }
  class HighCard {
    isA Room, LobbyWithComputers;
    Integer minPlayers = { 2 }
    Integer maxPlayers = { 2 }
    Integer played = 0;
    0..1 -> * Player winners;
    Boolean isOver = { winners.length > 0 }
    phase.Playing {
      play(Card card in players[1]!.hand) by players[1] / {
        played = card.rank;
        winners = [players[played > players[0]!.hand[0]!.rank ? 1 : 0]!];
      };
    }
    protected void beginGame() {
      for (const rank of [1, 2, 3, 4, 5]) $world.create(Card, { rank, holder: players[1] });
      $world.create(Card, { rank: 6, holder: players[0] });
      for (let count = 0; count < 6; count++) $world.create(Card, { rank: 4 });
    }
  }`;
const [shuffled, unmarked] = await Promise.all(
  ['isA Shuffled;', ''].map((marker) => build(highCard(marker), { typeCheck: false })),
);

async function begin(game, player) {
  const rooms = await startRooms({ game }, { computers: { game: player } });
  const ann = await rooms.host('game');
  await ann.send('addComputer', { strength: 'Medium' });
  await ann.send('ready');
  await ann.send('startNow');
  await rooms.pass(1);
  await until(() => expect(ann.root.phase).toBe('Over'));
  expect(rooms.troubles).toEqual([]);
  return ann.root;
}

test('the default player searches, and plays the likeliest card', async () => {
  // The search is timed, so its time is made to pass by the moves that it tries.
  let now = 0;
  const spy = vi.spyOn(performance, 'now').mockImplementation(() => (now += 2));
  onTestFinished(() => spy.mockRestore());
  expect((await begin(shuffled)).played).toBe(5);
});

test("a player of one's own has its view, and can move in a deal that it imagines", async () => {
  const guesses = new Set();
  const root = await begin(shuffled, ({ world, imagine }) => {
    expect(world.all(shuffled.Card)).toHaveLength(5);
    // The real card comes once in seven deals.
    for (let count = 0; count < 20; count++) guesses.add(imagine().root.players[0].hand[0].rank);
    const { root: imagined, me } = imagine();
    return { entity: imagined, event: 'play', args: { card: me.hand[2] } };
  });
  expect([root.played, guesses.has(4)]).toEqual([3, true]);
});

test('with nothing Shuffled, no deal can be imagined, and serve says so', async () => {
  const player = vi.fn(({ options }) => options[0]);
  await begin(unmarked, player);
  expect(player.mock.calls[0][0].imagine).toBe(undefined);
  expect(noteOnComputers({ name: 'high', generated: unmarked })).toBe(
    'The computer players of high move at random: it has secrets, and no class isA Shuffled, from lib:shuffled.ump.',
  );
  expect(noteOnComputers({ name: 'high', generated: shuffled })).toBe(null);
});
