// Secrets that could show without being sent: by a deadline, an id, an order or a list of choices.

import { findLeak } from 'ruleloom/runtime';
import { describe, expect, test } from 'vitest';
import { SimulatedClock } from 'xstate';
import { Projection } from '../../runtime/view/projection.js';
import { StepRecorder } from '../../runtime/view/recorder.js';
import { Replica } from '../../runtime/view/replica.js';
import { Dice } from '../runtime/random/dice.js';
import { build } from '../support/models.js';

const { Card, createWorld, Den, model, restoreWorld, Role, Seat } = await build(`
  class Den {
    Integer fuse visible [isLit] = 30;
    Integer round = 60;
    Boolean isLit = false;
    1 <@>- * Seat seats;
    1 <@>- * Card cards visible [false];
    1 <@>- * Line lines;
    List<Seat> wolves visible [false] = { seats.filter((seat) => seat.isWolf) }
    phase {
      Day { dusk -> Night; spread -> Market; }
      Market { take(Card card in cards) by seats / { card.holder = $sender; }; }
      Night {
        after(fuse) -> Day;
        after(round) -> Day;
        tell(Seat to in wolves, String text) by wolves;
        tell(Seat to in [$sender], String text) by seats;
        say(String text) by seats / { $world.create(Line, { den: this, text }); };
      }
    }
  }
  class Seat {
    name;
    Boolean isWolf visible [$viewer == this] = false;
    0..1 holder -- * Card hand;
    0..1 sorter -- * Card fan sorted {rank};
    0..1 -> 0..1 Role role visible [$viewer == this];
  }
  class Card { Integer rank visible [$viewer == holder || $viewer == sorter]; }
  class Role { title; }
  class Line { text; [text.length < 5 else "\${text} is too long"] }
`);

/** The cards are made in the order of their ranks. */
function den(seed = 0) {
  const world = createWorld({ seed, clock: new SimulatedClock() });
  const root = world.create(Den);
  const [ann, bob, cy] = ['Ann', 'Bob', 'Cy'].map((name) =>
    world.create(Seat, { den: root, name }),
  );
  const cards = [0, 1, 2, 3, 4, 5].map((rank) => world.create(Card, { den: root, rank }));
  return { world, root, ann, bob, cy, cards };
}

/** Ann watches, and must not learn a secret from 0 to 2. */
function leakOf(play) {
  return findLeak([0, 1, 2], (secret, watch) => {
    const table = den(secret);
    watch(table.ann);
    play(table, secret);
  });
}

describe('a deadline', () => {
  test('does not show the secret that it is worked out from', () => {
    const play = ({ root }, secret) => ((root.fuse = 10 + secret), root.dusk());
    expect(leakOf(play)).toBeNull();
  });

  test('is shown once all that it reads is', () => {
    const { world, root, ann } = den();
    const deadlines = () =>
      restoreWorld(world.viewFor(ann))
        .all(Den)[0]
        .$timers.map(({ deadline }) => deadline);
    root.dusk();
    expect(deadlines()).toEqual([60_000]);
    root.isLit = true;
    expect(deadlines()).toEqual([30_000, 60_000]);
  });
});

describe('an id', () => {
  test('does not tell which card of a hidden deck is dealt or burnt', () => {
    const play = ({ bob, cy, cards }, secret) => {
      cards[secret].holder = bob;
      cards[secret + 1].delete();
      cards[secret].holder = null;
      cards[[0, 5, 4][secret]].holder = cy;
    };
    expect(leakOf(play)).toBeNull();
  });

  test('does not tell it after a restart either', () => {
    const dealt = [0, 1, 2].map((secret) => {
      const { world, ann, bob, cards } = den();
      const { aliases } = new Projection(world, ann);
      cards[secret].holder = bob;
      return new Projection(world, ann, JSON.parse(JSON.stringify(aliases))).view;
    });
    expect(dealt.slice(1)).toEqual([dealt[0], dealt[0]]);
  });

  test('does not tell which card to take', () => {
    const idsOfBest = [0, 1, 2, 3, 4, 5].map((seed) => {
      const { world, root, ann, cards } = den(seed);
      root.spread();
      return new Projection(world, ann).idOf(cards[5]);
    });
    expect(new Set(idsOfBest).size).toBeGreaterThan(2);
  });

  test('does not tell who holds what along a hidden one-way end', () => {
    const play = ({ world, bob, cy }, secret) =>
      world.transact(() => {
        bob.role = world.create(Role, { title: secret ? 'Seer' : 'Fool' });
        cy.role = world.create(Role, { title: secret ? 'Fool' : 'Seer' });
      });
    expect(leakOf(play)).toBeNull();
  });

  test('that twins share leaves a replica equal to its view, and a quiet step unsent', () => {
    const { world, ann, bob, cards } = den();
    const dice = new Dice(1);
    const projection = new Projection(world, ann);
    const replica = new Replica(model, projection.view, { now: () => 0 });
    const recorder = new StepRecorder(world, () => {});
    const ranksOf = ({ hand }) => hand.map(({ rank }) => rank);
    for (let step = 0; step < 80; step++) {
      dice.pick(cards).holder = dice.pick([null, null, ann, bob]);
      const update = projection.update(recorder.take()?.firings ?? []);
      if (update) replica.apply(update);
      expect(replica.view).toEqual(projection.view);
      expect(ranksOf(replica.viewer)).toEqual(ranksOf(ann));
      expect(projection.update([])).toBeNull();
    }
  });
});

test('an end that is sorted by a secret is in order only for those who know it', () => {
  const play = ({ bob, cards }, secret) =>
    [1, [0, 2, 3][secret]].map((at) => (cards[at].sorter = bob));
  expect(leakOf(play)).toBeNull();

  const { world, bob, cards } = den();
  for (const at of [4, 1, 3]) cards[at].sorter = bob;
  expect(restoreWorld(world.viewFor(bob)).sender.fan.map(({ rank }) => rank)).toEqual([1, 3, 4]);
});

test("an open option has no choices from another player's transition", () => {
  const play = ({ root, bob, cy }, secret) => (([bob, cy][secret % 2].isWolf = true), root.dusk());
  expect(leakOf(play)).toBeNull();
});

test('the rule of an entity that a move would have made gives its reason', () => {
  const { world, root, ann } = den();
  root.dusk();
  const projection = new Projection(world, ann);
  const move = { entity: projection.idOf(root), event: 'say', args: { text: 'Goodnight' } };
  expect(projection.play(move, { keep: true }).refusal.message).toBe('Goodnight is too long');
});
