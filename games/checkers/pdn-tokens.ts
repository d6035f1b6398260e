// Cuts PDN into its tags, moves, results and brackets, and drops comments and annotations.

import { excerpt } from '../file-error.js';

export type Token = { readonly line: number } & (
  | {
      readonly kind: 'tag';
      readonly name: string;
      readonly spelling: string;
      readonly value: string;
      readonly gap: boolean;
    }
  /** `position` is a FEN on a line of its own, and `setup` one between slashes. */
  | { readonly kind: 'move' | 'position' | 'setup' | 'result'; readonly text: string }
  | { readonly kind: 'open' | 'close' }
  | { readonly kind: 'fault'; readonly reason: string }
  | { readonly kind: 'bad tag'; readonly reason: string }
);

// Each repetition that could backtrack is bounded, so that no text takes long to refuse.
const SPACE = /[\s,]+/y;
const TAG = /\[\s*(\w+)\s*"((?:\\.|[^"\\\n]){0,2000})"\s*\]/y;
/** With quotes that are curly, or not escaped, or over several lines. */
const LOOSE_TAG = /\[\s*(\w+)\s*["“]((?:(?!\n[ \t]*\[)[^]){0,2000}?)["”][ \t]*\]/y;
const BARE_TAG = /\[\s*([a-z]\w*)(?:[ \t]([^\]"\n]{0,2000}))?\]/iy;
const EMPTY_TAG = /\[[ \t]{0,9}(?:""[ \t]{0,9})?\]/y;
const BAD_TAG = /\[[^\]\n]*\]?/y;
const POSITION = /(?:FEN[ :]{1,9})?"?([BW?] {0,9}: {0,9}[BW][^\n"{%;*]*)"?/iy;
const SETUP = /\/\s*FEN\s*"([^"\n]*)"\s*\//iy;
const RESULT =
  /(?:1\/2 ?[-–] ?1\/2|½ ?[-–] ?½|[012] ?[-–] ?0|0 ?[-–] ?[12]|1 ?[-–] ?1)(?!\d)|1\/2|\*/y;
/** A star against a move marks it as forced, unless a game's first move follows. */
const MOVE =
  /(\d{1,9}(?:\s{0,9}[-–x×:]\s{0,9}\d{1,9}){1,40})(?:[!?]{0,9}\*(?!\s*(?:1\s*\.(?!\.)|\[|$)))?/iy;
const LETTERED_MOVE = /[a-h][1-8][-x:]?[a-h][1-8]\S*/y;
/** A move's number, with or without its dot; a line's comment; a glyph; a move's strength. */
const IGNORED = /\d{1,4}(?: ?\.|(?= {1,9}\d\d?[-x]))|[.…]+|[%;].*|\$\d+|[!?+=#]+/y;
const WORD = /[^][^\s[{()]*/y;
const BRACE = /[{}]/g;
const TAG_LINE = /\n[ \t]*\[\w+ +"/;

class Scanner {
  readonly #text: string;
  #index = 0;
  #line = 1;
  /** The line on which the last tag ended. */
  #tagLine = 0;

  constructor(text: string) {
    this.#text = text;
  }

  get isAtEnd(): boolean {
    this.#take(SPACE);
    return this.#index >= this.#text.length;
  }

  /** Null for what means nothing to the game. */
  next(): Token | null {
    const line = this.#line;
    const first = this.#text[this.#index];
    if (first === '[') return this.#take(EMPTY_TAG) ? null : this.#tag();
    if (first === '{') return this.#comment();
    if (first === '(' || first === ')') {
      this.#index++;
      return { kind: first === '(' ? 'open' : 'close', line };
    }
    return this.#word(line);
  }

  #word(line: number): Token | null {
    const result = this.#take(RESULT);
    if (result) return { kind: 'result', line, text: result[0] };
    const move = this.#take(MOVE)?.[1]?.replace(/\s/g, '');
    if (move) return { kind: 'move', line, text: move.replaceAll('–', '-').replaceAll('×', 'x') };
    const position = this.#take(POSITION);
    if (position) return { kind: 'position', line, text: position[1]! };
    const setUp = this.#take(SETUP);
    if (setUp) return { kind: 'setup', line, text: setUp[1]! };
    if (this.#take(IGNORED)) return null;
    const lettered = this.#take(LETTERED_MOVE);
    const reason = lettered
      ? `${excerpt(lettered[0])}: Squares with letters belong to other kinds of draughts`
      : `“${excerpt(this.#take(WORD)![0])}” is no move, such as 11-15, nor a comment in braces`;
    return { kind: 'fault', line, reason };
  }

  #tag(): Token {
    const line = this.#line;
    const gap = line > this.#tagLine + 1;
    const [, name, value = ''] =
      this.#take(TAG) ?? this.#take(LOOSE_TAG) ?? this.#take(BARE_TAG) ?? [];
    this.#tagLine = this.#line;
    if (name === undefined) {
      const reason = `${excerpt(this.#take(BAD_TAG)![0])}: A tag is written [Name "value"]`;
      return { kind: 'bad tag', line, reason };
    }
    const plain = value.replace(/\\(["\\])/g, '$1').trim();
    return { kind: 'tag', line, gap, name: name.toLowerCase(), spelling: name, value: plain };
  }

  /** One that is left open ends at the next game's tags, and not at that game's first `}`. */
  #comment(): Token | null {
    const line = this.#line;
    for (;;) {
      BRACE.lastIndex = this.#index + 1;
      const brace = BRACE.exec(this.#text);
      if (brace?.[0] === '}') {
        this.#moveTo(brace.index + 1);
        return null;
      }
      const end = brace?.index ?? this.#text.length;
      const tag = this.#text.slice(this.#index, end).search(TAG_LINE);
      this.#moveTo(tag < 0 ? end : this.#index + tag);
      if (tag >= 0 || !brace) return { kind: 'fault', line, reason: 'This { is never closed' };
    }
  }

  #take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.#index;
    const found = pattern.exec(this.#text);
    if (found) this.#moveTo(pattern.lastIndex);
    return found;
  }

  #moveTo(end: number): void {
    for (; this.#index < end; this.#index++) if (this.#text[this.#index] === '\n') this.#line++;
  }
}

export function* tokensIn(text: string): Generator<Token> {
  const scanner = new Scanner(text);
  while (!scanner.isAtEnd) {
    const token = scanner.next();
    if (token) yield token;
  }
}
