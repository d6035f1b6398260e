// Reads Java's words one by one, and says why a piece of Java is not translated.

import type { Token } from '../../code/tokens.js';

const WORD = new RegExp(
  [
    /\s+|\/\/.*|\/\*[^]*?\*\//,
    /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'/,
    /(?:\d[\w.]*|\.\d\w*)(?:(?<=e)[+-]\d+\w?)?/,
    /[\p{ID_Continue}$]+/u,
    /[=!]==?|=>|->|\?[.?]|<<|>>>?|&&|\|\||\+\+|--|[-+*/%<>]=|[^]/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gu',
);

/** The code is more than the simple Java that is translated. It may yet be TypeScript. */
export class NotSimple extends Error {}

/** The code is Java, and would mean something else as TypeScript. */
export class MeansOtherwise extends NotSimple {}

export function wordsOf(text: string): Token[] {
  return [...text.matchAll(WORD)]
    .map((match) => ({ text: match[0], start: match.index }))
    .filter((word) => !/^(\s|\/[/*])/.test(word.text));
}

export function isName(text: string): boolean {
  return /^[\p{ID_Start}_][\p{ID_Continue}$]*$/u.test(text);
}

export class Words {
  readonly #all: readonly Token[];
  #index = 0;

  constructor(text: string) {
    this.#all = wordsOf(text);
  }

  /** Where the next word starts. */
  get start(): number {
    return this.#all[this.#index]?.start ?? this.end;
  }

  /** Where the last word that was taken ends. */
  get end(): number {
    const last = this.#all[this.#index - 1];
    return last ? last.start + last.text.length : 0;
  }

  /** Empty past the end. */
  peek(ahead = 0): string {
    return this.#all[this.#index + ahead]?.text ?? '';
  }

  take(): string {
    if (this.peek() === '') this.refuse();
    return this.#all[this.#index++]!.text;
  }

  accept(text: string): boolean {
    if (this.peek() !== text) return false;
    this.#index++;
    return true;
  }

  expect(text: string): void {
    if (!this.accept(text)) this.refuse();
  }

  name(): string {
    return isName(this.peek()) ? this.take() : this.refuse();
  }

  refuse(): never {
    const next = this.peek();
    throw new NotSimple(
      next ? `Only simple Java is translated, and not this \`${next}\`.` : 'It ends too early.',
    );
  }
}
