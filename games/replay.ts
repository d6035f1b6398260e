// Plays the moves of a file through a game's model.

import { atLine, FileError } from './file-error.js';

export const MAX_MOVES = 5000;

export interface WrittenMove {
  readonly line: number;
  readonly text: string;
}

/** A move that was refused after others had been played. */
export class ReplayError<Game> extends FileError {
  /** As it stood before that move. */
  readonly game: Game;

  constructor({ line, reason }: FileError, game: Game) {
    super(line, reason);
    this.game = game;
  }
}

/** `play` makes a move whole or not at all. Throws a `FileError` for the first that is refused. */
export function replay<Game, Move extends WrittenMove>(
  game: Game,
  moves: readonly Move[],
  play: (move: Move, index: number) => void,
): Game {
  const excess = moves[MAX_MOVES];
  if (excess) throw new FileError(excess.line, `A game has at most ${MAX_MOVES} moves`);
  moves.forEach((move, index) => {
    try {
      atLine(move.line, move.text, () => play(move, index));
    } catch (error) {
      throw error instanceof FileError && index > 0 ? new ReplayError(error, game) : error;
    }
  });
  return game;
}
