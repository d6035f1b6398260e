// Finds where embedded code ends. It knows strings, comments and brackets, and nothing of meaning.

import { isSpace, lineEnd, lookalike, matchEnd, nameEnd } from './characters.js';

/** What a language quotes and comments with. Untagged code is read as TypeScript. */
export type Dialect = 'typescript' | 'java' | 'php' | 'script' | 'prose';

/** Where an expression stands, which decides what ends it. */
export type Place = 'value' | 'guard' | 'sender' | 'domain' | 'brackets' | 'parentheses';

export interface Extent {
  /** Just past the last character that is neither white space nor a comment. */
  readonly end: number;
  /** Where the delimiter stands, or the text's length if there is none. */
  readonly stop: number;
  /** Whether a brace or a template was still open at the end of the text. */
  readonly isOpen: boolean;
  /** The offsets of curly quotes and the like, outside strings and comments. */
  readonly lookalikes: readonly number[];
  /** The offset of the first quote that has no partner on its line. */
  readonly strayQuote: number | null;
}

/** The code from `start` up to the `}` that closes it. */
export function blockExtent(text: string, start: number, dialect: Dialect): Extent {
  return new CodeScanner(text, start, dialect, null).scan();
}

/** The expression from `start`. It never runs past a `;` or `}` that is not its own. */
export function expressionExtent(text: string, start: number, place: Place): Extent {
  return new CodeScanner(text, start, 'typescript', place).scan();
}

/** Where each word, string, stretch of a template and other character of some code lies. */
export function lexemesOf(code: string, dialect: Dialect): [start: number, end: number][] {
  const lexemes: [number, number][] = [];
  new CodeScanner(code, 0, dialect, null).scan(lexemes);
  return lexemes;
}

/** Just past the string that opens at `start`, or null if its line ends first. */
export function stringEnd(text: string, start: number): number | null {
  return quotedEnd(text, start, false);
}

/** As `stringEnd`, for a reason, whose `${…}` may hold quotes of its own. */
export function reasonEnd(text: string, start: number): number | null {
  return quotedEnd(text, start, true);
}

function quotedEnd(text: string, start: number, interpolates: boolean): number | null {
  for (let at = start + 1; at < text.length && text[at] !== '\n'; at++) {
    if (text[at] === text[start]) return at + 1;
    if (text[at] === '\\') at++;
    else if (interpolates && text.startsWith('${', at)) {
      at = blockExtent(text, at + 2, 'typescript').stop;
    }
  }
  return null;
}

