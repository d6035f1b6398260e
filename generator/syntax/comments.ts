// Finds the comment that documents a declaration.

import { textOf, type Span } from '../source.js';
import type { Token } from './scanner.js';

/**
 * The comments just above `first`, or else the one that ends the line after one of `lineEnders`.
 * A comment that a blank line sets apart is about something else.
 */
export function documentation(first: Token, ...lineEnders: readonly Token[]): string | null {
  let comments = commentsAbove(first);
  for (const token of lineEnders) {
    if (comments.length === 0) comments = commentEndingLine(token);
  }
  if (comments.length === 0) return null;
  return comments.map(withoutMarkers).join('\n').trim() || null;
}

function commentsAbove(token: Token): Span[] {
  const { text } = token.source;
  const { comments } = token.gap;
  let from = comments.length;
  for (let below = token.start; from > 0; below = comments[--from]!.start) {
    const between = text.slice(comments[from - 1]!.end, below);
    if (between.indexOf('\n') !== between.lastIndexOf('\n')) break;
  }
  const adjacent = comments.slice(from);
  // What shares a line with the declaration before belongs to that one.
  while (token.startsLine && adjacent[0] !== undefined && !opensLine(adjacent[0])) adjacent.shift();
  return adjacent.filter(isProse);
}

function commentEndingLine(token: Token): Span[] {
  const { next } = token;
  const comment = next.gap.comments[0];
  if (comment === undefined || opensLine(comment) || !isProse(comment)) return [];
  return next.startsLine || next.kind === 'End' ? [comment] : [];
}

function opensLine({ source: { text }, start }: Span): boolean {
  let at = start - 1;
  while (at >= 0 && text[at] !== '\n' && /\s/.test(text.charAt(at))) at--;
  return at < 0 || text[at] === '\n';
}

/** Neither an annotation, nor Umple's mark before a diagram's layout. */
function isProse(comment: Span): boolean {
  return !/^(@|\/\/ +\[End_of_model\])/.test(textOf(comment));
}

function withoutMarkers(comment: Span): string {
  const text = textOf(comment);
  if (text.startsWith('//')) return text.replace(/^\/+\s?/, '').trimEnd();
  let end = text.length - 2;
  while (end > 2 && text[end - 1] === '*') end--;
  return text
    .slice(2, end)
    .split('\n')
    .map((line) => line.replace(/^\s*(?:\*+ ?)?/, '').trimEnd())
    .join('\n')
    .trim();
}
