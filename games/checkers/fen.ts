// A position in PDN's FEN: who is to move, then each side's squares, as in `B:W18,K22:B1-3`.
// PDN's White is the model's Red.

import { Color, type Game } from '../../generated/checkers/index.js';
import { excerpt } from '../file-error.js';
import { NotationError } from '../notation-error.js';
import { checkOnBoard } from './notation.js';
import type { Position } from './setup.js';

const SQUARES = 32;

function squaresIn(item: string): { numbers: number[]; isKing: boolean } {
  const [, king, first, last = first] = /^(K)?(\d+)(?:-K?(\d+))?$/.exec(item) ?? [];
  const [from, to] = [Number(first), Number(last)];
  if (!(from <= to)) {
    throw new NotationError(`“${excerpt(item)}” is no square, such as 5, K5 for a king, or 1-12`);
  }
  checkOnBoard([from, to]);
  return { numbers: Array.from({ length: to - from + 1 }, (_, n) => from + n), isKing: !!king };
}

function layoutOf(sides: readonly string[]): string {
  const marks = Array<string>(SQUARES).fill('.');
  for (const side of sides) {
    const man = side.startsWith('B') ? 'b' : 'r';
    for (const item of side.slice(1).split(',').filter(Boolean)) {
      const { numbers, isKing } = squaresIn(item);
      for (const number of numbers) {
        if (marks[number - 1] !== '.') throw new NotationError(`Square ${number} is listed twice`);
        marks[number - 1] = isKing ? man.toUpperCase() : man;
      }
    }
  }
  return marks.join('');
}

/**
 * Throws a `NotationError`. Where the FEN has `?` for the turn, it is that of the piece on
 * `firstSquare`. Whether the position is a possible one is the model's to say.
 */
export function readFen(fen: string, firstSquare?: number): Position {
  const plain = fen.toUpperCase().replace(/\s/g, '').replace(/\.$/, '');
  // Some programs add the counters of chess, as in `:H0:F1`.
  const [turn = '', ...sides] = plain.split(':').filter((field) => !/^(?:[HF]\d+)?$/.test(field));
  if (!/^[BW?]$/.test(turn) || sides.length === 0 || !sides.every((side) => /^[BW]/.test(side))) {
    throw new NotationError('A FEN gives the turn, then each side’s squares: B:W18,K22:B1,5');
  }
  const layout = layoutOf(sides);
  const mover = turn === '?' ? layout[(firstSquare ?? 0) - 1]?.toUpperCase() : turn;
  if (!mover || mover === '.') {
    throw new NotationError('The FEN does not say who is to move: put B or W in the place of ?');
  }
  return { layout, turn: mover === 'B' ? Color.Black : Color.Red };
}

export function fenOf({ layout, turn }: Position): string {
  const side = (man: string): string =>
    layout
      .split('')
      .flatMap((mark, index) => {
        if (mark.toLowerCase() !== man) return [];
        return `${mark === man ? '' : 'K'}${index + 1}`;
      })
      .join(',');
  return `${turn === Color.Black ? 'B' : 'W'}:W${side('r')}:B${side('b')}`;
}

export function positionOf({ squares, turn }: Game): Position {
  const marks = squares.map(({ piece }) => {
    if (!piece) return '.';
    const man = piece.color === Color.Black ? 'b' : 'r';
    return piece.isKing ? man.toUpperCase() : man;
  });
  return { layout: marks.join(''), turn };
}
