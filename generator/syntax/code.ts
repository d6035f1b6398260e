// Bodies, conditions and reasons: the places where a model holds code.

import { textOf } from '../source.js';
import { closeBrace } from './blocks.js';
import {
  expressionExtent,
  reasonEnd,
  stringEnd,
  type Dialect,
  type Extent,
  type Place,
} from './embedded.js';
import { rule, type Grammar, type Rule } from './grammar.js';
import { name, nameOf, startsClause } from './names.js';
import { fail } from './recovery.js';
import type { Token } from './scanner.js';
import type { Body, Clauses, Code, Condition, Name, Reason } from './tree.js';

const dialects = new Map<string, Dialect>([
  ['TypeScript', 'typescript'],
  ['Java', 'java'],
  ['Cpp', 'java'],
  ['RTCpp', 'java'],
  ['SimpleCpp', 'java'],
  ['Alloy', 'java'],
  ['UmpleSelf', 'java'],
  ['Php', 'php'],
  ['Python', 'script'],
  ['Ruby', 'script'],
]);

export function isLanguage(token: Token): boolean {
  return dialects.has(token.image);
}

/** Whether `token` starts `{`, `Java {` or `Java, Php {`. */
export function startsBody(token: Token): boolean {
  let at = token;
  while (isLanguage(at) && at.next.kind === ',') at = at.next.next;
  return (isLanguage(at) ? at.next : at).kind === '{';
}

function takeCode(g: Grammar, start: number, end: number, { lookalikes }: Extent): Code {
  for (const offset of lookalikes) g.cursor.reportLookalike(offset);
  return nameOf(g.takeText(start, end));
}

/** The expression that starts at the next token, within the bracket `open` if there is one. */
export function expression(g: Grammar, place: Place, open?: Token): Code {
  const { start, source } = g.next;
  const extent = expressionExtent(source.text, start, place);
  if (extent.end === start) {
    fail(g, 'missing-expression', g.cursor.previous, { after: g.cursor.previous.image });
  }
  if (extent.strayQuote !== null && extent.lookalikes.length === 0) {
    const quote = g.cursor.span(extent.strayQuote, extent.strayQuote + 1);
    fail(g, 'unclosed-string', quote, { quote: textOf(quote) });
  }
  if (extent.isOpen) fail(g, 'unending-expression', g.next, {});
  if (open !== undefined) requireCloser(g, open, source.text.charAt(extent.stop));
  g.cursor.trail?.startCode('expression');
  return takeCode(g, start, extent.end, extent);
}

/** An expression runs on to a `;`, a `}` or the end if its bracket is never closed. */
function requireCloser(g: Grammar, open: Token, found: string): void {
  if (![';', '}', ''].includes(found)) return;
  fail(g, 'unclosed', open, { opener: open.image, closer: open.kind === '[' ? ']' : ')' });
}

export function closeGroup(g: Grammar, open: Token, closer: ']' | ')'): void {
  requireCloser(g, open, g.next.image);
  g.take(closer);
}

export const reason: Rule<Reason> = rule('reason', (g) => {
  const { source, start, kind, startsReason } = g.next;
  const end = startsReason ? reasonEnd(source.text, start) : null;
  if (!startsReason) fail(g, 'missing-reason', g.next, {});
  else if (end === null) {
    const isClosed = kind === 'String' || stringEnd(source.text, start) !== null;
    if (isClosed) fail(g, 'unclosed-placeholder', g.next, {});
    else fail(g, 'unclosed-string', g.next, { quote: '`' });
  }
  const quoted = g.takeText(start, end ?? start);
  return { ...g.cursor.span(start + 1, quoted.end - 1), text: quoted.image.slice(1, -1) };
});

/** An expression and its `else "reason"`. It uses the number 22 of its rule. */
export function condition(g: Grammar, place: Place, open?: Token): Condition {
  const code = expression(g, place, open);
  const why = g.maybe(22, () => {
    g.take('else');
    return g.read(reason);
  });
  return { code, reason: why, ...g.cursor.from(code) };
}

/**
 * What follows the `[` of a condition, whose `else` may stand after the `]`. It uses the numbers
 * 22 and 23 of its rule.
 */
export function restOfGuard(g: Grammar, open: Token): Condition {
  const inner = condition(g, 'guard', open);
  closeGroup(g, open, ']');
  const outside = g.maybeIf(
    23,
    (next) => next.is('else') && next.next.startsReason,
    () => {
      const word = g.take('else');
      g.act(() => inner.reason && g.cursor.report('repeated-clause', word, { clause: 'else' }));
      return g.read(reason);
    },
  );
  return { ...inner, reason: inner.reason ?? outside, ...g.cursor.from(open) };
}

export const guard: Rule<Condition> = rule('guard', (g) => restOfGuard(g, g.take('[')));

export const languages: Rule<Name[]> = rule('languages', (g) => {
  const { next } = g;
  if (next.isWord && next.next.kind === '{' && !isLanguage(next)) {
    fail(g, 'unknown-language', next, { name: next.image, known: [...dialects.keys()] });
  }
  return g.maybeIf(1, isLanguage, () => g.separated(2, ',', name)) ?? [];
});

/** The rest of a body whose `{` has been taken. It uses the number 21 of its rule. */
export function restOfBody(g: Grammar, open: Token, tags: readonly Name[]): Body {
  const start = g.cursor.previous.end;
  const dialect = dialects.get(tags[0]?.text ?? 'TypeScript') ?? 'java';
  const extent = g.cursor.codeExtent(open, start, dialect);
  g.cursor.trail?.startCode(dialect);
  const code = takeCode(g, start, extent.stop, extent);
  closeBrace(g, open);
  return { languages: tags, code };
}

const body: Rule<Body> = rule('body', (g) => {
  const tags = g.read(languages);
  return restOfBody(g, g.take('{'), tags);
});

/** One body, or one for each of several languages. */
export const bodies: Rule<Body[]> = rule('bodies', (g) => [
  g.read(body),
  ...g.repeatIf(1, startsBody, () => g.read(body)),
]);

export const formerName: Rule<Name | null> = rule('formerName', (g) =>
  g.maybe(1, () => {
    g.take('was');
    return g.read(name);
  }),
);

export const noClauses: Clauses = { was: null, visible: null, editable: null };

/** `was`, `visible` and `editable`, in any order. */
export const clauses: Rule<Clauses> = rule('clauses', (g) => {
  let found = noClauses;
  // A clause that opens a line and ends at `;` could be the class's own, after a forgotten `;`.
  // It is taken as the member's all the same, since a long member is often wrapped there.
  g.repeatIf(1, startsClause, () => {
    const word = g.take('Word');
    const clause = word.image as keyof Clauses;
    const value = g.choose<Name | Condition>(2, [
      { ALT: () => g.read(name) },
      { ALT: () => g.read(guard) },
    ]);
    if (found[clause]) g.cursor.report('repeated-clause', word, { clause });
    else found = { ...found, [clause]: value };
  });
  return found;
});
