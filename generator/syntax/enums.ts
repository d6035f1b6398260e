// Enumerations.

import { closeBrace, documented } from './blocks.js';
import { formerName } from './code.js';
import { documentation } from './comments.js';
import { rule, type Rule } from './grammar.js';
import { name } from './names.js';
import type { Token } from './scanner.js';
import type { EnumDeclaration, EnumValue } from './tree.js';

export const enumeration: Rule<EnumDeclaration> = rule('enum', (g) => {
  const first = g.take('enum');
  const declared = g.read(name);
  const { open, values } = g.read(valueList);
  return { kind: 'enum', ...documented(g, first, open), name: declared, values };
});

/** `{ A, B }`, which may end in a `,`, a `;` or both. */
export const valueList: Rule<{ open: Token; values: EnumValue[] }> = rule('valueList', (g) => {
  const open = g.take('{');
  const isValue = (next: Token): boolean => next.start < g.cursor.intendedEnd(open);
  const values = g.repeatIf(1, isValue, () => g.read(value));
  g.maybe(2, () => g.take(';'));
  // A fault among the values must not be taken for a missing brace.
  if (g.next.kind !== 'End' && isValue(g.next)) g.require('}');
  closeBrace(g, open);
  return { open, values };
});

const value: Rule<EnumValue> = rule('enumValue', (g) => {
  const first = g.next;
  const declared = g.read(name);
  const was = g.read(formerName);
  const span = g.cursor.from(first);
  const last = g.cursor.previous;
  const separator = g.maybeIf(
    1,
    (next) =>
      next.kind === ',' || (next.kind === ';' && next.next.isWord && !next.next.next.isWord),
    () => g.take('Any'),
  );
  if (separator?.kind !== ',' && g.next.isWord && g.next.next.is(',', '}', ';', 'was')) {
    g.cursor.report('missing-comma', g.cursor.span(last.end, last.end), { after: last.image });
  }
  const doc = g.act(() => documentation(first, separator ?? last));
  return { ...span, doc, name: declared, was };
});
