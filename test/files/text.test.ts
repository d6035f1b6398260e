// From bytes to text, whatever saved them.

import { expect, test } from 'vitest';
import { linesOf, MAX_FILE_BYTES, textOf } from '../../games/file-text.js';
import { readerOf } from './reading.js';

const TEXT = '[Black "Zoë"]\n11-15\n';
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each(
  Object.entries({
    'UTF-8': Buffer.from(TEXT),
    'UTF-8 with a BOM': Buffer.from(`\uFEFF${TEXT}`),
    'UTF-16 with a BOM': utf16(`\uFEFF${TEXT}`),
    'UTF-16 without one': utf16(TEXT),
    'big-endian UTF-16 with a BOM': utf16(`\uFEFF${TEXT}`).swap16(),
    'big-endian UTF-16 without one': utf16(TEXT).swap16(),
    'Latin-1': Buffer.from(TEXT, 'latin1'),
    CRLF: Buffer.from(TEXT.replaceAll('\n', '\r\n')),
    CR: Buffer.from(TEXT.replaceAll('\n', '\r')),
    'a final Ctrl-Z': Buffer.from(`${TEXT}\x1a`),
  }),
)('%s reads like a clean file', (_, bytes) => {
  expect(textOf(bytes)).toBe(TEXT);
});

test('blank lines are left out, and still counted', () => {
  expect(linesOf('\n a \n\t\nb')).toEqual([
    { number: 2, text: 'a' },
    { number: 4, text: 'b' },
  ]);
});

test.each([
  ['The file is empty', Buffer.from('\uFEFF \r\n')],
  ['The file is not plain text', Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 13])],
  ['The file is larger than the limit of 32 MB', new Uint8Array(MAX_FILE_BYTES + 1)],
  ['Line 100001: A game has at most 100000 lines', 'a\n'.repeat(200_000)],
])('%s', (message, content) => {
  expect(readerOf({ read: linesOf })(content)).toEqual([message]);
});
