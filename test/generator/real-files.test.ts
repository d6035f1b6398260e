// Files as people save, paste and write them.

import { Socket } from 'node:net';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { runChecks } from '../../generator/checks/checks.js';
import { Report } from '../../generator/diagnostics/report.js';
import { load } from '../../generator/load.js';
import { resolve } from '../../generator/resolve/resolve.js';
import { summarise } from '../../generator/summary.js';
import { decode } from '../../generator/syntax/decode.js';
import { folderWith } from '../support/models.js';

function reading(source, lenient = false) {
  const files = typeof source === 'string' ? { 'model.ump': source } : source;
  const report = new Report(lenient);
  const context = resolve(load(join(folderWith(files), 'model.ump'), [], report), report);
  runChecks(context);
  const { diagnostics } = report;
  return {
    diagnostics,
    told: diagnostics.map(({ severity, code }) => `${severity} ${code}`),
    classes: summarise(context.model),
  };
}

const ENTRY =
  'use mes modèles/café crème.ump;\nclass Thé {\n  Integer âge = 1;\n  [âge > 0]\n  * -- 1 Café;\n}\n';
const USED = 'class Café {\n  état { Fermé { ouvrir -> Prêt; } Prêt {} }\n}\n';
const saved = (save, name = 'mes modèles/café crème.ump') =>
  reading({ 'model.ump': save(ENTRY), [name]: save(USED) });
const clean = saved((text) => text);

test('the clean file is read', () => {
  expect(clean).toMatchObject({
    told: [],
    classes: { Thé: { attributes: ['âge'] }, Café: { states: ['Fermé', 'Prêt'] } },
  });
});

