// Stored text that is cut short or edited is told by its cause and place.

import { expect, test } from 'vitest';
import { faultInText, parseStored } from '../../runtime/snapshot/text.js';

const SAMPLE = JSON.stringify(
  { a: [1.5e21, -2, true, null, {}, []], 'b"\\': 'é\n"x"\u0001' },
  null,
  1,
);

test('text that is cut anywhere is said to be cut short', () => {
  for (let length = 1; length < SAMPLE.length; length++) {
    expect(faultInText(SAMPLE.slice(0, length)), SAMPLE.slice(0, length)).toMatch(/^is cut short/);
  }
  expect(faultInText('{\n"a": [1,')).toBe('is cut short after line 2, column 8');
});

test.each([
  ['{"a": 1,}', 1, 9],
  ['{"a": 1\n "b": 2}', 2, 2],
  ['{"a": tru, "b": 2}', 1, 7],
  ['{"a": [1}', 1, 9],
  ['{"a": 1} x', 1, 10],
  ['{"a": 1}{"a": 1}', 1, 9],
  ["{'a': 1}", 1, 2],
  ['<html>', 1, 1],
])('%j is not JSON from its first fault', (text, line, column) => {
  expect(faultInText(text)).toBe(`is not JSON from line ${line}, column ${column}`);
});

test('a byte order mark does no harm, and blank text is empty', () => {
  expect(parseStored('\uFEFF[1]\r\n', Error)).toEqual([1]);
  expect(() => parseStored(' \n', Error)).toThrow('it is empty');
});
