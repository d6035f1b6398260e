import { expect, test } from 'vitest';
import { decode } from '../../../generator/syntax/decode.js';
import { statements } from './reading.js';

const text = 'class Élève {\n  // “Naïve” – 5 €\n}\n';
const utf16 = (value: string) => Buffer.from(value, 'utf16le');
const singleBytes = 'class Élève {\n  // \x93Naïve\x94 \x96 5 \x80\n}\n';

test.each([
  ['UTF-8', Buffer.from(text)],
  ['UTF-8 with a mark', Buffer.from(`\uFEFF${text}`)],
  ['CRLF', Buffer.from(text.replaceAll('\n', '\r\n'))],
  ['CR', Buffer.from(text.replaceAll('\n', '\r'))],
  ['UTF-16 LE', utf16(text)],
  ['UTF-16 LE with a mark and CRLF', utf16(`\uFEFF${text.replaceAll('\n', '\r\n')}`)],
  ['UTF-16 BE', utf16(text).swap16()],
  ['UTF-16 BE with a mark', utf16(`\uFEFF${text}`).swap16()],
  ['Windows-1252', Buffer.from(singleBytes, 'latin1')],
])('%s reads like a clean file', (_, bytes) => {
  expect(decode('/a.ump', bytes)).toEqual({ path: '/a.ump', text });
});

test('UTF-8 with one byte of Latin-1 keeps both', () => {
  const bytes = Buffer.concat([Buffer.from('\uFEFFé € '), Buffer.from('ü', 'latin1')]);
  expect(decode('/a.ump', bytes).text).toBe('é € ü');
});

test('an empty file is empty', () => expect(decode('/a.ump', new Uint8Array()).text).toBe(''));

test.each(['\u00A0', '\u202F', '\u200B\t', '\uFEFF'])('%j is white space', (space) => {
  const model = 'class A { Integer n = 1; 1 -- * B; sm { S { go by p [g] -> S; } } }';
  const spaced = model.replace(/(?<!p) /g, space).replace('p ', 'p\u00A0');
  expect(statements(spaced)).toEqual(statements(model));
});
