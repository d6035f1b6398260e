// Quoridor's notation: a pawn move is its tile (`e2`), and a wall is the tile at its lower left
// with `h` or `v` (`e3h`). What is legal is the model's to say.

import {
  Orientation,
  Wall,
  type Game,
  type Move,
  type Tile,
} from '../../generated/quoridor/index.js';
import { NotationError } from '../notation-error.js';

export function wallText(tile: Tile, orientation: Orientation | null): string {
  return tile.name + (orientation === Orientation.Horizontal ? 'h' : 'v');
}

export function notationOf({ token, tile }: Move): string {
  return token instanceof Wall ? wallText(tile, token.orientation) : tile.name;
}

/** Where a pawn goes, or with an orientation, a wall. */
export interface Spot {
  readonly tile: Tile;
  readonly orientation: Orientation | null;
}

/** Throws a `NotationError`. */
export function spotOf(game: Game, move: string): Spot {
  const [, name = '', letter] = /^([a-z]\d+)([hv])?$/.exec(move.toLowerCase()) ?? [];
  const tile = game.tileNamed(name);
  if (!tile) {
    throw new NotationError('A move is a tile from a1 to i9, followed by h or v for a wall');
  }
  if (letter === undefined) return { tile, orientation: null };
  return { tile, orientation: letter === 'h' ? Orientation.Horizontal : Orientation.Vertical };
}

/** The same move with the board's ends exchanged. What is off the board stays as it is. */
export function mirror(move: string): string {
  const [, column, row, letter] = /^([a-i])([1-9])([hv]?)$/i.exec(move) ?? [];
  const mirrored = (letter ? 9 : 10) - Number(row);
  return mirrored > 0 ? `${column}${mirrored}${letter}` : move;
}

/** Makes a move, or throws a `NotationError` or the model's `Refusal`. */
export function play(game: Game, move: string): void {
  const { tile, orientation } = spotOf(game, move);
  if (orientation) game.placeWall(tile, orientation);
  else game.movePawn(tile);
}

/** Every pawn move and wall that the model would accept now. */
export function legalMoves(game: Game): string[] {
  return game.$world.options(game).flatMap((option) => {
    if (option.open || option.event === 'resign') return [];
    if (option.event === 'movePawn') return option.args.to.name;
    return wallText(option.args.tile, option.args.orientation);
  });
}
