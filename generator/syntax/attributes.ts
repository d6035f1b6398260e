// Attributes, stored and derived.

import { closest } from '../english.js';
import { documented, semicolon } from './blocks.js';
import { bodies, clauses, expression, startsBody } from './code.js';
import { blockExtent, expressionExtent } from './embedded.js';
import { rule, type Grammar, type Rule } from './grammar.js';
import {
  dimensions,
  isMemberName,
  name,
  pastType,
  startsClause,
  startsDimension,
  typeName,
} from './names.js';
import { fail } from './recovery.js';
import { scan, type Token } from './scanner.js';
import type { AttributeDeclaration, AttributeModifier, Body, Code, TypeName } from './tree.js';

/** `constant` is an older spelling, and `ivar` matters only to Umple's other targets. */
const modifiers = new Map<string, readonly AttributeModifier[]>([
  ['lazy', ['lazy']],
  ['immutable', ['immutable']],
  ['settable', ['settable']],
  ['internal', ['internal']],
  ['defaulted', ['defaulted']],
  ['const', ['const']],
  ['constant', ['const']],
  ['unique', ['unique']],
  ['autounique', ['autounique']],
  ['ivar', []],
]);

export function isAttributeModifier(token: Token): boolean {
  if (!modifiers.has(token.image)) return false;
  const { next } = token;
  if (startsDimension(next)) return next.next.next.isWord;
  return next.isWord && (next.startsLine || isMemberName(next));
}

/** Whether a type stands at `token`, before the name of a member or parameter. */
export function startsWithType(token: Token): boolean {
  const after = pastType(token);
  if (after === token.next) return isMemberName(after);
  return token.isWord && (!startsDimension(token.next) || isMemberName(after));
}

export interface TypedName {
  readonly type: TypeName | null;
  readonly name: AttributeDeclaration['name'];
}

/** `name`, `Type name`, `Type[] name`, `Type name[]` or `[] name`. */
export const typedName: Rule<TypedName> = rule('typedName', (g) => {
  const first = g.next;
  const written = g.maybeIf(1, startsWithType, () => g.read(typeName));
  const before = g.read(dimensions);
  const declared = g.read(name);
  const after = g.read(dimensions);
  return g.act(() => {
    if (before + after === 0) return { type: written, name: declared };
    const nowhere = g.cursor.span(first.start, first.start);
    const type = written ?? {
      ...nowhere,
      name: { ...nowhere, text: '' },
      typeArguments: [],
      dimensions: 0,
    };
    return { type: { ...type, dimensions: type.dimensions + before + after }, name: declared };
  });
});

const literal = /^(?:|-?[\d.]+\w?|true|false|"[^"]*"|'[^']*')$/;

/** Whether braces hold a list's first elements, as in `{ 1, 2 }`, rather than an expression. */
function holdsElements(open: Token): boolean {
  const { source } = open;
  if (open.kind !== '{') return false;
  const { stop } = blockExtent(source.text, open.end, 'typescript');
  const first = expressionExtent(source.text, open.end, 'domain');
  const onlyOne = first.stop === stop;
  if (!onlyOne) return scan(source, first.stop).kind === ',';
  return literal.test(source.text.slice(open.end, first.end).trim());
}

/** Of the three words of `imutable String name;`, the first is the fault. */
function refuseMisspeltModifier(g: Grammar): void {
  const { next: first } = g;
  const [type, last] = [first.next, pastType(first.next)];
  if (!first.isWord || !type.isWord || !last.isWord || type.startsLine || last.startsLine) return;
  if (startsClause(type) || startsClause(last)) return;
  const similar = closest(first.image, modifiers.keys());
  if (similar !== null) fail(g, 'misspelt-keyword', first, { name: first.image, similar });
}

export const attribute: Rule<AttributeDeclaration> = rule('attribute', (g) => {
  const first = g.next;
  const written = g.repeatIf(1, isAttributeModifier, () => g.take('Word').image);
  g.act(() => refuseMisspeltModifier(g));
  const declared = g.read(typedName);
  const ownClauses = g.read(clauses);
  let initial: Code | null = null;
  let derivation: readonly Body[] = [];
  const isList = (declared.type?.dimensions ?? 0) > 0;
  const isDerived = (): boolean =>
    g.next.kind === '=' && startsBody(g.next.next) && !(isList && holdsElements(g.next.next));
  g.choose(2, [
    {
      GATE: isDerived,
      ALT: () => {
        g.take('=');
        derivation = g.read(bodies);
        g.maybe(3, () => g.take(';'));
      },
    },
    {
      ALT: () => {
        g.maybe(4, () => {
          g.take('=');
          initial = expression(g, 'value');
        });
        g.read(semicolon);
      },
    },
  ]);
  return {
    kind: 'attribute',
    ...documented(g, first),
    modifiers: written.flatMap((word) => modifiers.get(word) ?? []),
    ...declared,
    ...ownClauses,
    initial,
    derivation,
  };
});
