// One reading of one file: how far it has come, and the comments and faults found on the way.

import type { Message } from '../diagnostics/message.js';
import type { syntaxMessages } from '../diagnostics/messages/syntax.js';
import type { Report } from '../diagnostics/report.js';
import { textOf, type Source, type Span } from '../source.js';
import { hiddenInName, lineEnd, lookalike } from './characters.js';
import { blockExtent, type Dialect, type Extent } from './embedded.js';
import type { BracePair } from './indentation.js';
import { MENDED, PASSED_ON, SKIPPED } from './leniency.js';
import { limits } from './limits.js';
import { noGap, scan, Token } from './scanner.js';
import type { Trail } from './trail.js';

export type SyntaxCode = keyof typeof syntaxMessages;
export type SyntaxDetails<Code extends SyntaxCode> =
  (typeof syntaxMessages)[Code] extends Message<infer Details> ? Details : never;

interface Fault {
  readonly code: SyntaxCode;
  readonly span: Span;
  readonly details: unknown;
  /** Whether it is only a warning in a model written for Java, where its code does not decide. */
  readonly isPassedOn?: boolean | undefined;
  /** What became of its declaration, if that was not simply put right. */
  outcome?: string;
}

export class Cursor {
  readonly source: Source;
  readonly comments: Span[] = [];
  readonly braces: BracePair[] = [];
  /** Only the formatter asks for one. */
  trail: Trail | null = null;
  next: Token;
  previous: Token;
  /** How many blocks are open. */
  depth = 0;
  /** Whether a limit was passed, after which the rest of the file is skipped in silence. */
  abandoned = false;
  /** Whether some fault took the rest of the file with it, and with that its closing braces. */
  ranOut = false;
  /** Whether text was found outside every block. */
  hasLooseText = false;
  readonly #intendedEnds: ReadonlyMap<number, number>;
  // Held back, since a file with an unclosed brace is read twice and only one reading counts.
  readonly #faults: Fault[] = [];
  readonly #excused = new Set<SyntaxCode>();
  #lookalikesToldUpTo = 0;

  constructor(source: Source, intendedEnds: ReadonlyMap<number, number> = new Map()) {
    this.source = source;
    this.#intendedEnds = intendedEnds;
    this.previous = new Token(source, 'Code', 0, 0, noGap);
    this.next = scan(source, 0);
  }

  advance(): Token {
    const token = this.next;
    for (const comment of token.gap.comments) this.comments.push(comment);
    if (token.kind === '->' && token.image !== '->') {
      this.report('misspelt-arrow', token, { written: token.image });
    }
    if (token.isWord && token.image.length > limits.name) {
      this.report('name-too-long', token, { limit: limits.name });
      this.abandoned = true;
    }
    if (token.isWord && token.image.length < token.end - token.start) {
      this.reportLookalike(token.start + textOf(token).search(hiddenInName));
    }
    this.previous = token;
    this.next = token.next;
    return token;
  }

  /** Makes a stretch of text the next token, whatever tokens it holds. */
  treatAsCode(start: number, end: number): void {
    const comments = this.next.gap.comments.filter((comment) => comment.end <= start);
    this.next = new Token(this.source, 'Code', start, end, { comments, hasLineBreak: false });
  }

  /** Cuts the next token down to the symbol that it starts with. */
  splitNext(symbol: '<'): void {
    const { start, gap } = this.next;
    this.next = new Token(this.source, symbol, start, start + symbol.length, gap);
  }

  /** From the start of `first` to the end of the last token taken. */
  from(first: Span): Span {
    return this.span(first.start, Math.max(first.start, this.previous.end));
  }

  span(start: number, end: number): Span {
    return { source: this.source, start, end };
  }

  /** Where the block opened by `open` ends for lack of its `}`, as far as is known. */
  intendedEnd(open: Span): number {
    return this.#intendedEnds.get(open.start) ?? Infinity;
  }

  /** The code from `start` to the end of the block that `open` opens. */
  codeExtent(open: Span, start: number, dialect: Dialect): Extent {
    const end = Math.max(start, this.intendedEnd(open));
    return blockExtent(this.source.text.slice(0, end), start, dialect);
  }

  reportUnclosed(open: Span): void {
    this.braces.push([open.start, null]);
    if (!this.ranOut) this.report('unclosed', open, { opener: '{', closer: '}' });
    this.ranOut ||= this.intendedEnd(open) === Infinity;
  }

  /** Tells of one a line, since quotes come in pairs. */
  reportLookalike(offset: number): void {
    const character = this.source.text.charAt(offset);
    const found = lookalike(character);
    if (found === null || offset < this.#lookalikesToldUpTo) return;
    this.#lookalikesToldUpTo = lineEnd(this.source.text, offset);
    this.report('lookalike-character', this.span(offset, offset + 1), { character, ...found });
  }

  report<Code extends SyntaxCode>(
    code: Code,
    span: Span,
    details: SyntaxDetails<Code>,
    isPassedOn = PASSED_ON.has(code) ? this.depth > 0 : undefined,
  ): void {
    if (code === 'unclosed-string') {
      // The closing quote may be there, but curly.
      const rest = this.source.text.slice(span.start, lineEnd(this.source.text, span.start));
      const curly = rest.search(/[“”]/);
      if (curly >= 0) return this.reportLookalike(span.start + curly);
    }
    if (this.abandoned || span.start === this.#faults.at(-1)?.span.start) return;
    this.abandoned = this.#faults.length === limits.errors;
    this.#faults.push(
      this.abandoned
        ? { code: 'too-many-errors', span, details: { limit: limits.errors } }
        : { code, span, details, isPassedOn },
    );
  }

  /** The declaration from `first` on is given up, for the last fault. */
  noteSkipped(first: Span, outcome = SKIPPED): void {
    const last = this.#faults.at(-1);
    if (last && last.span.start >= first.start) last.outcome = outcome;
  }

  /** Keeps quiet about one kind of fault, before this point as well as after. */
  excuse(code: SyntaxCode): void {
    this.#excused.add(code);
  }

  get faultCount(): number {
    return this.#faults.length;
  }

  /** Where each fault starts, excused or not. */
  get faultOffsets(): number[] {
    return this.#faults.map(({ span }) => span.start);
  }

  tell(report: Report): void {
    for (const { code, span, details, isPassedOn, outcome } of this.#faults) {
      const whenLenient = isPassedOn ? (outcome ?? MENDED) : null;
      const leniency = isPassedOn === undefined ? undefined : { whenLenient };
      if (!this.#excused.has(code)) report.add(code, span, details as never, leniency);
    }
  }
}
