// Indents the lines of embedded code by its brackets. Nothing within a line changes and no line
// break comes or goes, so neither does the code's meaning, nor a condition's text as a reason.

import { lexemesOf } from '../syntax/embedded.js';
import { indentationAt } from '../syntax/indentation.js';
import type { Page } from './page.js';
import type { Piece } from './pieces.js';

/** What lies within one pair of brackets. */
interface Frame {
  /** Of the line that opened it. */
  readonly outer: number;
  readonly level: number;
  /** How far the author indented the statement that is being read, and each step of its wrapping. */
  widths: number[];
  hasCases: boolean;
  /** Whether the last line to start in it was a `case`. */
  isAtLabel: boolean;
}

const LABEL = /(?:case\b(?!\s*[:=.(,])|default\s*:)/y;
const ALWAYS_CONTINUES = /\.(?!\.)|[?:]/y;

function frameAt(outer: number, level: number, widths: number[] = []): Frame {
  return { outer, level, widths, hasCases: false, isAtLabel: false };
}

function startsWith(pattern: RegExp, text: string, offset: number): boolean {
  pattern.lastIndex = offset;
  return pattern.test(text);
}

/** Without semicolons, only the author's indentation tells a wrapped line from a new statement. */
function levelIn(frame: Frame, source: string, offset: number, previous: string): number {
  const width = indentationAt(source, offset);
  const isLabel = startsWith(LABEL, source, offset);
  const continues = startsWith(ALWAYS_CONTINUES, source, offset);
  const follows = [';', ',', '}'].includes(previous) || (frame.isAtLabel && previous === ':');
  if (isLabel || (follows && !continues)) frame.widths = [];
  const { widths } = frame;
  while (widths.length > (continues ? 2 : 0) && width < widths.at(-1)!) widths.pop();
  if (width > (widths.at(-1) ?? -1) || (continues && widths.length === 1)) widths.push(width);
  frame.hasCases ||= isLabel;
  frame.isAtLabel = isLabel;
  return frame.level + widths.length - 1 + Number(frame.hasCases && !isLabel);
}

/** `startsLine` is false for an expression that follows something on its line. */
export function writeCode(page: Page, { start, text, dialect }: Piece, startsLine: boolean): void {
  if (!text.includes('\n')) return page.write(text);
  const { source, level } = page;
  const frames = [
    startsLine ? frameAt(level, level, [indentationAt(source, start)]) : frameAt(level, level + 1),
  ];
  let [previous, end] = ['', 0];
  for (const [from, to] of lexemesOf(text, dialect!)) {
    const lexeme = text.slice(from, to);
    // The `}` that ends a placeholder comes with the template's text, and perhaps the next `${`.
    const closed = /^[)\]}]/.test(lexeme) && frames.length > 1 ? frames.pop() : undefined;
    const between = text.slice(end, from);
    if (between.includes('\n')) {
      const own = closed?.outer ?? levelIn(frames.at(-1)!, source, start + from, previous);
      page.gap({
        start: start + end,
        end: start + from,
        level: own,
        commentLevel: closed ? closed.level + Number(closed.hasCases) : own,
        isSpaced: true,
        lineBreak: 'as written',
        blankFirst: previous === '{' ? false : undefined,
        blankLast: closed && false,
      });
    } else page.write(between);
    page.write(lexeme);
    if (closed) page.level = Math.min(page.level, closed.outer);
    if (/[([{]$/.test(lexeme)) frames.push(frameAt(page.level, page.level + 1));
    [previous, end] = [lexeme, to];
  }
}
