// What a file draws in, and the namespace that it declares.

import { endsLine, semicolon } from './blocks.js';
import { matchEnd } from './characters.js';
import { rule, type Rule } from './grammar.js';
import { dottedName, nameOf } from './names.js';
import { fail } from './recovery.js';
import type { Token } from './scanner.js';
import type { Import, Namespace, Use } from './tree.js';

/** Umple needs no `;` here. */
export const use: Rule<Use[]> = rule('use', (g) => {
  g.take('use');
  const items = g.separated(1, ',', useItem);
  g.maybe(2, () => g.take(';'));
  return items;
});

/** A path may hold spaces, and a web address `//`, so it is not made of tokens. */
const pathWord = /(?:[^\s;,{}/]|:\/\/|\/(?![/*]))+/y;
const spacedFileName = /(?:[^\n;,{}/]|\/(?![/*])){1,255}?\.ump(?![^\s;,}/])/iy;

const useItem: Rule<Use> = rule('useItem', (g) => {
  const first = g.next;
  const cancels = g.maybe(1, () => g.take('!')) !== null;
  const { source, start, end, kind, image } = g.next;
  const quoted = kind === 'String';
  const wordEnd =
    matchEnd(/:\/\//y, source.text, end) > end
      ? addressEnd(g.next)
      : matchEnd(pathWord, source.text, start);
  const pathEnd = quoted ? end : Math.max(wordEnd, matchEnd(spacedFileName, source.text, start));
  if (pathEnd === start || /^["'“”‘’]/.test(quoted ? '' : image)) {
    fail(g, 'missing-use-target', g.cursor.previous, {});
  }
  const written = nameOf(g.takeText(start, pathEnd));
  const target = quoted ? { ...written, text: written.text.slice(1, -1) } : written;
  return { kind: 'use', ...g.cursor.from(first), target, cancels };
});

function addressEnd({ source, start }: Token): number {
  return matchEnd(/[^\s;,{}]+/y, source.text, start);
}

function isImportPart(token: Token): boolean {
  return token.isWord || token.is('{', '}', ',', '*');
}

export const importStatement: Rule<Import> = rule('import', (g) => {
  const first = g.take('import');
  if (g.next.next.kind === '.') fail(g, 'java-import', first, {});
  let inBraces = false;
  g.repeatIf(
    1,
    (next) =>
      isImportPart(next) && (inBraces || !g.cursor.previous.is('from') || next.is('from', ',')),
    () => {
      const { kind } = g.take('Any');
      inBraces = kind === '{' || (inBraces && kind !== '}');
    },
  );
  g.take('String');
  g.maybeIf(
    2,
    (next) => next.is('with') && next.next.kind === '{',
    () => {
      g.take('Word');
      const open = g.take('{');
      g.takeText(open.end, g.cursor.codeExtent(open, open.end, 'typescript').stop);
      g.take('}');
    },
  );
  // As in TypeScript, the end of the line will do.
  g.act(() => (g.next.kind !== ';' && endsLine(g.next)) || g.read(semicolon));
  const span = g.cursor.from(first);
  return {
    kind: 'import',
    ...span,
    code: { ...span, text: span.source.text.slice(span.start, span.end) },
  };
});

export const namespace: Rule<Namespace> = rule('namespace', (g) => {
  const first = g.take('namespace');
  const written = g.choose(1, [
    { GATE: () => g.next.kind === '-', ALT: () => (g.take('-'), null) },
    { ALT: () => g.read(dottedName) },
  ]);
  // `--redefine`, which moves a class that was declared earlier.
  g.maybe(2, () => [g.take('--'), g.take('Word')]);
  g.read(semicolon);
  return {
    kind: 'namespace',
    ...g.cursor.from(first),
    name: written?.text === 'default' ? null : written,
  };
});
