// A card table with every kind of secret, and a replica that follows one of its players.

import { SimulatedClock } from 'xstate';
import { Projection } from '../../runtime/view/projection.js';
import { StepRecorder } from '../../runtime/view/recorder.js';
import { Replica } from '../../runtime/view/replica.js';
import { build } from '../support/models.js';

export const source = `
  use lib:room.ump;
  enum Role { Citizen, Spy }

  class Table {
    isA Room;
    1 <@>- * Player players;
    1 <@>- * Card cards visible [false];
    0..1 deckOf -- * Card deck;
    1 <@>- * Note notes;
    0..1 -> 0..1 Note latest;
    Integer pin visible [false] = 0;
    Integer deckSize visible [true] = { deck.length }
    Integer deckCount = { deck.length }
    Integer spies = { players.filter((player) => player.role == Spy).length }
    Integer noteCount = { $world.all(Note).length }
    Integer seats = { players.length }
    String greeting visible [true] = { 'Hello ' + $viewer.name }

    play {
      Open {
        join(String name) / { $world.create(Player, { table: this, name }); };
        draw by players visible [true] [deck.length > 0 else "The deck is empty"]
          / { const card = deck[0]!; card.deckOf = null; card.holder = $sender; };
        show(Card card) by players visible [true] [card.holder == $sender else "\${card} is not yours"]
          / { card.isShown = true; };
        putBack(Card card in $sender.hand) by players
          / { card.isShown = false; card.holder = null; card.deckOf = this; };
        jot(String text, Player about) by players
          / { latest = $world.create(Note, { table: this, author: $sender, text }); };
        guess(Integer number) by players [number == pin else "It is \${pin}"];
        accuse(Player player) by players [false else "\${player.name} is a \${player.role}"];
        reset / { pin = 0; };
        close by players [$sender.role == Spy] -> Shut;
        close -> Shut;
      }
      end Shut {}
    }
    String nameAt(Integer index) { return players[index]!.name; }
  }

  class Player {
    name;
    Role role visible [$viewer == this || isOut] = Citizen;
    Boolean isOut = false;
    Boolean isSpy = { role == Spy }
    Decimal purse = "1.50";
    0..1 holder -- * Card hand;
    Integer points = { hand.reduce((sum, card) => sum + card.rank, 0) }
    0..1 admirer -- 0..1 Player crush visible [$viewer == this];

    mood visible [$viewer == this] {
      Calm { fret by this -> Tense; }
      Tense { after(60) -> Calm; }
    }
  }

  class Card {
    visible [$viewer == holder || isShown];
    Integer rank;
    Boolean isShown = false;
  }

  class Note {
    visible [$viewer == author];
    * -> 1 Player author;
    text;
  }
`;

export const built = await build(source);

export function table({ ranks = [3, 5, 7], seed = 1, from = built } = {}) {
  const { createWorld, Table, Player, Card } = from;
  const clock = new SimulatedClock();
  const world = createWorld({
    seed,
    clock,
    onError: (error) => {
      throw error;
    },
  });
  const root = world.create(Table);
  for (const name of ['Ann', 'Bob', 'Cy']) root.join(name);
  const cards = ranks.map((rank) => world.create(Card, { table: root, deckOf: root, rank }));
  const [ann, bob, cy] = world.all(Player);
  return { world, clock, root, cards, ann, bob, cy };
}

const viaJson = (data) => JSON.parse(JSON.stringify(data));

/** `updates` has all that was sent after the first view. */
export function follow(viewer) {
  const projection = new Projection(viewer.$world, viewer);
  const updates = [];
  const replica = new Replica(built.model, viaJson(projection.view), {
    now: () => viewer.$world.now,
    play: async (move, keep) => viaJson(projection.play(viaJson(move), { keep })),
  });
  const recorder = new StepRecorder(viewer.$world, () => {
    const { firings = [], touched } = recorder.take() ?? {};
    const update = projection.update(firings, touched);
    if (update) replica.apply(viaJson(updates[updates.push(update) - 1]));
  });
  const { world } = replica;
  const [root] = world.all(built.Table);
  return { projection, replica, updates, world, root, me: replica.viewer };
}
