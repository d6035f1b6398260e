// Reads indentation, to tell which of several nested braces is the one that was never closed.

import { lineEnd, matchEnd } from './characters.js';

const indent = /[^\S\n]*/y;
const nothingButComment = /\n|$|\/\/|\/\*|\*[\s/]*(?![\s/]*(?:--|->|<))/y;

/** The width of the white space that opens the line holding `offset`. */
export function indentationAt(text: string, offset: number): number {
  const start = offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;
  return text.slice(start, matchEnd(indent, text, start)).replaceAll('\t', '    ').length;
}

/** An opening brace, and the brace that closed it, if any did. */
export type BracePair = readonly [open: number, close: number | null];

/**
 * For each brace that took the closer of a block further out, or found none, the offset at which
 * its indentation says that it should have been closed.
 */
export function intendedEnds(text: string, pairs: readonly BracePair[]): Map<number, number> {
  const ends = new Map<number, number>();
  for (const [open, close] of pairs) {
    if (close !== null && !text.slice(open, close).includes('\n')) continue;
    const depth = indentationAt(text, open);
    if (close !== null && indentationAt(text, close) >= depth) continue;
    const end = firstLineOutside(text, open, depth);
    if (end !== null) ends.set(open, end);
  }
  return ends;
}

function firstLineOutside(text: string, open: number, depth: number): number | null {
  for (let at = lineEnd(text, open); at < text.length; at = lineEnd(text, at + 1)) {
    const first = matchEnd(indent, text, at + 1);
    nothingButComment.lastIndex = first;
    if (nothingButComment.test(text)) continue;
    const width = indentationAt(text, first);
    if (width > depth) continue;
    return width === depth && text[first] === '}' ? first + 1 : at;
  }
  return null;
}
