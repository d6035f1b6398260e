// What happens after a fault: it is worded once, and reading goes on at the next declaration.

import type { IRecognitionException } from 'chevrotain';
import { isConstruct } from '../diagnostics/messages/syntax.js';
import { textOf, type Span } from '../source.js';
import { lookalike } from './characters.js';
import { isRecognitionException } from './chevrotain.js';
import type { Cursor, SyntaxCode, SyntaxDetails } from './cursor.js';
import { rule, type Grammar, type Rule } from './grammar.js';
import { indentationAt } from './indentation.js';
import { limits } from './limits.js';
import { scan, type Token } from './scanner.js';
import type { Unreadable } from './tree.js';

/** Gives up on a declaration whose fault has been reported. */
class GivingUp extends Error {}

export function fail<Code extends SyntaxCode>(
  g: Grammar,
  code: Code,
  span: Span,
  details: SyntaxDetails<Code>,
): void {
  g.act(() => {
    const { next } = g;
    // A backtick is no stray where an expression starts.
    const isExplained =
      !next.is('`') && (reportStray(g.cursor, next) || reportBadName(g.cursor, next));
    if (!isExplained) g.cursor.report(code, span, details);
    throw new GivingUp();
  });
}

/** As `fail`, for a fault that outweighs whatever is wrong with the next token. */
export function failOutright<Code extends SyntaxCode>(
  g: Grammar,
  code: Code,
  span: Span,
  details: SyntaxDetails<Code>,
): void {
  g.act(() => {
    g.cursor.report(code, span, details);
    throw new GivingUp();
  });
}

/** A rule for text that is known to be wrong. `explain` says how, by calling `fail`. */
export function mistake(name: string, explain: (g: Grammar, first: Token) => void): Rule<never[]> {
  return rule(name, (g) => {
    g.act(() => explain(g, g.next));
    g.take('Any');
    return [];
  });
}

/** Gives up on the file if what was just read goes `levels` deeper than the limit allows. */
export function limitNesting({ cursor }: Grammar, levels: number): void {
  if (cursor.depth + levels <= limits.nesting) return;
  cursor.report('nested-too-deeply', cursor.previous, { limit: limits.nesting });
  cursor.abandoned = true;
  throw new GivingUp();
}

/** Reads something that may hold more of its kind, within the limit on nesting. */
export function nested<Node>(g: Grammar, read: () => Node): Node {
  const { cursor } = g;
  limitNesting(g, 1);
  cursor.depth++;
  try {
    return read();
  } finally {
    cursor.depth--;
  }
}

/** Reads one declaration, or reports why it cannot and skips it. */
export function recovering<Node>(g: Grammar, read: () => Node): Node | Unreadable {
  const { cursor } = g;
  const first = cursor.next;
  cursor.trail?.startDeclaration(cursor.depth);
  try {
    const node = cursor.abandoned ? null : read();
    // What passed a limit is not judged further.
    if (cursor.abandoned) throw new GivingUp();
    return node as Node;
  } catch (thrown) {
    if (thrown instanceof Error && isRecognitionException(thrown)) {
      reportMismatch(cursor, thrown as IRecognitionException);
    } else if (!(thrown instanceof GivingUp)) {
      throw thrown;
    }
    cursor.noteSkipped(first);
    return skipDeclaration(g, first);
  }
}

/** Skips what is left of the declaration that starts at `first`. */
export function skipDeclaration(g: Grammar, first: Token): Unreadable {
  const { cursor } = g;
  const end = cursor.abandoned ? cursor.source.text.length : declarationEnd(cursor, first);
  g.takeText(Math.min(cursor.next.start, end), end);
  return { kind: 'unreadable', ...cursor.from(first) };
}

/**
 * A declaration ends at its `;`, after its block, or before a line that is indented no further than
 * it is. It is scanned from its start, so that a brace it has opened is not left open.
 */
function declarationEnd(cursor: Cursor, first: Token): number {
  const { source } = cursor;
  const reached = cursor.previous.end;
  let depth: number | undefined;
  let end = first.start;
  for (let token = first; token.kind !== 'End'; token = scan(source, end)) {
    if (token !== first && end >= reached) {
      if (token.kind === '}' || token.kind === 'Layout') break;
      if (token.startsLine && !token.is('{', '->', '/', ')', ']', ';')) {
        depth ??= indentationAt(source.text, first.start);
        if (indentationAt(source.text, token.start) <= depth) break;
      }
    }
    end = token.kind === '{' ? blockEnd(cursor, token) : token.end;
    if (end < reached || end <= cursor.next.start) continue;
    if (token.kind === ';') break;
    if (token.kind === '{' && !continuesAfterBlock(scan(source, end))) break;
  }
  return Math.max(end, reached);
}

function continuesAfterBlock(token: Token): boolean {
  return (
    token.is(';', '->', ')', ']', ',', '{', 'from') ||
    (token.isWord && token.next.is(';') && !token.startsLine)
  );
}

function blockEnd(cursor: Cursor, open: Token): number {
  const { stop } = cursor.codeExtent(open, open.end, 'java');
  if (cursor.source.text[stop] === '}') {
    cursor.braces.push([open.start, stop]);
    return stop + 1;
  }
  cursor.braces.push([open.start, null]);
  cursor.ranOut ||= stop === cursor.source.text.length;
  return stop;
}

function reportMismatch(cursor: Cursor, mismatch: IRecognitionException): void {
  const found = cursor.next;
  if (reportStray(cursor, found) || (found.kind === 'End' && cursor.ranOut)) return;
  if (reportBadName(cursor, found)) return;
  const construct = mismatch.context.ruleStack.findLast(isConstruct) ?? 'class';
  const details = { construct, wanted: mismatch.message };
  if (found.kind === 'End' || (found.startsLine && cursor.previous.end > 0)) {
    cursor.report('incomplete', cursor.previous, { ...details, last: cursor.previous.image });
  } else {
    cursor.report('unexpected', found, { ...details, found: found.image });
  }
}

/** Reports a token that is wrong wherever it stands, and says whether it was one. */
export function reportStray(cursor: Cursor, token: Token): boolean {
  if (token.kind !== 'Stray') return false;
  const character = token.image.charAt(0);
  if (character === '"' || character === "'") {
    cursor.report('unclosed-string', token, { quote: character });
  } else if (character === '/') {
    cursor.report('unclosed', cursor.span(token.start, token.start + 2), {
      opener: '/*',
      closer: '*/',
    });
    cursor.ranOut = true;
  } else if (lookalike(character) !== null) {
    cursor.reportLookalike(token.start);
  } else {
    cursor.report('stray-character', token, { character: token.image });
  }
  return true;
}

/** Reports `co-author` or `2nd`, if that is why `token` cannot be read, and says whether it was. */
function reportBadName(cursor: Cursor, token: Token): boolean {
  const { previous } = cursor;
  const isJoint = token.is('-', '*', '+', '&') && previous.isWord && previous.end === token.start;
  const goesOn =
    token.touchesNext && (token.next.isWord || (isJoint && token.next.kind === 'Number'));
  if (!(isJoint || token.kind === 'Number') || !goesOn) return false;
  const span = cursor.span(isJoint ? previous.start : token.start, token.next.end);
  cursor.report('malformed-name', span, { name: textOf(span) });
  return true;
}
