// What the board needs of Quoridor's computer players.

import type { Move } from 'ruleloom/bots';
import type { Spot } from '../../../games/quoridor/notation.js';
import { canTakeBack, takeBack } from '../../../games/quoridor/take-back.js';
import { Orientation, Tile, type Game, type User } from '../../../generated/quoridor/index.js';
import type { Turn } from '../parts/pondering.js';

/** Null too while an earlier position is shown. */
export function turnIn(game: Game, movesShown: number, ...more: unknown[]): Turn<Game> | null {
  if (movesShown < game.moves.length || !game.$isIn('status', 'Playing')) return null;
  return { root: game, player: game.toMove, position: [game.moves.at(-1), ...more] };
}

export function spotOf(move: Move | null): Spot | null {
  const { to, tile = to, orientation: given } = move?.args ?? {};
  const orientation = Object.values(Orientation).find((one) => one === given) ?? null;
  return tile instanceof Tile ? { tile, orientation } : null;
}

/** `person` is whoever plays the computer. Its opening move alone is nothing to take back. */
export function canUndo(game: Game, person: User | null): boolean {
  const onlyItsMoves = person && game.moves.every(({ user }) => !isSameSide(user, person));
  return canTakeBack(game) && !(onlyItsMoves && game.winners.length === 0);
}

/** Takes back a turn; against the computer, as many as make it the person's turn again. */
export function undone(game: Game, person: User | null): Game {
  const earlier = takeBack(game);
  const isTheirs = !person || isSameSide(earlier.toMove, person);
  return isTheirs || !canUndo(earlier, person) ? earlier : takeBack(earlier);
}

/** A take-back may give a game in another world. */
function isSameSide(one: User, other: User): boolean {
  return one.pawn?.color === other.pawn?.color;
}
