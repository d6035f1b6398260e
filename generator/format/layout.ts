// Decides where lines break, and how far each is indented. A block that was written on one line
// stays there, and a declaration is wrapped where its author wrapped it.

import { positionAt, type Source } from '../source.js';
import { writeCode } from './code.js';
import { Page, type Gap } from './page.js';
import type { Piece } from './pieces.js';
import { isSpaced, isSymbol } from './spacing.js';

/** What lies within one pair of brackets, or the whole file. */
interface Frame {
  /** Of its closing bracket. */
  readonly outer: number;
  readonly level: number;
  /** Whether its braces and declarations have lines of their own. */
  readonly isSpread: boolean;
  hasDeclarations: boolean;
}

/** The `{` of each block that spans lines and holds something, and the statements that have one. */
function spreadPieces(source: Source, pieces: readonly Piece[]): Set<Piece> {
  const spread = new Set<Piece>();
  const open: Piece[] = [];
  let statement: Piece | undefined;
  pieces.forEach((piece, index) => {
    if (open.length === 0 && piece.startsDeclaration) statement = piece;
    if (piece.kind === 'faulty' && piece.text.includes('\n')) spread.add(piece);
    if (isSymbol(piece, '{')) open.push(piece);
    const brace = isSymbol(piece, '}') ? open.pop() : undefined;
    if (!brace || positionAt(source, brace.start).line === positionAt(source, piece.start).line)
      return;
    if (pieces[index - 1] === brace && !source.text.slice(brace.end, piece.start).trim()) return;
    spread.add(brace);
    if (brace.rule !== 'import') spread.add(statement!);
  });
  return spread;
}

class Layout {
  readonly #page: Page;
  readonly #spread: ReadonlySet<Piece>;
  readonly #frames: Frame[] = [{ outer: 0, level: 0, isSpread: true, hasDeclarations: false }];
  #previous: Piece | undefined;
  #isInSpreadStatement = false;

  constructor(source: Source, pieces: readonly Piece[]) {
    this.#page = new Page(source.text);
    this.#spread = spreadPieces(source, pieces);
  }

  add(piece: Piece): void {
    const page = this.#page;
    const closed = closes(piece) ? this.#frames.pop() : undefined;
    const isInForeign = piece.kind === 'foreign' || this.#previous?.kind === 'foreign';
    const startsLine = !isInForeign && page.gap(this.#gapBefore(piece, closed));

    if (piece.kind === 'code') writeCode(page, piece, startsLine || piece.startsDeclaration);
    else if (piece.kind === 'foreign') this.#writeForeign(piece);
    else page.write(piece.text);

    if (closed) page.level = Math.min(page.level, closed.outer);
    if (piece.startsDeclaration) this.#frames.at(-1)!.hasDeclarations = true;
    if (opens(piece)) {
      const isSpread = this.#spread.has(piece) && piece.text === '{';
      const { level } = page;
      this.#frames.push({ outer: level, level: level + 1, isSpread, hasDeclarations: false });
    }
    this.#previous = piece;
  }

  finish(): string {
    const page = this.#page;
    if (this.#previous?.kind === 'layout') return page.text;
    const place = { start: this.#previous?.end ?? 0, end: page.source.length };
    page.gap({ ...place, level: 0, isSpaced: false, lineBreak: 'as written' });
    const text = page.text.trimEnd();
    return text && `${text}\n`;
  }

  #writeForeign({ text }: Piece): void {
    const lastLine = text.lastIndexOf('\n') + 1;
    if (lastLine === 0 || text.slice(lastLine).trim() !== '') return this.#page.write(text);
    this.#page.write(text.slice(0, lastLine));
    this.#page.indent(this.#page.level);
  }

  #gapBefore(piece: Piece, closed: Frame | undefined): Gap {
    const previous = this.#previous;
    const frame = this.#frames.at(-1)!;
    const followsOpener = previous !== undefined && opens(previous);
    const gap = {
      start: previous?.end ?? 0,
      end: piece.start,
      isSpaced: previous !== undefined && isSpaced(previous, piece),
      blankFirst: followsOpener ? false : undefined,
    };
    if (closed) {
      const unspread = followsOpener || piece.text === '}' ? 'never' : 'as written';
      const lineBreak = closed.isSpread ? 'always' : unspread;
      const levels = { level: closed.outer, commentLevel: closed.level };
      return { ...gap, ...levels, lineBreak, blankLast: false };
    }
    // To Umple its mark is a comment, which may belong to the line before.
    if (piece.kind === 'layout') return { ...gap, level: 0, lineBreak: 'as written' };
    if (piece.startsDeclaration || (followsOpener && frame.isSpread)) {
      const isStatement = this.#frames.length === 1;
      const blankFirst = isStatement ? this.#setsApart(piece) : gap.blankFirst;
      const lineBreak = frame.isSpread ? 'always' : 'as written';
      return { ...gap, level: frame.level, lineBreak, blankFirst };
    }
    // A body's brace, or its language, lines up with the declaration or with the body before.
    const isWrapped = frame.hasDeclarations && !isSymbol(piece, '{');
    const isFurtherBody = isSymbol(previous, '}') && piece.rule === 'name';
    const level = isFurtherBody ? this.#page.level : frame.level + Number(isWrapped);
    return { ...gap, level, lineBreak: isSymbol(piece, '{', ';') ? 'never' : 'as written' };
  }

  /** A blank line stands on each side of a statement that spans lines. */
  #setsApart(statement: Piece): true | undefined {
    const followsSpread = this.#isInSpreadStatement;
    this.#isInSpreadStatement = this.#spread.has(statement);
    return this.#previous && (followsSpread || this.#isInSpreadStatement) ? true : undefined;
  }
}

/** In a statement that is only skipped, a bracket may lack its partner. */
function isLoose(piece: Piece): boolean {
  return piece.rule === 'inert' || (piece.rule === 'inertBraces' && !isSymbol(piece, '{', '}'));
}

function opens(piece: Piece): boolean {
  return isSymbol(piece, '(', '[', '{') && !isLoose(piece);
}

function closes(piece: Piece): boolean {
  return isSymbol(piece, ')', ']', '}') && !isLoose(piece);
}

export function layOut(source: Source, pieces: readonly Piece[]): string {
  const layout = new Layout(source, pieces);
  for (const piece of pieces) layout.add(piece);
  return layout.finish();
}
