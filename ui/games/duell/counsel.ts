// The classic player's hint, and its reason for the move that it has just made. Both are worked
// out from the board on a copy, so they are the same in a room and after a reload.

import type { Advice } from '../../../games/duell/classic-words.js';
import { adviceFor } from '../../../games/duell/classic.js';
import { notationOf } from '../../../games/duell/notation.js';
import { positionBeforeLastMove, positionOf, tournamentAt } from '../../../games/duell/position.js';
import { Computer, Level, type Tournament } from '../../../generated/duell/index.js';
import type { Way } from './layout.js';

export interface Hint {
  readonly advice: Advice;
  /** On the player's own board. */
  readonly way: Way;
}

export function hintFor(tournament: Tournament): Hint | null {
  const [advice] = adviceFor(tournamentAt(positionOf(tournament)).round);
  if (!advice) return null;
  const { to, route } = advice.roll;
  const from = tournament.squareNamed(advice.from)!;
  return { advice, way: { from, to: tournament.squares[to.index]!, route } };
}

/** Null unless the last move was the classic player's. */
export function reasonForLastMove(tournament: Tournament): Advice | null {
  const { round } = tournament;
  const move = round.moves.at(-1);
  const mover = move && tournament.playerOn(move.die.side);
  const isClassic = mover instanceof Computer && mover.strength === Level.Classic;
  const before = isClassic && positionBeforeLastMove(round);
  if (!move || !before) return null;
  const isMade = ({ roll }: Advice): boolean =>
    notationOf({ ...roll, from: roll.die.square! }) === notationOf(move);
  return adviceFor(tournamentAt(before).round).find(isMade) ?? null;
}