test.each([
  ['a byte order mark and CRLF', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
  ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['UTF-16, high byte first and unmarked', (text) => Buffer.from(text, 'utf16le').swap16()],
  ['Latin-1', (text) => Buffer.from(text, 'latin1')],
  ['non-breaking spaces', (text) => text.replaceAll(' ', '\u00A0')],
  ['accents of their own', (text) => text.normalize('NFD')],
  ['both kinds of accent', (text) => text.replace('[âge', '[âge'.normalize('NFD'))],
])('%s', (_, save) => expect(saved(save)).toEqual(clean));

test.each([
  ['É = "É";', 'É = "é";'],
  ["É('É', /É/) // É", "É('é', /é/) // é"],
  ['/* É */ É / { `É ${É + "É"}` }', '/* é */ É / { `é ${É + "é"}` }'],
  ['[É else "É ${É}"]', '[É else "é ${É}"]'],
])('only the names in %s have their accents joined', (text, marked) => {
  // Each small letter marks one that stays as two characters.
  const expected = marked.replaceAll('é', 'É'.normalize('NFD'));
  expect(decode('model.ump', Buffer.from(text.normalize('NFD'))).text).toBe(expected);
});

test('a file past the limit, with an accent of its own, is refused', () => {
  const text = `class Cafe\u0301 { menu = "${'a'.repeat(12_000_000)}"; }`;
  expect(reading(text).told).toEqual(['error file-too-large']);
});

test('a file name with accents of their own', () => {
  expect(saved((text) => text, 'mes modèles/café crème.ump'.normalize('NFD'))).toEqual(clean);
});

test.each([
  ['title = “Emma”;', 'curly quote'],
  ['title = ‘E’;', 'curly apostrophe'],
  ['1 — * A others;', 'long dash'],
  ['1 ↔ * A others;', 'arrow symbol'],
  ['* -> 0…1 A other;', 'ellipsis'],
  ['sm { S { go → S; } }', '→'],
  ['sm { S { go ⇒ S; } }', 'arrow symbol'],
  ['Integer n; [n ≥ 0]', 'greater-or-equal sign'],
  ['• title;', 'bullet'],
  ['title；', 'full-width character'],
  ['ti\u200Btle; [title != ""]', 'U+200B'],
  ['title; [ti\u200Btle != ""]', 'U+200B'],
  ['title\u200D; [title != ""]', 'U+200D'],
  ['\u202Etitle;', 'U+202E'],
])('the pasted character in %j is named', (member, name) => {
  expect(reading(`class A { ${member} }`).diagnostics).toMatchObject([
    { message: expect.stringContaining(name) },
  ]);
});

test('files may use one another in a circle', () => {
  const files = {
    'model.ump': 'use b.ump; use model.ump; class A {}',
    'b.ump': 'use ./model.ump; class B {}',
  };
  expect(reading(files)).toMatchObject({ told: [], classes: { A: {}, B: {} } });
});

test.each([
  'https://example.invalid/a.ump',
  '"HTTP://example.invalid/a"',
  'lib:https://example.invalid/a.ump',
])('use %s is refused, with no request', (address) => {
  const connect = vi
    .spyOn(Socket.prototype, 'connect')
    .mockImplementation(() => expect.unreachable());
  for (const lenient of [false, true])
    expect(reading(`use ${address};`, lenient).told).toEqual(['error use-of-address']);
  expect(connect).not.toHaveBeenCalled();
  connect.mockRestore();
});

const inClass = (member) => `class A {\n  ${member}\n  kept;\n}`;
const inState = (item) => inClass(`sm {\n    S {\n      ${item}\n      stay -> S;\n    }\n  }`);

test.each([
  inClass('enum Color { Black, White; }'),
  `${inClass('')}\n//$?[End_of_model]$?\nclass A { position 1 2 3 4; }`,
  inClass('Integer n = 0; sm { S { go / { n = 1 } -> S; } }'),
  { 'model.ump': 'use my file.ump\nclass B {}', 'my file.ump': inClass('') },
])('an oddity that is no fault: %j', (source) => {
  const { told, classes } = reading(source);
  expect(told).toEqual([]);
  expect(classes.A.attributes).toContain('kept');
});

test.each([
  ['missing-file', `use gone.ump;\n${inClass('')}`],
  ['unknown-type', inClass('isA Serializable;')],
  ['java-field', inClass('private static final long serialVersionUID = 1L;')],
  ['java-field', inClass('transient Map<String, int[]> cache = new HashMap<>();')],
  ['not-a-member', inClass('static { count = 1; }')],
  ['unexpected', inClass('isA B C;')],
  ['extra-word-in-end', inClass('* -> * Co-op Task tasks;')],
  ['misspelt-arrow', inState('go - > S;')],
  ['incomplete', inState('entry')],
  ['action-without-slash', inState('entry { go(); }')],
  ['dotted-event', inState('door.open -> S;')],
])('%s is an error, but a warning when lenient: %j', (code, source) => {
  expect(reading(source).told).toEqual([`error ${code}`]);
  const { told, classes } = reading(source, true);
  expect(told).toEqual([`warning ${code}`]);
  expect(classes.A.attributes).toEqual(['kept']);
});

test('`use` of a Java type is only a warning', () => {
  expect(reading('use java.util.List;').told).toEqual(['warning unknown-mixset']);
});

test('when lenient, a warning says whether its declaration was kept', () => {
  const { diagnostics, classes } = reading(inState('go - > S;\n      door.open -> S;'), true);
  expect(diagnostics.map(({ message }) => message.includes('left out'))).toEqual([false, true]);
  expect(classes.A.events).toEqual(['go', 'stay']);
});

test.each([
  ['unknown-type', 'class A { 1 -- * Gone; }'],
  ['unknown-type', 'trait T { isA Gone; }'],
  ['unknown-type', 'trait T<X isA Gone> {}'],
  ['unknown-type', 'trait T<X> {} class A { isA T<X = Gone>; }'],
  ['unknown-state', inState('go -> Gone.H;')],
  ['malformed-name', inClass('* -> * A co-authors;')],
  ['malformed-name', inClass('sm { s*1 {} }')],
  ['missing-semicolon', inClass('Integer[] sizes = { 1, 2 }')],
])('%s stays an error when lenient: %j', (code, source) => {
  expect(reading(source, true).told).toEqual([`error ${code}`]);
});

test.each([
  ['isA', 'class A {} class B { isa A; }'],
  ['lazy', 'class A { lasy name; }'],
  ['Color', 'enum Color { Red } class A { Colour c; }'],
  ['Named', 'trait Named {} class A { isA Naemd; }'],
  ['setName', 'class A { name; before set*, !setNmae {} }'],
  ['On.Slow', 'class A { sm { Off { go -> On.Slwo; } On { Slow {} } } }'],
  ['count', 'class A { void f(Integer count) { console.log(cuont); } }'],
])('a misspelling of %s is recognised', (name, source) => {
  expect(reading(source).diagnostics).toMatchObject([{ suggestion: `Did you mean \`${name}\`?` }]);
});

test.each([
  [['C'], 'sm { A { go -> B; } B {} C { go -> D; } D { X {} } }'],
  [['D'], 'sm { A { go -> A; } C {} D { go -> C; } }'],
  [['C'], 'sm { A { go -> A; } C { go -> D; } D { go -> C; } }'],
  [['B.X'], 'sm { A { go -> Y; } B { X {} Y {} } }'],
  [[], 'sm { A { go -> Y; } B { X {} Y { back -> X; } || P { next -> Q; } Q {} } }'],
  [[], 'sm { A { go -> B.H; } B { X { next -> Y; } Y { -> Final; } } }'],
  [[], 'sm { A { go -> A; } B {} } class Sub { sm { A { on -> B; } } }'],
])('the unreachable states are %j in %s', (names, members) => {
  expect(
    reading(`class M { ${members} }`).diagnostics.map(({ message }) => /`(.*)`/.exec(message)[1]),
  ).toEqual(names);
});

test.each([
  [true, 'go [n > 0] -> S; go [n>0] -> S;'],
  [true, 'go [n > 0] -> S; go [n > 0] [n < 9] -> S;'],
  [true, 'unspecified -> S; unspecified -> S;'],
  [false, 'go [n > 0] [n < 9] -> S; go [n > 0] -> S;'],
  [false, 'go by this [n > 0] -> S; go [n > 0] -> S;'],
])('shadowed is %s of %s', (isShadowed, transitions) => {
  expect(reading(`class A { Integer n; sm { S { ${transitions} } } }`).told).toEqual(
    isShadowed ? ['warning shadowed-transition'] : [],
  );
});
