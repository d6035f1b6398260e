// One slip in a sound model gives one message, however much depends on what it spoils.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findingsOf, piecesOf, smallModels } from './mutants.js';

const sound = smallModels.filter(
  (model) => model.includes('\n  ') && findingsOf(model).length === 0,
);

const misspelt = (word) => word.slice(0, 2) + word.slice(1);

/** What a piece must follow and be, and what a slip makes of it. */
const SLIPS = {
  'a lost semicolon': [/[^]/, /^;$/, () => ''],
  // Within a line, the text seldom shows which of its braces was lost.
  'a lost closing brace': [/\n *$/, /^\}$/, () => ''],
  'a lost closing bracket': [/[^]/, /^\]$/, () => ''],
  'a pasted dash': [/[^]/, /^(--|->)$/, (arrow) => arrow.replace('-', '–')],
  'a pasted quote': [/[^]/, /^"$/, () => '”'],
  'an invisible character': [
    /[^]/,
    /^[a-z]{4,}$/i,
    (word) => `${word.slice(0, 2)}\u200B${word.slice(2)}`,
  ],
  'a misspelt target': [/-> $/, /^[A-Z]\w\w/, misspelt],
  'a misspelt parent': [/isA $/, /^[A-Z]\w\w/, misspelt],
  'a misspelt class in an association': [/(--|->|>-) [\d.*]+ $/, /^[A-Z]\w\w/, misspelt],
  'a misspelt type': [/\n +$/, /^(Integer|String|Boolean|Double)$/, misspelt],
};

test.each(Object.entries(SLIPS))('%s', (_, [before, piece, slip]) => {
  const places = sound.flatMap((model) => {
    let end = 0;
    return piecesOf(model).flatMap((one) => {
      const start = (end += one.length) - one.length;
      const fits = piece.test(one) && before.test(model.slice(Math.max(0, start - 20), start));
      return fits ? [model.slice(0, start) + slip(one) + model.slice(end)] : [];
    });
  });
  const slips = fc.sample(fc.noBias(fc.constantFrom(...places)), {
    seed: 1,
    numRuns: 15,
  });
  const found = [...new Set(slips)].map((model) => ({ model, told: findingsOf(model) }));
  const echoes = found.filter(({ told }) => told.length > 1);
  expect(
    echoes.map(({ told }) => told.map(({ code, excerpt }) => `${code}: ${excerpt}`).join(' ## ')),
  ).toEqual([]);
  expect(found.filter(({ told }) => told.length === 1).length).toBeGreaterThan(found.length / 3);
});
