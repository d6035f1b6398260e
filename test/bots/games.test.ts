// The shipped players on composed positions. `npm run bench:bots` measures their strength.

import { randomBot } from 'ruleloom/bots';
import { expect, test } from 'vitest';
import { bots as checkers } from '../../games/checkers/bots.js';
import { newGame as newCheckers } from '../../games/checkers/setup.js';
import { bots as duell } from '../../games/duell/bots.js';
import { newRound, resumedTournament } from '../../games/duell/setup.js';
import { bots as quoridor } from '../../games/quoridor/bots.js';
import { play } from '../../games/quoridor/notation.js';
import { newGame as newQuoridor } from '../../games/quoridor/setup.js';
import { STRENGTHS } from '../../games/strength.js';
import { CheckersRoom, createWorld, model } from '../../generated/checkers/index.js';
import { send } from './models.js';

const OPTIONS = { seed: 1, nodes: 300 };

async function step(bot, game) {
  const move = await bot.choose(game, game.toMove, OPTIONS);
  await send(game.toMove, move);
  return move;
}

function quoridorAfter(moves) {
  const game = newQuoridor();
  for (const move of moves.split(' ')) play(game, move);
  return game;
}

/** By the squares' numbers. Black is to move. */
function checkersWith(pieces) {
  const layout = Array.from({ length: 32 }, (_, at) => pieces[at + 1] ?? '.').join('');
  return newCheckers({ position: { layout, turn: 'Black' } });
}

/** Each die is its square, its side and two faces, as in `e1 South 1 1`. South is to move. */
function duellWith(...dice) {
  const arrange = (round) => {
    for (const [name, side, top, right] of dice.map((die) => die.split(' ')))
      round.place(side, round.tournament.squareNamed(name), Number(top), Number(right));
  };
  return resumedTournament({ southScore: 0, northScore: 0, turn: 'South', arrange }).round;
}

test.each(STRENGTHS)('%s takes a win in each game', async (strength) => {
  const games = [
    [quoridor, quoridorAfter('e2 d9 e3 c9 e4 b9 e5 a9 e6 a8 e7 a7 e8 a6')],
    [checkers, checkersWith({ 9: 'b', 14: 'r' })],
    [duell, duellWith('a1 South 1 1', 'e5 South 3 1', 'e8 North 1 1')],
  ];
  for (const [bots, game] of games) {
    const player = game.toMove;
    await step(bots[strength], game);
    expect(game.winners).toEqual([player]);
    expect(await bots[strength].choose(game, game.toMove)).toBeNull();
  }
});

test('Quoridor walls off a pawn that is about to arrive', async () => {
  const game = quoridorAfter('e2 d9 e3 c9 e4 b9 e5 a9 e6 a8 e7 a7 e8');
  await step(quoridor.hard, game);
  expect(game.toMove.pawn.reachable.map(({ row }) => row)).not.toContain(9);
});

test('checkers takes the chain that wins more, a hop at a time', async () => {
  const game = checkersWith({ 10: 'b', 14: 'r', 15: 'r', 24: 'r', 29: 'r' });
  await step(checkers.hard, game);
  await step(checkers.hard, game);
  expect(game.moves.map(({ path }) => path)).toEqual([[10, 19, 28]]);
});

test('Duell saves its key die before it captures, and its hint says why', async () => {
  const game = duellWith(
    'e1 South 1 1',
    'a1 South 2 1',
    'a3 North 6 2',
    'e4 North 3 1',
    'e8 North 1 1',
  );
  const hint = await duell.hint.choose(game.tournament.room, game.toMove, OPTIONS);
  expect(hint.reason).toContain('key die');
  await step(duell.hard, game);
  expect(game.attackersOf(game.southKey)).toEqual([]);
});

test('none has a move out of turn, in a lobby or after a draw', async () => {
  const round = newRound();
  expect(await duell.hard.choose(round.tournament, round.tournament.north)).toBeNull();
  const room = createWorld().create(CheckersRoom);
  room.join('Ann');
  expect(await checkers.hard.choose(room, room.host)).toBeNull();
  expect(await randomBot(model).choose(room, room.host)).toBeNull();
  room.$world.dispose();

  const drawn = newCheckers();
  drawn.offerDraw();
  drawn.acceptDraw();
  for (const root of [drawn, drawn.room])
    expect(await randomBot(model).choose(root, drawn.black)).toBeNull();
});

test('a bot that is told nothing finds the moves of checkers among all else in its room', async () => {
  const game = newCheckers();
  const bot = randomBot(model);
  game.$world.as(game.black, () => game.offerDraw());
  expect(await bot.choose(game.room, game.red)).toBeNull();
  for (let count = 0; count < 6; count++) {
    const move = await bot.choose(game.room, game.toMove, { seed: count });
    expect(move.event).toBe('move');
    await send(game.toMove, move);
    if (game.drawOffer) game.declineDraw();
  }
});
