// A move file: numbered pairs of moves, such as `1. e2 e8`.

import type { Game } from '../../generated/quoridor/index.js';
import type { Line } from '../file-text.js';
import { MAX_MOVES, replay, type WrittenMove } from '../replay.js';
import { mirror, notationOf, play } from './notation.js';

/** A move's number, which may stand against the move; a result; or any other word. */
const WORD = /\d{1,9} ?[.):]+|\d{1,9}(?=\s)|(?:1-0|0-1|\*)(?!\S)|([^\s,;]+)/g;

export function movesIn(lines: readonly Line[]): WrittenMove[] {
  const moves: WrittenMove[] = [];
  for (const { number: line, text } of lines) {
    for (const [, word] of text.matchAll(WORD)) {
      if (word && moves.push({ line, text: word }) > MAX_MOVES) return moves;
    }
  }
  return moves;
}

/** Whether White starts on e9, as the first move of a pawn shows. Null if no pawn moves. */
export function isMirrored(moves: readonly WrittenMove[]): boolean | null {
  const index = moves.findIndex(({ text }) => /^[a-i][1-9]$/i.test(text));
  if (index < 0) return null;
  const row = Number(moves[index]!.text[1]);
  return index % 2 === 0 ? row >= 8 : row <= 2;
}

/** How a message quotes a move: the model's reason names the tile as it is on this board. */
export function quoted(text: string, mirrored: boolean): string {
  return mirrored && mirror(text) !== text ? `${text} (mirrored to ${mirror(text)})` : text;
}

export function playMoves(game: Game, moves: readonly WrittenMove[], mirrored: boolean): Game {
  const shown = moves.map(({ line, text }) => ({
    line,
    text: quoted(text, mirrored),
    meant: mirrored ? mirror(text) : text,
  }));
  return replay(game, shown, ({ meant }) => play(game, meant));
}

export function writeMoves({ moves }: Game): string {
  const pair = (_: unknown, round: number): string => {
    const both = moves.slice(round * 2, round * 2 + 2);
    return `${round + 1}. ${both.map(notationOf).join(' ')}\n`;
  };
  return Array.from({ length: Math.ceil(moves.length / 2) }, pair).join('');
}
