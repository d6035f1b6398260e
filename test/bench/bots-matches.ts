// Seeded matches between the shipped computer players, on this thread.

import { randomBot } from 'ruleloom/bots';
import { bots as checkersBots } from '../../games/checkers/bots.js';
import { newGame as newCheckers } from '../../games/checkers/setup.js';
import { bots as duellBots } from '../../games/duell/bots.js';
import { newRound } from '../../games/duell/setup.js';
import { bots as quoridorBots } from '../../games/quoridor/bots.js';
import { newGame as newQuoridor } from '../../games/quoridor/setup.js';
import { model as checkers } from '../../generated/checkers/index.js';
import { model as duell } from '../../generated/duell/index.js';
import { model as quoridor } from '../../generated/quoridor/index.js';

/** A game that lasts longer is won by nobody. */
const MOST_STEPS = 300;

/** Random play picks among all that the model allows, not among an evaluation's proposals. */
export const GAMES = {
  quoridor: {
    start: () => newQuoridor(),
    bots: { ...quoridorBots, random: randomBot(quoridor, { moves: ['movePawn', 'placeWall'] }) },
  },
  checkers: {
    start: () => newCheckers(),
    bots: { ...checkersBots, random: randomBot(checkers, { moves: ['move'] }) },
    isDrawn: (game) => game.idleMoves.length >= 80,
  },
  duell: {
    start: () => newRound(),
    bots: { ...duellBots, random: randomBot(duell, { moves: ['roll'] }) },
  },
};

function cpuMilliseconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** `bot` opens every other game. `milliseconds` is its mean CPU time for a step. */
export async function playMatch({ game: name, bot, rival }, count) {
  const { start, bots, isDrawn } = GAMES[name];
  const tally = { won: 0, lost: 0, steps: 0, spent: 0 };
  for (let number = 0; number < count; number++) {
    const game = start();
    const { $world: world, toMove: opener } = game;
    const isBot = (player) => (player === opener) === (number % 2 === 0);
    for (let step = 0; step < MOST_STEPS && game.winners.length === 0 && !isDrawn?.(game); step++) {
      const player = game.toMove;
      const before = cpuMilliseconds();
      const seed = `${name} ${number} ${step}`;
      const move = await bots[isBot(player) ? bot : rival].choose(game, player, { seed });
      if (isBot(player)) {
        tally.steps++;
        tally.spent += cpuMilliseconds() - before;
      }
      const outcome = await world.as(player, () => world.send(move.entity, move.event, move.args));
      if (!outcome.ok) throw outcome.refusal;
    }
    if (game.winners.length > 0) tally[isBot(game.winners[0]) ? 'won' : 'lost']++;
    world.dispose();
  }
  return { ...tally, milliseconds: tally.spent / tally.steps };
}
