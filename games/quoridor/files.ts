// The files of Quoridor. `docs/game-files.md` has the formats.

import type { Game } from '../../generated/quoridor/index.js';
import { linesOf } from '../file-text.js';
import type { GameFiles, ReadOptions } from '../game-files.js';
import { isMirrored, movesIn, playMoves, writeMoves } from './move-file.js';
import { isPositionLine, setUpFrom, writePosition, writeStart } from './position-file.js';
import { newGame } from './setup.js';

/** A game that began from a position has that position's two lines before its moves. */
function load(text: string, { mirrored = false }: ReadOptions): Game {
  const lines = linesOf(text);
  const firstMove = lines.findIndex((line) => !isPositionLine(line));
  const position = firstMove < 0 ? lines : lines.slice(0, firstMove);
  const moves = movesIn(lines.slice(position.length));
  const game = newGame();
  if (position.length === 0) return playMoves(game, moves, isMirrored(moves) ?? mirrored);
  setUpFrom(game, position, mirrored);
  game.$world.clearHistory();
  return playMoves(game, moves, mirrored);
}

export const files: GameFiles<Game, 'moves' | 'position'> = {
  read: (text, options) => [{ line: 1, load: () => load(text, options) }],
  write: { moves: (game) => writeStart(game) + writeMoves(game), position: writePosition },
};
