import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decode } from '../../../generator/syntax/decode.js';
import { nodesOf, read } from './reading.js';
import { sample } from './sample.js';

const pieces = sample.match(/\w+|\s+|[^]/g)!;
const oddities = ['“', '\0', '😀', '\\', '/*', '${', '<<!', '//$?[End_of_model]$?', '@', '#', '\n'];

const mutation = fc.record({
  at: fc.nat(pieces.length),
  removed: fc.oneof({ weight: 9, arbitrary: fc.nat(3) }, { weight: 1, arbitrary: fc.nat(400) }),
  added: fc.array(fc.constantFrom(...new Set(pieces), ...oddities), { maxLength: 3 }),
});

/** Nothing is thrown, nothing is skipped in silence, and each span lies within the text. */
function expectSoundReading(text: string) {
  const { tree, diagnostics } = read(text);
  const nodes = [...nodesOf(tree)];
  expect(
    nodes.filter(({ start, end }) => !(0 <= start && start <= end && end <= text.length)),
  ).toEqual([]);
  if (nodes.some(({ kind }) => kind === 'unreadable')) expect(diagnostics).not.toEqual([]);
  // The reading reached the end: only comments and semicolons follow the last statement.
  const last = Math.max(0, ...nodes.map(({ end }) => end));
  expect(text.slice(last)).toMatch(/^[\s;\u200B-\u200F\u2060]*$/);
}

test('a mutated model gives a tree, and a diagnostic for whatever was skipped', () => {
  fc.assert(
    fc.property(fc.array(mutation, { minLength: 1, maxLength: 6 }), (mutations) => {
      const mutated = [...pieces];
      for (const { at, removed, added } of mutations) mutated.splice(at, removed, ...added);
      expectSoundReading(mutated.join(''));
    }),
    { seed: 1, numRuns: 1500 },
  );
});

test('a model cut off anywhere gives at most two messages', () => {
  for (let end = 0; end < sample.length; end += 3) {
    expectSoundReading(sample.slice(0, end));
    expect(read(sample.slice(0, end)).diagnostics.length, `cut at ${end}`).toBeLessThan(3);
  }
});

test('any bytes give a tree', () => {
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 200, size: 'max' }), (bytes) =>
      expectSoundReading(decode('/a.ump', bytes).text),
    ),
    { seed: 2, numRuns: 300 },
  );
});
