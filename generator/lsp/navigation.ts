// Go to definition, and references.

import { ts } from 'ts-morph';
import { statsOf } from '../neighbours.js';
import { filesBehind } from '../resolve/imports.js';
import { wholeFile } from '../load.js';
import type { Source, Span } from '../source.js';
import { mentionsAt, mentionsOf, placeOf, subjectsOf } from './names/index.js';
import { spanOf, type Mention } from './names/subjects.js';
import type { Reading } from './reading.js';
import { touches } from './tree.js';

/** A place in a file, as part of a model. */
export interface Cursor {
  readonly reading: Reading;
  readonly source: Source;
  readonly offset: number;
}

export function distinct(spans: readonly Span[]): Span[] {
  return [...new Map(spans.map((span) => [placeOf({ span }), span])).values()];
}

/** A name in code that the model does not declare: a variable, an import, a method of a list. */
export function symbolAt(
  { types }: Reading,
  { span, text }: Mention,
): { symbol: ts.Symbol; node: ts.Node } | null {
  const node = types.nodesAt(span).find((one) => ts.isIdentifier(one) && one.text === text);
  const symbol = node && (types.symbolOf(node) ?? types.checker.getSymbolAtLocation(node));
  return symbol ? { symbol, node } : null;
}

function importedAt({ reading, source, offset }: Cursor): Span[] {
  const imported = [...reading.model.imports.values()].find(
    ({ span, isFile }) => isFile && span.source.path === source.path && touches(span, offset),
  );
  const file = imported && filesBehind(imported.from).find((path) => statsOf(path)?.isFile());
  return file ? [wholeFile(file)] : [];
}

/** Every part of what is written in parts: a class, a machine, a state, an event's transitions. */
export function definitionsAt(cursor: Cursor): Span[] {
  const { reading, source, offset } = cursor;
  const mentions = mentionsAt(reading, source, offset);
  const subjects = subjectsOf(mentions);
  const [first] = subjects;
  if (!first) {
    const found = mentions[0] && symbolAt(reading, mentions[0]);
    if (!found) return importedAt(cursor);
    return reading.types.spansOf(found.symbol).filter((span) => reading.disk.has(span.source.path));
  }
  const isWhole = first.kind === 'member' && !['machine', 'event'].includes(first.of.kind);
  const parts = mentionsOf(reading, isWhole ? [] : subjects, ({ role }) => role === 'declaration');
  if (parts.length > 0) return distinct(parts.map(({ span }) => span));
  // The heirs of a class may each have their own, of which the code means the nearest.
  return [spanOf(first)];
}

/** `readingsOf` gives all the models that a file is part of, as one in `lib/` may be of several. */
export function referencesAt(
  { reading, source, offset }: Cursor,
  readingsOf: (path: string) => readonly Reading[],
): Mention[] {
  const subjects = subjectsOf(mentionsAt(reading, source, offset));
  if (subjects.length === 0) return [];
  const own = mentionsOf(reading, subjects);
  const declarations = own.filter(({ role }) => role === 'declaration').map(({ span }) => span);
  const paths = new Set(declarations.map((span) => span.source.path));
  const others = new Set([...paths].flatMap(readingsOf).filter((other) => other !== reading));
  const elsewhere = [...others].flatMap((other) => {
    const there = declarations.flatMap((span) => {
      const same = other.sourceAt(span.source.path);
      return same ? mentionsAt(other, same, span.start) : [];
    });
    return mentionsOf(other, subjectsOf(there));
  });
  return [...own, ...elsewhere];
}
