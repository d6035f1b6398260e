// PDN's notation for moves: a step is `11-15`, and a jump lists every landing square, `9x18x27`.
// What is legal is the model's to say.

import type { Refusal } from 'ruleloom/runtime';
import type { Game, Move, Square } from '../../generated/checkers/index.js';
import { NotationError } from '../notation-error.js';

/** The numbers of the square that a piece leaves, and of each that it lands on. */
export type Path = readonly number[];

/** A jump that is given by too few of its squares to tell it from another. */
export class AmbiguousMove extends NotationError {
  readonly readings: readonly string[];

  constructor(readings: readonly string[]) {
    super(`That could be ${readings.join(' or ')}`);
    this.readings = readings;
  }
}

export function squaresOf(move: string): Path {
  return move.split(/\D/).map(Number);
}

/** For files, in which a square past 32 is the first sign of another kind of draughts. */
export function checkOnBoard(squares: Path): void {
  const stray = squares.find((number) => number < 1 || number > 32);
  if (stray === undefined) return;
  const guess = stray > 32 && stray <= 50 ? `, so ${stray} may belong to a 10x10 game` : '';
  throw new NotationError(`The squares are numbered from 1 to 32${guess}`);
}

export function notationOf({ path, isJump }: Pick<Move, 'path' | 'isJump'>): string {
  return path.join(isJump ? 'x' : '-');
}

function squareOf(game: Game, number: number | undefined): Square {
  const square = game.squares[(number ?? 0) - 1];
  if (!square) throw new NotationError('The squares are numbered from 1 to 32');
  return square;
}

/** Sends each hop of a path, which may stop short of the end of a chain. */
export function hopAlong(game: Game, path: Path): void {
  const { piece } = squareOf(game, path[0]);
  if (!piece) throw new NotationError(`There is no piece on square ${path[0]}`);
  for (let index = 1; index < path.length; index++) game.move(piece, squareOf(game, path[index]));
}

/** Every way to finish the turn. A chain is followed by trying its hops. */
function legalPaths(game: Game): Path[] {
  const world = game.$world;
  const isJump = game.mustJump.length > 0;
  const paths: Path[] = [];
  for (const { event, open, args } of world.options(game, { event: 'move' })) {
    if (event !== 'move' || open) continue;
    const from = args.piece.square?.number ?? 0;
    const onward = isJump
      ? world.attempt(() => (game.move(args.piece, args.to) && game.jumper ? legalPaths(game) : []))
      : null;
    if (onward?.ok && onward.value.length > 0) {
      for (const rest of onward.value) paths.push([from, ...rest]);
    } else paths.push([from, args.to.number]);
  }
  return paths;
}

export function legalMoves(game: Game): string[] {
  const isJump = game.mustJump.length > 0;
  return legalPaths(game).map((path) => notationOf({ path, isJump }));
}

/** Makes a whole move as one step, and gives what stood in its way, if anything did. */
function tryPath(game: Game, path: Path): Refusal | NotationError | null {
  try {
    const outcome = game.$world.transact(() => {
      hopAlong(game, path);
      const stop = game.jumper?.square?.number;
      if (stop) throw new NotationError(`The move stops on ${stop}, where a jump remains`);
    });
    return outcome.ok ? null : outcome.refusal;
  } catch (error) {
    if (error instanceof NotationError) return error;
    throw error;
  }
}

/** Whether `written` is `path` with some of the squares between its ends left out. */
function abbreviates(written: Path, path: Path): boolean {
  if (written[0] !== path[0] || written.at(-1) !== path.at(-1)) return false;
  const between = written.slice(1, -1);
  for (const number of path.slice(1, -1)) if (number === between[0]) between.shift();
  return between.length === 0;
}

/**
 * Makes a move as one step, or throws a `NotationError` or the model's `Refusal`. The squares
 * decide, whichever sign joins them, and a jump may be given by its ends if only one fits.
 */
export function play(game: Game, move: string): void {
  if (!/^\d+(?:[-x:]\d+)+$/i.test(move)) {
    throw new NotationError('A move is squares joined by - or x, such as 11-15 or 9x18x27');
  }
  const written = squaresOf(move);
  let fault = tryPath(game, written);
  if (!fault) return;
  const [meant, ...others] = legalPaths(game).filter((path) => abbreviates(written, path));
  if (meant && others.length > 0) {
    const moves = [meant, ...others].map((path) => notationOf({ path, isJump: true }));
    throw new AmbiguousMove(moves);
  }
  if (meant) fault = tryPath(game, meant);
  if (fault) throw fault;
}
