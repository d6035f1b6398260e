// The three strengths of checkers and its hint, on whichever thread imports them.

import { alphaBeta } from 'ruleloom/bots';
import { Game, model, type CheckersRoom } from '../../generated/checkers/index.js';
import { findingGame, hurrying } from '../strength.js';
import { evaluate, isQuiet, moves } from './evaluation.js';

const hard = hurrying<Game>(
  alphaBeta(model, { moves, evaluate, isQuiet, nodes: 10_000 }),
  alphaBeta(model, { moves, evaluate, isQuiet, nodes: 1000 }),
  (game, player) => evaluate(game, player) > 240,
);

export const bots = findingGame(
  (root) => (root instanceof Game ? root : (root as CheckersRoom).game),
  {
    easy: alphaBeta(model, { moves, evaluate, isQuiet, nodes: 100, depth: 1, noise: 60 }),
    medium: alphaBeta(model, { moves, evaluate, isQuiet, nodes: 400, depth: 3, noise: 10 }),
    hard,
    hint: hard,
  },
);
