// Quoridor's three strengths and its hint, on whichever thread imports them.

import { alphaBeta } from 'ruleloom/bots';
import { Game, model, type QuoridorSystem } from '../../generated/quoridor/index.js';
import { findingGame, hurrying } from '../strength.js';
import { evaluate, moves } from './evaluation.js';

const hard = hurrying<Game>(
  alphaBeta(model, { moves, evaluate, nodes: 5000 }),
  alphaBeta(model, { moves, evaluate, nodes: 400 }),
  (game, player) => evaluate(game, player) > 80,
);

export const bots = findingGame(
  (root) => (root instanceof Game ? root : (root as QuoridorSystem).game),
  {
    easy: alphaBeta(model, { moves, evaluate, nodes: 100, depth: 1, noise: 10 }),
    medium: alphaBeta(model, { moves, evaluate, nodes: 400, depth: 2, noise: 3 }),
    hard,
    hint: hard,
  },
);
