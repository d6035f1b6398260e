// The source map of a generated file, so that a stack trace names the line of the model.

import { addMapping, GenMapping, toEncodedMap } from '@jridgewell/gen-mapping';
import { positionAt } from '../source.js';
import type { Mark } from './marks.js';

/** Kept apart from its `//#`, so that no tool takes this file's text for its own map. */
const DIRECTIVE = 'sourceMappingURL';

/**
 * A comment that holds the map. It is inline because tools that compile one file at a time, such
 * as tsx, follow no other kind; and it maps only lines, to stay short.
 */
export function sourceMapComment(
  text: string,
  marks: readonly Mark[],
  pathTo: (file: string) => string,
): string {
  const map = new GenMapping();
  const generated = { path: '', text };
  let lastLine = 0;
  for (const { offset, span } of marks) {
    const { line } = positionAt(generated, offset);
    if (line === lastLine) continue;
    lastLine = line;
    const original = positionAt(span.source, span.start);
    const source = pathTo(span.source.path);
    addMapping(map, {
      generated: { line, column: 0 },
      original: { line: original.line, column: 0 },
      source,
    });
  }
  const { version, sources, mappings } = toEncodedMap(map);
  const json = JSON.stringify({ version, sources, names: [], mappings });
  return `//# ${DIRECTIVE}=data:application/json;base64,${Buffer.from(json).toString('base64')}\n`;
}