/** Words after which an operand must come, so that `/` opens a regular expression. */
const operatorWords = new Set(
  `return typeof instanceof in of new delete void throw case do else yield await as satisfies
   and or not`.split(/\s+/),
);
const infixWord = /(?:instanceof|in|as|satisfies|and|or)\s/y;
const associationStart = /\*\s*(?:\w+\s*)?(?:--|->|<-|<@>-|-<@>|self\b)/y;
const actionStart = /\/\s*(?:\w+\s*(?:,\s*\w+\s*){0,20})?\{/y;
const arrow = /-[ \t]*>/y;
const digits = /\d\w*/y;

class CodeScanner {
  readonly #text: string;
  readonly #start: number;
  readonly #dialect: Dialect;
  readonly #place: Place | null;
  readonly #lookalikes: number[] = [];
  /** For each open brace, whether it is a template's `${`. */
  readonly #braces: boolean[] = [];
  #strayQuote: number | null = null;
  #parentheses = 0;
  #brackets = 0;
  #at: number;
  #end: number;
  #endedInTemplate = false;
  #afterOperand = false;
  #afterLineBreak = false;
  #lastWord = '';
  /** A line on which a `/` found no partner is not searched again. */
  #noRegexBefore = 0;

  constructor(text: string, start: number, dialect: Dialect, place: Place | null) {
    this.#text = text;
    this.#start = this.#at = this.#end = start;
    this.#dialect = dialect;
    this.#place = place;
  }

  scan(lexemes?: [number, number][]): Extent {
    while (this.#skipTrivia() && !this.#atDelimiter()) {
      const start = this.#at;
      this.#step();
      this.#end = this.#at = Math.min(this.#at, this.#text.length);
      lexemes?.push([start, this.#end]);
      this.#afterLineBreak = false;
    }
    return {
      end: this.#end,
      stop: this.#at,
      isOpen: this.#braces.length > 0 || this.#endedInTemplate,
      lookalikes: this.#lookalikes,
      strayQuote: this.#strayQuote,
    };
  }

  /** Whether any text is left. */
  #skipTrivia(): boolean {
    const text = this.#text;
    const slashes = this.#dialect !== 'script' && this.#dialect !== 'prose';
    const hashes = this.#dialect === 'script' || this.#dialect === 'php';
    while (this.#at < text.length) {
      const character = text.charAt(this.#at);
      const second = character === '/' && slashes ? text[this.#at + 1] : '';
      if (isSpace(character)) {
        this.#afterLineBreak ||= character === '\n';
        this.#at++;
      } else if (second === '/' || (hashes && character === '#')) {
        this.#at = lineEnd(text, this.#at);
      } else if (second === '*') {
        this.#skipPast('*/', this.#at + 2);
      } else {
        return true;
      }
    }
    return false;
  }

  #skipPast(closer: string, from: number): void {
    const found = this.#text.indexOf(closer, from);
    this.#at = found < 0 ? this.#text.length : found + closer.length;
  }

  #atDelimiter(): boolean {
    if (this.#braces.length > 0) return false;
    const character = this.#text.charAt(this.#at);
    if (character === '}') return true;
    if (this.#place === null) return false;
    if (character === ';') return true;
    if (character === ']') return this.#brackets === 0;
    if (character === ')') {
      return this.#parentheses === 0 && (this.#place === 'domain' || this.#place === 'parentheses');
    }
    if (this.#parentheses > 0 || this.#brackets > 0) return false;
    switch (this.#place) {
      case 'value':
        return this.#atNextDeclaration();
      case 'guard':
        return this.#atKeyword('else');
      case 'domain':
        return character === ',' || this.#atKeyword('else') || this.#sees(arrow);
      case 'sender':
        return (
          this.#atKeyword('else') ||
          this.#atKeyword('visible') ||
          (character === '[' && this.#afterOperand && this.#at > this.#end) ||
          this.#sees(actionStart) ||
          this.#sees(arrow) ||
          this.#atNextDeclaration()
        );
      case 'brackets':
      case 'parentheses':
        return false;
    }
  }

  #sees(pattern: RegExp): boolean {
    return matchEnd(pattern, this.#text, this.#at) > this.#at;
  }

  #atKeyword(word: string): boolean {
    if (!this.#text.startsWith(word, this.#at)) return false;
    if (nameEnd(this.#text, this.#at) !== this.#at + word.length) return false;
    return word === 'else' ? this.#text[this.#end - 1] !== '.' : this.#afterOperand;
  }

  /** A new line that cannot continue the expression shows that a `;` was forgotten. */
  #atNextDeclaration(): boolean {
    if (!this.#afterLineBreak || !this.#afterOperand || this.#end === this.#start) return false;
    if (nameEnd(this.#text, this.#at) > this.#at) return !this.#sees(infixWord);
    return this.#text[this.#at] === '[' || this.#sees(digits) || this.#sees(associationStart);
  }

  #step(): void {
    const start = this.#at;
    const wordEnd = nameEnd(this.#text, start);
    if (wordEnd > start) {
      this.#lastWord = this.#text.slice(start, wordEnd);
      this.#afterOperand = !operatorWords.has(this.#lastWord) || this.#text[start - 1] === '.';
      this.#at = wordEnd;
      return;
    }
    this.#at++;
    this.#afterOperand = this.#symbol(this.#text.charAt(start), start);
    this.#lastWord = '';
  }

  /** Steps over whatever a character opens, and says whether that ends an operand. */
  #symbol(character: string, start: number): boolean {
    switch (character) {
      case '{':
        this.#braces.push(false);
        return false;
      case '}':
        return this.#braces.pop() === true ? this.#templateText() : true;
      case '(':
        if (this.#braces.length === 0) this.#parentheses++;
        return false;
      case '[':
        if (this.#braces.length === 0) this.#brackets++;
        return false;
      case ')':
        if (this.#braces.length === 0 && this.#parentheses > 0) this.#parentheses--;
        return true;
      case ']':
        if (this.#braces.length === 0 && this.#brackets > 0) this.#brackets--;
        return true;
      case '"':
      case "'":
        if (this.#dialect !== 'prose') this.#string(start);
        return true;
      case '`':
        return this.#dialect === 'typescript' && this.#templateText();
      case '/':
        return this.#dialect === 'typescript' && !this.#afterOperand && this.#regex();
      case '\\':
        if (this.#text[this.#at] === '"' || this.#text[this.#at] === "'") this.#at++;
        return false;
      case '+':
      case '-':
        if (this.#text[this.#at] !== character) return false;
        this.#at++;
        return this.#afterOperand;
      case '!':
        return this.#afterOperand && start === this.#end;
      default:
        if (this.#dialect === 'typescript' && lookalike(character)) this.#lookalikes.push(start);
        return character >= '0' && character <= '9';
    }
  }

  /** A quote without a partner on its line is a stray one, and opens nothing. */
  #string(start: number): void {
    const text = this.#text;
    const tripled = text.charAt(start).repeat(3);
    if (text.startsWith(tripled, start) && text.includes(tripled, start + 3)) {
      this.#skipPast(tripled, start + 3);
      return;
    }
    const withinWord = this.#lastWord !== '' && this.#afterOperand && start === this.#end;
    if (withinWord && text[start] === "'" && this.#dialect !== 'script') return;
    // Once a quote is stray the expression is lost, and each further reason could cost a whole scan.
    const isReason = this.#place !== null && this.#lastWord === 'else' && this.#strayQuote === null;
    const end = quotedEnd(text, start, isReason);
    if (end === null) this.#strayQuote ??= start;
    else this.#at = end;
  }

  /** Steps to a template's end, and then says true, or into its next `${`. */
  #templateText(): boolean {
    while (this.#at < this.#text.length) {
      const character = this.#text[this.#at++];
      if (character === '`') return true;
      if (character === '\\') this.#at++;
      else if (character === '$' && this.#text[this.#at] === '{') {
        this.#at++;
        this.#braces.push(true);
        return false;
      }
    }
    this.#endedInTemplate = true;
    return true;
  }

  #regex(): boolean {
    if (this.#at < this.#noRegexBefore) return false;
    const text = this.#text;
    let inClass = false;
    let at = this.#at;
    for (; at < text.length && text[at] !== '\n'; at++) {
      if (text[at] === '\\') at++;
      else if (text[at] === '[') inClass = true;
      else if (text[at] === ']') inClass = false;
      else if (text[at] === '/' && !inClass) {
        this.#at = at + 1;
        return true;
      }
    }
    this.#noRegexBefore = at;
    return false;
  }
}
