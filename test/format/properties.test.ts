// Our own models, with their white space changed and comments put in at random.

import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { piecesOf } from '../../generator/format/pieces.js';
import { modelFilesIn } from '../../generator/load.js';
import { decode } from '../../generator/syntax/decode.js';
import { judgeFormatting } from '../corpus/formatting.js';

const models = modelFilesIn(join(import.meta.dirname, '../../models')).map((path) =>
  decode(path, readFileSync(path)),
);

/** The text with each gap between two pieces replaced by what `change` makes of it. */
function withGaps(source, change) {
  let end = 0;
  const parts = piecesOf(source).map((piece) => {
    const gap = source.text.slice(end, piece.start);
    end = piece.end;
    return change(gap) + piece.text;
  });
  return { ...source, text: parts.join('') + source.text.slice(end) };
}

function forCopies(choices, numRuns, check) {
  const draws = fc.infiniteStream(fc.constantFrom(...choices));
  fc.assert(
    fc.property(fc.constantFrom(...models), draws, (source, stream) =>
      check(source, () => stream.next().value),
    ),
    { seed: 13, numRuns },
  );
}

test('however a model is spaced and indented, it comes out the same', () => {
  forCopies([' ', '  ', '\t', '     '], 60, (source, space) => {
    const copy = withGaps(source, (gap) =>
      gap.includes('\n')
        ? gap.replace(/\n(\n?) */g, (_, blank) => `${space()}\n${blank.repeat(3)}${space()}`)
        : gap + space(),
    );
    expect(copy.text).not.toBe(source.text);
    expect(judgeFormatting(copy)).toEqual({ kind: 'kept', text: source.text });
  });
});

test('comments anywhere are kept, document what they did, and settle at once', () => {
  const comments = [' /* a } */ ', ' // b "\n', '\n/* c\n   d */\n', '\n\n  // e\n\n', '\n'];
  let parsed = 0;
  forCopies([...comments, ...Array(40).fill('')], 120, (source, comment) => {
    const { kind, problem } = judgeFormatting(withGaps(source, (gap) => comment() + gap));
    expect(problem).toBeUndefined();
    if (kind === 'kept') parsed++;
  });
  expect(parsed).toBeGreaterThan(100);
});
