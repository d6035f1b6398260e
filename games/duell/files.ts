// Duell's text save: the board, the score, and who is next. `docs/duell.md` has the format.
// This checks how it is written. Whether its dice are possible is the model's to say.

import { Refusal, type Entity } from 'ruleloom/runtime';
import { Level, Side, type Round, type Tournament } from '../../generated/duell/index.js';
import { excerpt, FileError } from '../file-error.js';
import { linesOf, type Line } from '../file-text.js';
import type { GameFiles } from '../game-files.js';
import type { PlacedDie } from './position.js';
import { resumedTournament } from './setup.js';

const COLUMNS = 9;
const ROWS = 8;
const HEADINGS = ['Board', 'Computer Wins', 'Human Wins', 'Next Player'] as const;

type Heading = (typeof HEADINGS)[number];

/** A heading's line with what follows its colon, and the lines up to the next heading. */
type Sections = Record<Heading, { readonly line: number; readonly body: Line[] }>;

interface Cell extends PlacedDie {
  readonly line: number;
  readonly written: string;
}

function headingOf({ number, text }: Line): { heading: Heading; rest: string } | null {
  const colon = text.indexOf(':');
  if (colon < 0) return null;
  const letters = (words: string): string => words.replace(/\s/g, '').toLowerCase();
  const written = letters(text.slice(0, colon));
  const heading = HEADINGS.find((one) => letters(one) === written);
  if (heading) return { heading, rest: text.slice(colon + 1).trim() };
  throw new FileError(number, `${excerpt(text)}: The headings are ${HEADINGS.join(', ')}`);
}

function sectionsOf(lines: readonly Line[]): Sections {
  const sections: Partial<Sections> = {};
  let body: Line[] | undefined;
  for (const line of lines) {
    const found = headingOf(line);
    if (!found) {
      if (!body) throw new FileError(line.number, 'A Duell save starts with “Board:”');
      body.push(line);
      continue;
    }
    const earlier = sections[found.heading];
    if (earlier) {
      throw new FileError(line.number, `“${found.heading}:” is on line ${earlier.line} already`);
    }
    body = found.rest === '' ? [] : [{ number: line.number, text: found.rest }];
    sections[found.heading] = { line: line.number, body };
  }
  const missing = HEADINGS.find((heading) => !sections[heading]);
  if (missing) throw new FileError(lines.at(-1)?.number ?? 1, `The save has no “${missing}:”`);
  return sections as Sections;
}

function cellsOf({ number: line, text }: Line, row: number): Cell[] {
  const words = text.split(/\s+/, COLUMNS + 1);
  if (words.length !== COLUMNS) {
    const count = words.length > COLUMNS ? 'more' : words.length;
    throw new FileError(line, `A row has ${COLUMNS} cells, and row ${row} has ${count}`);
  }
  return words.flatMap((written, column) => {
    if (written === '0') return [];
    const [, owner, top, right] = /^([CH])(\d)(\d)$/.exec(written.toUpperCase()) ?? [];
    if (!owner) {
      const rule = 'A cell is 0, or C or H and two faces, such as H56';
      throw new FileError(line, `${excerpt(written)}: ${rule}`);
    }
    const side = owner === 'H' ? Side.South : Side.North;
    const index = (row - 1) * COLUMNS + column;
    return [{ line, written, side, index, top: Number(top), right: Number(right) }];
  });
}

function boardOf({ line, body }: Sections['Board']): Cell[] {
  const cells = body.slice(0, ROWS).flatMap((row, place) => cellsOf(row, ROWS - place));
  if (body.length === ROWS) return cells;
  const where = (body[ROWS] ?? body.at(-1))?.number ?? line;
  throw new FileError(where, `The board has ${ROWS} rows, not ${body.length}`);
}

function valueOf(sections: Sections, heading: Heading, form: RegExp, wanted: string): string {
  const { line, body } = sections[heading];
  const [value, extra] = body;
  if (!value || !form.test(value.text)) {
    const found = value ? `, not “${excerpt(value.text)}”` : '';
    throw new FileError(value?.number ?? line, `“${heading}:” takes ${wanted}${found}`);
  }
  if (extra) throw new FileError(extra.number, `${excerpt(extra.text)}: This is under no heading`);
  return value.text;
}

function scoreOf(sections: Sections, heading: Heading): number {
  return Number(valueOf(sections, heading, /^\d{1,9}$/, 'a whole number of up to 9 digits'));
}

function load(text: string): Tournament {
  const sections = sectionsOf(linesOf(text));
  const cells = boardOf(sections.Board);
  const northScore = scoreOf(sections, 'Computer Wins');
  const southScore = scoreOf(sections, 'Human Wins');
  const next = valueOf(sections, 'Next Player', /^(human|computer)$/i, 'Human or Computer');
  const turn = next.toLowerCase() === 'human' ? Side.South : Side.North;

  const sources = new Map<Entity | null | undefined, Cell>();
  const arrange = (round: Round): void => {
    for (const cell of cells) {
      const square = round.tournament.squares[cell.index]!;
      sources.set(round.place(cell.side, square, cell.top, cell.right), cell);
    }
  };
  try {
    return resumedTournament(
      { southScore, northScore, turn, arrange },
      { names: ['Human', 'Computer'], computer: Level.Classic },
    );
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const cell = sources.get(error.entity);
    if (!cell) throw new FileError(sections.Board.line, error.message);
    throw new FileError(cell.line, `${cell.written}: ${error.message}`);
  }
}

/** South is the save's Human and North its Computer, whoever plays them. */
function write({ squares, round, southScore, northScore }: Tournament): string {
  const cells = squares.map(({ die }) =>
    die ? `${die.side === Side.South ? 'H' : 'C'}${die.top}${die.right}` : ' 0 ',
  );
  const rows = Array.from({ length: ROWS }, (_, row) =>
    `  ${cells.slice(row * COLUMNS, (row + 1) * COLUMNS).join(' ')}`.trimEnd(),
  );
  return [
    'Board:',
    ...rows.reverse(),
    '',
    `Computer Wins: ${northScore}`,
    '',
    `Human Wins: ${southScore}`,
    '',
    `Next Player: ${round.turn === Side.South ? 'Human' : 'Computer'}`,
    '',
  ].join('\n');
}

export const files: GameFiles<Tournament, 'save'> = {
  read: (text) => [{ line: 1, load: () => load(text) }],
  write: { save: write },
};
