// Cuts text into tokens, each on demand: only the parser knows where embedded code starts, and it
// may look ahead freely, since scanning reports nothing.

import type { IToken, TokenType } from 'chevrotain';
import type { Source, Span } from '../source.js';
import { hiddenInName, lineEnd, matchEnd, wordEnd } from './characters.js';
import { expressionExtent, reasonEnd, stringEnd } from './embedded.js';
import { symbols, tokenTypes, typeOfWord, type TokenKind } from './tokens.js';

/** What lies between a token and the one before. */
export interface Gap {
  readonly comments: readonly Span[];
  readonly hasLineBreak: boolean;
}

export const noGap: Gap = { comments: [], hasLineBreak: false };

export class Token implements IToken, Span {
  readonly source: Source;
  readonly kind: TokenKind;
  readonly start: number;
  readonly end: number;
  readonly gap: Gap;
  readonly image: string;
  readonly tokenType: TokenType;
  readonly tokenTypeIdx: number;
  #next: Token | undefined;

  constructor(source: Source, kind: TokenKind, start: number, end: number, gap: Gap) {
    this.source = source;
    this.kind = kind;
    this.start = start;
    this.end = end;
    this.gap = gap;
    const written = source.text.slice(start, end);
    this.image = kind === 'Word' ? written.replace(hiddenInName, '') : written;
    this.tokenType = kind === 'Word' ? typeOfWord(this.image) : tokenTypes[kind];
    this.tokenTypeIdx = this.tokenType.tokenTypeIdx!;
  }

  get startOffset(): number {
    return this.start;
  }

  get next(): Token {
    return (this.#next ??= scan(this.source, this.end));
  }

  /** For a `(` or `[`, the token after its partner and any reason, or where the search gave up. */
  get pastGroup(): Token {
    const place = this.kind === '(' ? 'parentheses' : 'brackets';
    const closer = scan(this.source, expressionExtent(this.source.text, this.end, place).stop);
    if (closer.kind !== ')' && closer.kind !== ']') return closer;
    const { next } = closer;
    const hasReason = closer.kind === ']' && next.is('else') && next.next.startsReason;
    const end = hasReason ? reasonEnd(this.source.text, next.next.start) : null;
    return end === null ? next : scan(this.source, end);
  }

  get startsReason(): boolean {
    return this.kind === 'String' || this.is('`');
  }

  get isWord(): boolean {
    return this.kind === 'Word';
  }

  get startsLine(): boolean {
    return this.gap.hasLineBreak;
  }

  /** Whether the next token follows with nothing between. */
  get touchesNext(): boolean {
    return this.next.start === this.end;
  }

  is(...images: readonly string[]): boolean {
    return images.includes(this.image);
  }
}

const endOfModel = '//$?[End_of_model]$?';
const space = /[\s\u200B-\u200F\u2060]+/y;
/** Umple reads a Java annotation as a comment. */
export const annotation = /@[A-Za-z_][\w.-]*(?:\((?:"[^"\n]*"|[^()"\n]){0,1000}\))?/y;
const number = /\d+/y;
/** Read as `->`, so that the rest of the declaration is kept. Taking one reports it. */
const misspeltArrow = /-[ \t]+>|-->|=>|[–—−]>|→/y;

export function scan(source: Source, offset: number): Token {
  const { text } = source;
  const comments: Span[] = [];
  let hasLineBreak = offset === 0;
  let start = offset;
  for (;;) {
    const spaceEnd = matchEnd(space, text, start);
    for (; start < spaceEnd; start++) hasLineBreak ||= text[start] === '\n';
    const end = commentEnd(text, start);
    if (end === start) break;
    comments.push({ source, start, end });
    start = end;
  }
  const [kind, end] = tokenAt(text, start);
  const gap = hasLineBreak || comments.length > 0 ? { comments, hasLineBreak } : noGap;
  return new Token(source, kind, start, end, gap);
}

function commentEnd(text: string, start: number): number {
  if (text[start] === '@') return matchEnd(annotation, text, start);
  if (text[start] !== '/' || text.startsWith(endOfModel, start)) return start;
  if (text[start + 1] === '/') return lineEnd(text, start);
  const closer = text[start + 1] === '*' ? text.indexOf('*/', start + 2) : -1;
  return closer < 0 ? start : closer + 2;
}

function tokenAt(text: string, start: number): [TokenKind, number] {
  if (start >= text.length) return ['End', start];
  let end = wordEnd(text, start);
  if (end > start) return ['Word', end];
  if ((end = matchEnd(number, text, start)) > start) return ['Number', end];
  if ((end = matchEnd(misspeltArrow, text, start)) > start) return ['->', end];
  const first = text[start];
  if (first === '"' || first === "'") {
    const closed = stringEnd(text, start);
    return closed === null ? ['Stray', lineEnd(text, start)] : ['String', closed];
  }
  if (text.startsWith(endOfModel, start)) return ['Layout', text.length];
  if (text.startsWith('/*', start)) return ['Stray', text.length];
  const symbol = symbols.find((each) => each[0] === first && text.startsWith(each, start));
  if (symbol !== undefined) return [symbol, start + symbol.length];
  return ['Stray', start + (text.codePointAt(start)! > 0xffff ? 2 : 1)];
}
