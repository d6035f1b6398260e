// Duell's three strengths and its classic player, who gives the hints, on whichever thread imports
// them.

import { alphaBeta, customBot } from 'ruleloom/bots';
import type { Entity } from 'ruleloom/runtime';
import {
  DuellRoom,
  model,
  Round,
  type Player,
  type Tournament,
} from '../../generated/duell/index.js';
import { findingGame, hurrying } from '../strength.js';
import { classicMove } from './classic.js';
import { evaluate, isQuiet, moves } from './evaluation.js';

function roundOf(root: Entity): Round | null {
  if (root instanceof Round) return root;
  return (root instanceof DuellRoom ? root.tournament : (root as Tournament))?.round ?? null;
}

const search = { moves, evaluate, players: (round: Round) => round.tournament.players };

const hard = hurrying<Round>(
  alphaBeta(model, { ...search, isQuiet, nodes: 3000 }),
  alphaBeta(model, { ...search, isQuiet, nodes: 400 }),
  (round, player) => evaluate(round, player) > 140,
);

const classic = customBot<Round>(model, (round, player, random) =>
  classicMove(round, player as Player, random),
);

export const bots = findingGame(roundOf, {
  easy: alphaBeta(model, { ...search, nodes: 150, depth: 1, noise: 150 }),
  medium: alphaBeta(model, { ...search, isQuiet, nodes: 400, depth: 1, noise: 10 }),
  hard,
  classic,
  hint: classic,
});
