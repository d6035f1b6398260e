// Braces that hold declarations, and the semicolon that ends one.

import type { Span } from '../source.js';
import { documentation } from './comments.js';
import { rule, type Grammar, type Rule } from './grammar.js';
import { name, startsClause } from './names.js';
import { nested, recovering } from './recovery.js';

import type { Token } from './scanner.js';
import type { Mixset, Unreadable } from './tree.js';

/** Some text makes no node, as a lone `;` does, and some makes several, as `isA A, B;` does. */
export type Items<Item> = Item | readonly Item[];

export interface Block<Item> {
  readonly open: Token;
  readonly items: (Item | Unreadable)[];
}

/** Declarations for as long as `continues` holds. It uses the number 20 of its rule. */
export function declarations<Item>(
  g: Grammar,
  item: Rule<Items<Item>>,
  continues: (next: Token) => boolean,
): (Item | Unreadable)[] {
  const gate = (next: Token): boolean => next.kind !== 'End' && continues(next);
  return g.repeatIf(20, gate, () => recovering(g, () => g.read(item))).flat() as Item[];
}

/** `{ … }`. It uses the numbers 20 and 21 of its rule. */
export function block<Item>(g: Grammar, item: Rule<Items<Item>>): Block<Item> {
  return restOfBlock(g, g.take('{'), item);
}

export function restOfBlock<Item>(g: Grammar, open: Token, item: Rule<Items<Item>>): Block<Item> {
  const end = g.cursor.intendedEnd(open);
  const within = (next: Token): boolean =>
    next.kind !== '}' && next.kind !== 'Layout' && next.start < end;
  const items = nested(g, () => declarations(g, item, within));
  closeBrace(g, open);
  return { open, items };
}

/** It uses the number 21 of its rule. */
export function closeBrace(g: Grammar, open: Token): void {
  const close = g.maybeIf(
    21,
    (next) => next.start < g.cursor.intendedEnd(open),
    () => g.take('}'),
  );
  if (close === null) g.cursor.reportUnclosed(open);
  else g.cursor.braces.push([open.start, close.start]);
}

/** A `;` that is missing at the end of a line is reported, and the declaration is kept. */
export const semicolon: Rule<void> = rule('semicolon', (g) => {
  const taken = g.maybe(1, () => g.take(';'));
  g.act(() => {
    if (taken !== null) return;
    const { cursor, next } = g;
    if (!endsLine(next)) g.require(';');
    // A file that stops within a block is told of that alone.
    if (next.kind === 'End' && (cursor.ranOut || cursor.depth > 0)) return;
    const { end, image } = cursor.previous;
    // Umple refuses a list's first elements without one, as they look like a derived attribute.
    cursor.report(
      'missing-semicolon',
      cursor.span(end, end),
      {},
      cursor.depth > 0 && !image.endsWith('}'),
    );
  });
});

/** Whether nothing more of a declaration can stand between the last token and this one. */
export function endsLine(next: Token): boolean {
  return next.startsLine || next.kind === '}' || next.kind === 'End' || next.kind === 'Layout';
}

export const loneSemicolon: Rule<readonly never[]> = rule('loneSemicolon', (g) => {
  g.take(';');
  return [];
});

/** The span and the comment of the declaration from `first` to the last token taken. */
export function documented(g: Grammar, first: Token, open?: Token): Span & { doc: string | null } {
  const { source, previous } = g.cursor;
  const doc = g.act(() => documentation(first, open ?? previous, previous));
  return { source, start: first.start, end: previous.end, doc };
}

/** `mixset Name { … }`, or `mixset Name` before a single declaration. */
export function mixsetOf<Item>(
  place: string,
  item: () => Rule<Items<Item>>,
): Rule<Mixset<Item | Unreadable>> {
  return rule(`${place}Mixset`, (g) => {
    const first = g.take('mixset');
    const mixsetName = g.read(name);
    const items = g.choose<(Item | Unreadable)[]>(1, [
      { GATE: () => g.next.kind === '{', ALT: () => block(g, item()).items },
      { GATE: () => true, ALT: () => [nested(g, () => g.read(item()))].flat() as Item[] },
    ]);
    return { kind: 'mixset', ...g.cursor.from(first), name: mixsetName, items };
  });
}

export function startsMixset(token: Token): boolean {
  const { next } = token;
  if (!token.is('mixset') || !next.isWord || startsClause(next)) return false;
  return (
    next.next.kind === '{' || !(next.is('by', 'refuse') || next.next.is(';', '=', '(', '->', '/'))
  );
}
