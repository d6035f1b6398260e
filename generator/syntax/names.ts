// Names, and the names of types.

import { rule, type Grammar, type Rule } from './grammar.js';
import { limitNesting, nested } from './recovery.js';
import type { Token } from './scanner.js';
import type { Name, TypeName } from './tree.js';

export function nameOf({ source, start, end, image }: Token): Name {
  return { source, start, end, text: image };
}

export const name: Rule<Name> = rule('name', (g) => nameOf(g.take('Word')));

export const dottedName: Rule<Name> = rule('dottedName', (g) => {
  const first = g.take('Word');
  const rest = g.repeat(1, () => g.take('.').image + g.take('Word').image);
  return { text: first.image + rest.join(''), ...g.cursor.from(first) };
});

/** Takes tokens that touch one another as one name, such as `get*` or `lib:a.ump`. */
export function joinedName(g: Grammar, isPart: (token: Token) => boolean): Name {
  const first = g.next;
  let last = first;
  while (isPart(last) && last.touchesNext && isPart(last.next)) last = last.next;
  if (!isPart(first)) g.require('Word');
  g.take('Any');
  g.takeText(first.end, last.end);
  return { ...g.cursor.from(first), text: first.source.text.slice(first.start, last.end) };
}

export function startsDimension(token: Token): boolean {
  return token.kind === '[' && token.next.kind === ']';
}

export const dimensions: Rule<number> = rule('dimensions', (g) => {
  const { length } = g.repeatIf(1, startsDimension, () => [g.take('['), g.take(']')]);
  limitNesting(g, length);
  return length;
});

export const typeName: Rule<TypeName> = rule('typeName', (g) => {
  const first = g.next;
  const base = g.read(dottedName);
  const typeArguments = g.maybe(1, () => {
    g.take('<');
    const found = nested(g, () => g.separated(2, ',', typeArgument));
    g.take('>');
    return found;
  });
  const count = g.read(dimensions);
  const spread = g.maybe(3, () => g.take('...'));
  return {
    name: base,
    ...g.cursor.from(first),
    typeArguments: typeArguments ?? [],
    dimensions: g.act(() => count + (spread === null ? 0 : 1)),
  };
});

/** Java's `? extends T` is read as `T`, and a bare `?` as a type of that name. */
const typeArgument: Rule<TypeName> = rule('typeArgument', (g) =>
  g.choose(1, [
    { ALT: () => g.read(typeName) },
    {
      ALT: () => {
        const mark = g.take('?');
        const bound = g.maybeIf(
          1,
          (next) => next.is('extends', 'super'),
          () => {
            g.take('Word');
            return g.read(typeName);
          },
        );
        const span = g.cursor.from(mark);
        return bound ?? { ...span, name: nameOf(mark), typeArguments: [], dimensions: 0 };
      },
    },
  ]),
);

/** The token after the type that starts at `token`, or `token` itself if none does. */
export function pastType(token: Token): Token {
  if (!token.isWord) return token;
  let at = token.next;
  while (at.kind === '.' && at.next.isWord) at = at.next.next;
  if (at.kind === '<') {
    let depth = 0;
    do {
      if (at.kind === '<') depth++;
      else if (at.kind === '>') depth--;
      else if (!at.isWord && !at.is(',', '.', '?', '[', ']')) return at;
      at = at.next;
    } while (depth > 0);
  }
  while (startsDimension(at)) at = at.next.next;
  return at.kind === '...' ? at.next : at;
}

/** Whether `token` starts a `was`, `visible` or `editable` clause. */
export function startsClause(token: Token): boolean {
  if (token.is('was')) return token.next.isWord && !isClauseWithCondition(token.next);
  return isClauseWithCondition(token);
}

export function isClauseWithCondition(token: Token): boolean {
  return token.is('visible', 'editable') && token.next.kind === '[' && !startsDimension(token.next);
}

/**
 * Whether a word that could be a member's name is one. On a new line and before another word, it
 * starts the next declaration, and this one lacks its `;`.
 */
export function isMemberName(token: Token): boolean {
  if (!token.isWord) return false;
  // In `Date was was old` and `Tile was in tiles`, the first `was` is a name.
  if (startsClause(token)) return token.next.is('was', 'in') && token.next.next.isWord;
  if (!token.startsLine || startsClause(token.next)) return true;
  return !token.next.isWord && !token.next.is('{', '<', ':');
}
