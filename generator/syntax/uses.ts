// What a file draws in, and how it names what it declares.

import { endsLine, semicolon } from './blocks.js';
import { matchEnd } from './characters.js';
import { rule, type Rule } from './grammar.js';
import { dottedName, name, nameOf } from './names.js';
import { fail } from './recovery.js';
import type { Token } from './scanner.js';
import type { Glossary, Import, Name, Namespace, Use } from './tree.js';

/** Umple needs no `;` here. */
export const use: Rule<Use[]> = rule('use', (g) => {
  g.take('use');
  const items = g.separated(1, ',', useItem);
  g.maybe(2, () => g.take(';'));
  return items;
});

/** A path may hold spaces, and a web address `//`, so neither is made of tokens. */
const plainPath = /(?:[^\s;,{}/"'“”‘’]|\/(?![/*])){1,4096}/y;
const spacedFileName = /(?!["'“”‘’])(?:[^\n;,{}/]|\/(?![/*])){1,255}?\.ump(?![^\s;,}/])/iy;
const webAddress = /(?:lib:)?\w+:\/\/[^\s;,{}]*/y;

function startsAddress({ source, start }: Token): boolean {
  return matchEnd(webAddress, source.text, start) > start;
}

const address: Rule<Name> = rule('address', (g) => {
  const { source, start, end } = g.take('Word');
  const rest = g.takeText(end, matchEnd(webAddress, source.text, start));
  return { source, start, end: rest.end, text: source.text.slice(start, rest.end) };
});

function pathEnd({ source: { text }, start, end, kind }: Token): number {
  if (kind === 'String') return end;
  return Math.max(...[plainPath, spacedFileName, webAddress].map((p) => matchEnd(p, text, start)));
}

const useItem: Rule<Use> = rule('useItem', (g) => {
  const first = g.next;
  const cancels = g.maybe(1, () => g.take('!')) !== null;
  const { next } = g;
  const end = pathEnd(next);
  if (end === next.start) fail(g, 'missing-use-target', g.cursor.previous, {});
  const written = nameOf(g.takeText(next.start, end));
  const text = next.kind === 'String' ? written.text.slice(1, -1) : written.text;
  return { kind: 'use', ...g.cursor.from(first), target: { ...written, text }, cancels };
});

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
    // Models converted from Ecore name their namespace by a web address.
    { GATE: () => startsAddress(g.next), ALT: () => g.read(address) },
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

export const glossary: Rule<Glossary> = rule('glossary', (g) => {
  const first = g.take('Word');
  g.take('{');
  const words = g.repeat(1, () => {
    const singular = g.read(name);
    g.take(':');
    const plural = g.read(name);
    g.read(semicolon);
    return { singular, plural };
  });
  g.take('}');
  return { kind: 'glossary', ...g.cursor.from(first), words };
});
