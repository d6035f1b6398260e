// Where squares and paths fall on the screen, which has the viewer's home row at the bottom.

import {
  Side,
  type Player,
  type Route,
  type Square,
  type Tournament,
} from '../../../generated/duell/index.js';
import type { Spot } from '../../elements/grid-keys.js';
import { SQUARE, type Stride } from './cube.js';

export const EXTENT = { rows: 8, columns: 9, page: 8 };

/** The player whose screen this is: a room's own, or the one who plays the computer. */
export function viewerOf({ players, humans, $world: world }: Tournament): Player | null {
  if (world.isView) return players.find((player) => player === world.sender) ?? null;
  return humans.length === 1 ? humans[0]! : null;
}

export function homeOf(tournament: Tournament): Side {
  return viewerOf(tournament)?.side ?? Side.South;
}

/** Counted from the top left. */
export function spotOf({ row, column, tournament }: Square): Spot {
  return homeOf(tournament) === Side.South
    ? { row: EXTENT.rows - row, column: column - 1 }
    : { row: row - 1, column: EXTENT.columns - column };
}

/** In the order of reading. */
export function squaresOnScreen(tournament: Tournament): Square[] {
  const squares: Square[] = [];
  for (const square of tournament.squares) {
    const { row, column } = spotOf(square);
    squares[row * EXTENT.columns + column] = square;
  }
  return squares;
}

export function centreOf(square: Square): Stride {
  const { row, column } = spotOf(square);
  return [(column + 0.5) * SQUARE, (row + 0.5) * SQUARE];
}

export interface Way {
  readonly from: Square;
  readonly to: Square;
  readonly route: Route;
}

export function squaresOn({ from, to, route }: Way): Square[] {
  return [from, ...from.passedTo(to, route), to];
}

/** Where it turns, if it does. */
export function cornerOf(way: Way): Square | undefined {
  const { from, to } = way;
  const isInLine = (one: Square, other: Square): boolean =>
    one.row === other.row || one.column === other.column;
  if (isInLine(from, to)) return undefined;
  return squaresOn(way).find((square) => isInLine(square, from) && isInLine(square, to));
}

export function stridesOf(way: Way): Stride[] {
  const spots = squaresOn(way).map(spotOf);
  return spots
    .slice(1)
    .map(({ row, column }, index) => [column - spots[index]!.column, row - spots[index]!.row]);
}
