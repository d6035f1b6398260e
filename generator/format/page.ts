// The text that is being written, and the laying out of what lies between two pieces: line
// breaks, blank lines and comments.

import { indentationAt } from '../syntax/indentation.js';
import { limits } from '../syntax/limits.js';
import { annotation } from '../syntax/scanner.js';

const INDENT = '  ';
const COMMENT = new RegExp(`//[^\\n]*|/\\*[^]*?\\*/|${annotation.source}`, 'g');

export interface Gap {
  readonly start: number;
  readonly end: number;
  /** Of what follows the gap, if that starts a line. */
  readonly level: number;
  /** Of comments on lines of their own, where that differs. */
  readonly commentLevel?: number;
  /** Whether a space stands there if nothing else does. */
  readonly isSpaced: boolean;
  /** A comment that ends its line keeps the break after it, whatever this says. */
  readonly lineBreak: 'always' | 'never' | 'as written';
  /** Whether a blank line stands at its first line break. By default, if one was written. */
  readonly blankFirst?: boolean | undefined;
  /** The same for its last. */
  readonly blankLast?: false | undefined;
}

function indentation(level: number): string {
  return INDENT.repeat(Math.min(level, 2 * limits.nesting));
}

/** None, one, or two for any number of blank lines. */
function breaksIn(space: string): number {
  const first = space.indexOf('\n');
  if (first < 0) return 0;
  return first === space.lastIndexOf('\n') ? 1 : 2;
}

export class Page {
  /** Of the line that is being written, or of an earlier one whose bracket it has closed. */
  level = 0;
  readonly source: string;
  readonly #parts: string[] = [];
  #margin = '';

  constructor(source: string) {
    this.source = source;
  }

  get text(): string {
    return this.#parts.join('');
  }

  write(text: string): void {
    this.#parts.push(text);
  }

  /** Indents what follows, on a line that has been begun. */
  indent(level: number): void {
    this.level = level;
    this.#margin = indentation(level);
    this.write(this.#margin);
  }

  /** Says whether what follows starts a line. */
  gap({ start, end, level, commentLevel = level, ...wanted }: Gap): boolean {
    const written = this.source.slice(start, end);
    const comments = written.trim() === '' ? [] : [...written.matchAll(COMMENT)];
    const breaks = written.split(COMMENT).map(breaksIn);
    if (comments.length === 0 && wanted.lineBreak === 'never') breaks[0] = 0;
    // A comment that shares its line with what follows is about that, and moves with it.
    if (wanted.lineBreak === 'always' && !breaks.some(Boolean)) breaks[0] = 1;
    const [first, last] = [breaks.findIndex(Boolean), breaks.findLastIndex(Boolean)];
    if (first >= 0 && wanted.blankFirst !== undefined) breaks[first] = wanted.blankFirst ? 2 : 1;
    if (last >= 0 && wanted.blankLast === false) breaks[last] = 1;

    breaks.forEach((count, index) => {
      const comment = comments[index];
      const opensFile = start === 0 && index === 0;
      if (count > 0 && !opensFile) {
        this.write('\n'.repeat(count));
        this.indent(index === last && !comment ? level : commentLevel);
      } else if (!opensFile && (comments.length > 0 || wanted.isSpaced)) this.write(' ');
      if (comment) this.#comment(comment[0], start + comment.index, count > 0 || opensFile);
    });
    return breaks.at(-1)! > 0;
  }

  /** Its further lines move as its first does, and a column of stars is lined up. */
  #comment(text: string, offset: number, opensLine: boolean): void {
    const [head, ...lines] = text.split('\n').map((line) => line.trimEnd());
    this.write(head!);
    if (lines.length === 0) return;
    const hasStars = lines.every((line) => line.trimStart().startsWith('*'));
    const shift = opensLine ? this.#margin.length - indentationAt(this.source, offset) : 0;
    for (const line of lines) {
      const width = hasStars ? this.#margin.length + 1 : indentationAt(line, 0) + shift;
      this.write(line === '' ? '\n' : `\n${' '.repeat(Math.max(0, width))}${line.trimStart()}`);
    }
  }
}
