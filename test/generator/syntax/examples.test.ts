// Umple's public examples are no part of this project. The test runs where they lie beside it.

import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { decode } from '../../../generator/syntax/decode.js';
import { nodesOf, read } from './reading.js';

const folder = new URL('../../../../shared/umple/', import.meta.url);

function examples() {
  const lines = readFileSync(new URL('expected.jsonl', folder), 'utf8').trim().split('\n');
  return lines
    .map((line) => JSON.parse(line))
    .filter(({ errors, warnings }) => errors.length + warnings.length === 0)
    .map(({ model, classes }) => {
      const bytes = readFileSync(new URL(`examples/${model}`, folder));
      return { model, classes, ...read(decode(model, bytes).text) };
    });
}

describe.skipIf(!existsSync(folder))('the examples that Umple accepts without a warning', () => {
  test('have no syntax error', () => {
    const all = examples();
    const faults = all.flatMap(({ model, diagnostics }) =>
      diagnostics
        .filter(({ code }) => code !== 'unsupported')
        .map(({ line, message }) => `${model}:${line}: ${message}`),
    );
    expect(all.length).toBeGreaterThan(400);
    expect(faults).toEqual([]);
  });

  test('declare the attributes, states and events that Umple finds', () => {
    const missing = examples().flatMap(({ model, classes, tree }) => {
      const nodes = [...nodesOf(tree.statements)];
      // What comes from another file or a trait is for the resolver to find.
      if (nodes.some(({ kind, form }) => kind === 'use' || form === 'trait')) return [];
      const declared = new Set(nodes.map(({ kind, name }) => `${kind} ${name?.text}`));
      // Umple makes the state `Final` itself.
      declared.add('state Final');
      return Object.values<any>(classes)
        .flatMap(({ attributes, states, events }) => [
          ...attributes.map((name: string) => `attribute ${name}`),
          ...states.map((name: string) => `state ${name}`),
          ...events.map((name: string) => `event ${name}`),
        ])
        .filter((expected) => !declared.has(expected))
        .map((expected) => `${model}: ${expected}`);
    });
    expect(missing).toEqual([]);
  });
});
