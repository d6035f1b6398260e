// Small games for the bots' tests.

import { build } from '../support/models.js';

const PLAYER = 'class Player { name; }';

/** Its moves are events of the cells, and its players also have events that are no moves. */
const NOUGHTS = `
  class Game {
    0..1 -- * Player players;
    1 <@>- * Cell cells;
    0..1 -> 0..1 Player resigned;
    Integer marks = 0;
    Player toMove = { players[marks % 2]! }
    List<Player> winners = {
      if (resigned) return players.filter((player) => player != resigned);
      const lines = ['012', '345', '678', '036', '147', '258', '048', '246'];
      return players.filter((player) =>
        lines.some((line) => [...line].every((at) => cells[Number(at)]?.owner == player)));
    }
    status {
      Playing {
        resign by players / { resigned = players.find((player) => player == $sender) ?? null; };
        wave by players / {};
        chat(String text) by players / {};
        when(winners.length > 0 || marks == 9) -> Over;
      }
      end Over {}
    }
    after constructor { for (let at = 0; at < 9; at++) $world.create(Cell, { game: this }); }
  }
  class Cell {
    * -> 0..1 Player owner;
    status {
      Empty {
        mark by game.toMove [game.status == Playing] / { owner = game.toMove; game.marks++; } -> Marked;
      }
      end Marked {}
    }
  }`;

/** A turn takes one to three stones, a step each. Whoever takes the last one wins. */
const NIM = `
  class Nim {
    0..1 -> * Player players;
    0..1 -> * Player winners;
    Integer stones;
    Integer taken = 0;
    Integer turn = 0;
    Player toMove = { players[turn % players.length]! }
    status {
      Playing {
        take by toMove [taken < 3] / { taken++; stones--; };
        stop by toMove [taken > 0] / { taken = 0; turn++; };
        when(stones == 0) / { winners = [toMove]; } -> Over;
      }
      end Over {}
    }
  }`;

/** One throw decides. It has no list of players. */
const BET = `
  class Bet {
    0..1 -> 1 Player guesser;
    0..1 -> 1 Player bank;
    0..1 -> * Player winners;
    lazy Integer thrown;
    Integer ticks = 0;
    status {
      Open {
        atMost(Integer face in [1, 5]) by guesser / { thrown = $world.random.int(1, 6); settle(thrown <= face); } -> Over;
        exactly(Integer face in [1, 2]) by guesser / { thrown = $world.random.int(1, 2); settle(thrown == face); } -> Over;
        name(Decimal price) by guesser / { settle(price.toString() == '1.5'); } -> Over;
        afterEvery(1) / { ticks++; };
      }
      end Over {}
    }
    private void settle(Boolean isRight) { winners = [isRight ? guesser : bank]; }
  }`;

const SECRET = `
  class Guess {
    1 <@>- * Player players;
    0..1 -> * Player winners;
    Integer secret visible [false];
    status {
      Open { guess(Integer number in [1, 2, 3]) by players[0] / { winners = [players[number == secret ? 0 : 1]!]; } -> Over; }
      end Over {}
    }
  }`;

/** One model with all the open games, since each build takes a while. */
export function openGames() {
  return build([PLAYER, NOUGHTS, NIM, BET].join('\n'), { typeCheck: false });
}

export function secretGame() {
  return build(PLAYER + SECRET, { typeCheck: false });
}

/** `marks` are the cells taken so far, in turn. */
export function noughts({ createWorld, Game, Player }, marks = [], options = {}) {
  const world = createWorld(options);
  const game = world.create(Game);
  for (const name of ['X', 'O']) world.create(Player, { game, name });
  for (const at of marks) game.cells[at].mark();
  return game;
}

export async function send(player, { entity, event, args }) {
  const { $world: world } = player;
  const outcome = await world.as(player, () => world.send(entity, event, args));
  if (!outcome.ok) throw outcome.refusal;
}

/** Until the player to move has none. `bots` has one for each player. */
export async function playOut(game, bots, seed) {
  for (let step = 0; ; step++) {
    const player = game.toMove;
    const bot = bots[game.players.indexOf(player)];
    const move = await bot.choose(game, player, { seed: `${seed} ${step}` });
    if (!move) return game.winners;
    await send(player, move);
  }
}
