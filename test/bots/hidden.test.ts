// Looking ahead in games with hidden cards, and through pauses.

import { alphaBeta, monteCarlo } from 'ruleloom/bots';
import { describe, expect, test } from 'vitest';
import { Shuffler } from '../../runtime/view/shuffler.js';
import { build } from '../support/models.js';

const [cards, pauses] = await Promise.all(
  [
    `use lib:shuffled.ump;
    class Card {
      isA Shuffled;
      visible [$viewer == holder];
      immutable Integer rank;
      key { rank }
      [rank != 99 || holder == null]
    }
    class Joker { isA Card; }
    class Blank { isA Shuffled; visible [false]; Integer rank; }
    class Note { visible [false]; }
    class Bidder { Integer bid visible [false] = 0; }
    class Voter { 0..1 -> 0..1 Player choice visible [false]; }
    class Spy { isA Shuffled; Boolean isSpy visible [$viewer == this]; }
    class Player {
      0..1 holder -- * Card hand;
      Boolean hasAce visible [true] = { hand.some(({ rank }) => rank == 14) }
    }
    // The first player says whether their card is the higher, which is told after a pause.
    class Duel {
      0..1 -> * Player players;
      0..1 -> * Player winners;
      Boolean claim = false;
      status {
        Open { call(Boolean isHigher) by players[0] / { claim = isHigher; } -> Showing; }
        Showing {
          after(3) / {
            const [own, other] = players.map(({ hand }) => hand[0]!.rank);
            winners = [players[own > other == claim ? 0 : 1]!];
          } -> Over;
        }
        end Over {}
      }
    }`,
    `class Player {}
    // Every pick scores at once, and all but 4 lose more before the next deal.
    class Rubber {
      0..1 -> * Player players;
      0..1 -> * Player winners;
      Integer lead = 0;
      Integer picked = 0;
      Integer standingOf(Player player) { return player == players[0] ? lead : 0; }
      status {
        Open { pick(Integer number in [1, 2, 3, 4, 5]) by players[0] / { picked = number; lead++; } -> Paying; }
        Paying { after(1) / { if (picked != 4) lead -= 2; $world.random.int(6); } -> Open; }
      }
    }
    class Doors {
      0..1 -> * Player players;
      0..1 -> * Player winners;
      Integer door = 0;
      status {
        Open { pick(Integer number in [1, 2, 3, 4, 5]) by players[0] / { door = number; } -> Opening; }
        Opening {
          after(1) [door == 0] -> Open;
          after(2.5) / { winners = [players[door == 4 ? 0 : 1]!]; } -> Over;
        }
        end Over {}
      }
    }`,
  ].map((text) => build(text, { typeCheck: false })),
);

/** The first two ranks are dealt, and the others are the deck. */
function duel(ranks) {
  const world = cards.createWorld();
  const deck = ranks.map((rank) => world.create(cards.Card, { rank }));
  const players = [0, 1].map((at) => world.create(cards.Player, { hand: [deck[at]] }));
  return { world, deck, me: players[0], game: world.create(cards.Duel, { players }) };
}

const bot = monteCarlo(cards.model, { nodes: 120 });
const choose = ({ game, me }, seed = 1) => bot.choose(game, me, { seed });

describe('with hidden cards, monteCarlo', () => {
  test.each([
    [[8, 9, 2, 3, 4, 5, 6], true],
    [[3, 2, 9, 8, 4, 5, 6], false],
  ])('plays the odds in %j, though the real card says otherwise', async (ranks, isHigher) => {
    const position = duel(ranks);
    const before = position.world.snapshot();
    expect((await choose(position)).args).toEqual({ isHigher });
    expect(position.world.snapshot()).toEqual(before);
  });

  test('chooses alike wherever the hidden faces are', async () => {
    const choices = async (ranks) => {
      const moves = await Promise.all([1, 2, 3, 4, 5, 6].map((seed) => choose(duel(ranks), seed)));
      return moves.map(({ args }) => args.isHigher);
    };
    const first = await choices([5, 2, 3, 8, 9]);
    expect(new Set(first).size).toBe(2);
    expect(await choices([5, 9, 8, 2, 3])).toEqual(first);
  });

  test('believes what it is shown of a hidden hand', async () => {
    expect((await choose(duel([8, 14, 2, 3, 4, 5]))).args).toEqual({ isHigher: false });
  });

  test.each([
    ['Note', {}, /Note \(model.ump:\d+\) is not Shuffled/],
    ['Bidder', {}, /bid \(model.ump:\d+\) of Bidder is a secret that no shuffle changes/],
    ['Voter', {}, /choice .* of Voter is a secret/],
    ['Joker', { rank: 0 }, /Joker .* is a subclass/],
    ['Blank', { rank: 1 }, /Blank .* has no face to shuffle/],
  ])('will not search past the secret of a %s', async (name, values, message) => {
    const position = duel([5, 2, 9]);
    position.world.create(cards[name], values);
    await expect(choose(position)).rejects.toThrow(message);
  });

  test('will not search a view, and alphaBeta will not search at all', async () => {
    const { world, me } = duel([5, 2, 9]);
    const view = cards.restoreWorld(world.viewFor(me));
    await expect(bot.choose(view.all(cards.Duel)[0], view.sender)).rejects.toThrow('whole world');
    expect(() => alphaBeta(cards.model)).toThrow('would see what is hidden');
  });
});

describe('a shuffle', () => {
  function outcomes(viewer, read) {
    const shuffler = new Shuffler(viewer, cards.createWorld({ seed: 1 }).random);
    const seen = Array.from({ length: 40 }, () => (shuffler.shuffle(), read()));
    return [...new Set(seen)].sort();
  }

  test('gives every deal that the invariants allow, and leaves the own hand', () => {
    const { deck, me } = duel([5, 2, 3, 99]);
    const ranks = () => deck.map(({ rank }) => rank).join(' ');
    expect(outcomes(me, ranks)).toEqual(['5 2 3 99', '5 2 99 3', '5 3 2 99', '5 3 99 2']);
  });

  test('moves hidden attributes among entities that are in sight', () => {
    const world = cards.createWorld();
    const spies = [false, true, false, false].map((isSpy) => world.create(cards.Spy, { isSpy }));
    expect(outcomes(spies[0], () => spies.findIndex(({ isSpy }) => isSpy))).toEqual([1, 2, 3]);
  });
});

test.each([
  ['monteCarlo', monteCarlo],
  ['alphaBeta', alphaBeta],
])('%s lets time pass while nobody can move', async (_, make) => {
  const world = pauses.createWorld();
  const players = [world.create(pauses.Player), world.create(pauses.Player)];
  const game = world.create(pauses.Doors, { players });
  for (const seed of [1, 2, 3]) {
    const move = await make(pauses.model, { nodes: 100 }).choose(game, players[0], { seed });
    expect(move.args).toEqual({ number: 4 });
  }
});

test('monteCarlo plays an endless game for the standings of the present deal', async () => {
  const world = pauses.createWorld();
  const players = [world.create(pauses.Player), world.create(pauses.Player)];
  const game = world.create(pauses.Rubber, { players });
  const search = monteCarlo(pauses.model, { nodes: 100 });
  for (const seed of [1, 2, 3]) {
    expect((await search.choose(game, players[0], { seed })).args).toEqual({ number: 4 });
  }
});
