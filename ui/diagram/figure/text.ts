// Sets text in lines.

import type { Text, TextStyle } from './figure.js';
import { largest, moved, type Point, type Size } from './geometry.js';
import { widthOf, type Font } from './metrics.js';

export type Run = readonly [style: TextStyle, text: string];

/** Texts that are placed from the block's own top left. */
export interface Block extends Size {
  readonly texts: readonly Text[];
}

const LINE = 16;
const TITLE_LINE = 18;
const INDENT = 10;
/** A name may be this much wider than its room before it is broken. */
const OVERHANG = 1.5;
/** Longer than any caption, and short enough that no name makes a wall of text. */
const LONGEST_RUN = 400;

function isTitle(style: TextStyle): boolean {
  return style === 'title' || style === 'abstract';
}

export function fontOf(style: TextStyle): Font {
  if (isTitle(style)) return { size: 14, isBold: true };
  return { size: style === 'gauge' ? 11 : 12, isBold: style === 'strong' || style === 'gauge' };
}

/** On one line, and without what XML forbids or what would reorder its neighbours. */
export function printable(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');
}

/** The pieces between which a line may break. One that is too wide breaks at ever worse places. */
function piecesOf(text: string, font: Font, room: number): string[] {
  const breaks: [RegExp, number][] = [
    [/(?<= )/, room],
    [/(?<=[.,(])/, room],
    [/(?=\p{Lu})|(?<=_)/u, room * OVERHANG],
    [/(?!\p{M})/u, room * OVERHANG],
  ];
  return breaks.reduce(
    (pieces, [at, most]) =>
      pieces.flatMap((one) => (widthOf(one, font) > most ? one.split(at) : one)),
    [text],
  );
}

function shortened(text: string): string {
  return text.length > LONGEST_RUN ? `${text.slice(0, LONGEST_RUN)}…` : text;
}

/** Runs with a space between them. Lines after the first are indented. */
export function paragraph(runs: readonly Run[], room = Infinity): Block {
  const height = runs.some(([style]) => isTitle(style)) ? TITLE_LINE : LINE;
  const texts: Text[] = [];
  let [x, y] = [0, 0];
  for (const [style, whole] of runs) {
    const font = fontOf(style);
    let text = '';
    const finish = (): void => {
      const width = widthOf((text = text.trim()), font);
      if (text) texts.push({ kind: 'text', style, text, x, y, width, height });
      if (text) x += width + widthOf(' ', font);
      text = '';
    };
    for (const piece of piecesOf(printable(shortened(whole)), font, room - INDENT)) {
      const isFirst = texts.length === 0 && text.trim() === '';
      if (!isFirst && x + widthOf((text + piece).trim(), font) > room) {
        finish();
        [x, y] = [INDENT, y + height];
      }
      text += piece;
    }
    finish();
  }
  const width = Math.ceil(largest(texts.map((text) => text.x + text.width)));
  return { texts, width, height: texts.length > 0 ? y + height : 0 };
}

export function placed({ texts }: Block, at: Point): Text[] {
  return texts.map((text) => moved(text, at));
}

/** Each below the one before it. */
export function stacked(blocks: readonly Block[]): Block {
  let height = 0;
  const texts = blocks.flatMap((block) => {
    height += block.height;
    return placed(block, { x: 0, y: height - block.height });
  });
  return { texts, width: largest(blocks.map(({ width }) => width)), height };
}

/** On one line if they fit; if not, each clause starts a line, indented below the first. */
export function clauses(all: readonly (readonly Run[])[], room: number): Block {
  const whole = paragraph(all.flat());
  if (whole.width <= room) return whole;
  return stacked(
    all.map((runs, index) => {
      const x = index > 0 ? INDENT : 0;
      const block = paragraph(runs, room - x);
      return { ...block, texts: placed(block, { x, y: 0 }), width: block.width + x };
    }),
  );
}

export function wordsOf(runs: readonly Run[]): string {
  const said = runs.filter(([style]) => style !== 'gauge').map(([, text]) => text);
  return printable(said.join(' ')).trim();
}
