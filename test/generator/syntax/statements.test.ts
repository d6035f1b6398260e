import { expect, test } from 'vitest';
import { textOf } from '../../../generator/source.js';
import { Grammar } from '../../../generator/syntax/grammar.js';
import { items, members, nodesOf, plain, read, statements } from './reading.js';
import { sample } from './sample.js';

test("the grammar passes Chevrotain's own checks", () => {
  expect(() => new Grammar({ validate: true })).not.toThrow();
});

test('an empty file has no statements', () => expect(statements('')).toEqual([]));

test('every name and piece of code spans exactly its text', () => {
  const { tree, diagnostics } = read(sample);
  expect(diagnostics).toEqual([]);
  const texts = [...nodesOf(tree.statements)].filter((node) => 'text' in node);
  expect(texts.length).toBeGreaterThan(80);
  expect(texts.map(textOf)).toEqual(texts.map(({ text }) => text));
});

test('a declaration spans its own text, without comments', () => {
  const [declared] = read('// c\nclass A { Integer x = 1; // d\n}\n').tree.statements as any[];
  expect(textOf(declared)).toBe('class A { Integer x = 1; // d\n}');
  expect(textOf(declared.members[0])).toBe('Integer x = 1;');
});

test('classes and their kin', () => {
  const text = `abstract class A was Z {} interface B {} external interface C {}
    trait D<X isA P & Q = R, Y> {}`;
  expect(statements(text)).toEqual([
    {
      kind: 'class',
      form: 'class',
      name: 'A',
      was: 'Z',
      members: [{ kind: 'modifier', modifier: 'abstract' }],
    },
    { kind: 'class', form: 'interface', name: 'B' },
    { kind: 'class', form: 'external', name: 'C' },
    {
      kind: 'class',
      form: 'trait',
      name: 'D',
      typeParameters: [{ name: 'X', bounds: ['P', 'Q'], fallback: 'R' }, { name: 'Y' }],
    },
  ]);
});

test('nested classes', () => {
  const nestings = members('class B {} inner class C {} static class D {}').map((c) => c.nesting);
  expect(nestings).toEqual([undefined, 'inner', 'static']);
});

test.each(['', ',', ';', ',;'])('an enum may end in "%s"', (ending) => {
  expect(statements(`enum E { A, B was C${ending} }`)).toEqual([
    { kind: 'enum', name: 'E', values: [{ name: 'A' }, { name: 'B', was: 'C' }] },
  ]);
});

test.each([
  ['use a.ump, lib:b-2.ump, M;', ['a.ump', 'lib:b-2.ump', 'M']],
  ['use ../my models/a b.ump;', ['../my models/a b.ump']],
  ['use "a b.ump";', ['a b.ump']],
  ['use a.ump // no semicolon\nuse b.ump', ['a.ump', 'b.ump']],
  ['use https://example.org/a.ump;', ['https://example.org/a.ump']],
  ['use java.util.*;', ['java.util.*']],
])('%s', (text, targets) => expect(statements(text).map((s) => s.target)).toEqual(targets));

test('use may cancel a mixset', () => {
  expect(statements('use !M;')).toEqual([{ kind: 'use', target: 'M', cancels: true }]);
});

test.each([
  "import { a, type B,\n  c as from } from './a.js';",
  'import * as z from "zod"',
  "import type from from 'a';",
  "import data from './a.json' with { type: 'json' };",
  "import './effect.js';",
])('%s is captured whole', (code) => {
  expect(statements(`${code}\nclass A {}`)).toMatchObject([
    { kind: 'import', code },
    { name: 'A' },
  ]);
});

test.each([
  ['a.b', 'a.b'],
  ['a --redefine', 'a'],
  ['-', undefined],
  ['default', undefined],
  ['http://example.org/a', 'http://example.org/a'],
])('namespace %s', (text, name) => {
  expect(statements(`namespace ${text};`)).toEqual([{ kind: 'namespace', name }]);
});

test('a glossary', () => {
  expect(statements('glossary { ox: oxen; }')[0].words).toEqual([
    { singular: 'ox', plural: 'oxen' },
  ]);
});

test('a mixset holds what could stand in its place', () => {
  const fragment = { kind: 'mixset', name: 'M', items: [{ name: 'A', members: [{ name: 'x' }] }] };
  expect(
    statements('mixset M { class A { x; } } mixset M class A { x; } mixset M class A x;'),
  ).toMatchObject([fragment, fragment, fragment]);
  const attribute = { kind: 'mixset', items: [{ kind: 'attribute', name: 'x' }] };
  expect(members('mixset M { x; } mixset M Integer x;')).toMatchObject([attribute, attribute]);
  expect(items('mixset M { go -> T; }')).toMatchObject([{ items: [{ target: 'T' }] }]);
});

test.each([
  'generate Java "../a;b" --override\n  -s "x";',
  'suboption "a=1"',
  'filter F { include A*; hops { sub 1; } }',
  'strictness ignore 33;',
  'require subfeature [1..2 of {A, B}; C]',
  'isFeature',
  "req R-1 text { The user's page, at http://a.b }",
  'implementsReq R1, R2(high);',
  'tracer log4j root=all;',
  'top extra Java { class X {} }',
])('%s is inert', (text) => {
  expect(statements(`${text}\nclass A {}`)).toEqual([
    { kind: 'inert', keyword: text.split(' ')[0] },
    { kind: 'class', form: 'class', name: 'A' },
  ]);
});

test.each([
  'position 10 -20 30 40;',
  'position.association A__B 1,2 3,4;',
  'displayColor #ffcc00;',
  'depend java.util.*;',
  'trace set a, b\n  where [a > 1] execute { f(); };',
  'tracecase T { trace a; }',
])('%s is inert in a class', (text) => {
  expect(members(`${text}\nx;`).map(({ kind }) => kind)).toEqual(['inert', 'attribute']);
});

test('all after the end of the model is layout', () => {
  expect(statements('class A {}\n//$?[End_of_model]$?\nclass A { position')).toMatchObject([
    { name: 'A' },
    { kind: 'inert', keyword: 'End_of_model' },
  ]);
});

test('a model that turns off the warning about raw Java may keep its Java fields', () => {
  expect(statements('class A { static int n; }\nstrictness ignore 1007;')[0].members).toEqual([
    { kind: 'inert', keyword: 'static' },
  ]);
});

test.each([
  ["page <<! it's { <<=a>> !>>", 'text templates'],
  ['public String emit render(int n)(page);', 'text templates'],
  ['public in Integer request;', 'ports'],
  ['a.reply -> request;', 'ports'],
  ['[request] active answer { reply(1); }', 'ports'],
  ['distributable RMI;', 'distribution'],
  ['fixml String tag;', 'FIXML'],
  ['test adds { assertTrue(a); }', 'embedded test cases'],
  ['generic test each(String attribute) { a }', 'embedded test cases'],
])('%s is unsupported, and nothing else is lost', (text, construct) => {
  const { tree, diagnostics } = read(`class A {\n  ${text}\n  x;\n}`);
  expect(diagnostics).toMatchObject([
    { code: 'unsupported', message: `Ruleloom does not support ${construct}.` },
  ]);
  expect(plain(tree.statements)[0].members).toMatchObject([{ kind: 'unreadable' }, { name: 'x' }]);
});

test.each([
  '<?xml version="1.0"?>\n<FIXML><a b="c"/></FIXML>',
  'template T { a <<!b!>> }',
  'distributable on;',
])('%s is unsupported outside a class', (text) =>
  expect(read(text).diagnostics).toMatchObject([{ code: 'unsupported' }]),
);
