import { expect, test } from 'vitest';
import { limits } from '../../../generator/syntax/limits.js';
import { nodesOf, plain, read } from './reading.js';

const inFile = (text: string) => `${text}\nclass Last { kept; }\n`;
const inClass = (text: string) => `class A {\n  ${text}\n  Integer kept;\n}\n`;
const inState = (text: string) =>
  `class A {\n  sm {\n    S {\n      ${text}\n      kept -> S;\n    }\n  }\n}\n`;

/** Each has one mistake, and after it something called `kept`. */
const mistakes = [
  ...[
    'clas A {\n  x;\n}',
    'Class A {\n  x;\n}',
    'package a.b;',
    'class A {\n  x; }\n  y;\n  z;\n}',
    'class A {\n}\n}',
    'class {\n  x;\n}',
    'class 2D {\n  x;\n}',
    'class Big Book {\n  x;\n}',
    'class A\n  x;\n  y;\n}',
    'class A {\n  x;\n',
    'public class A {}',
    'class A extends B {}',
    'import java.util.List;',
    'import { a } from;',
    'use ;',
    'use “a.ump”;',
    '# A comment',
    'enum E { A B }',
    'enum E { A = 1, B = 2 }',
    'enum E {\n  A,\n  B\n',
    'association { A -- * B; }',
    'association { 1 A * B; }',
    'namespace a',
  ].map(inFile),
  ...[
    'Integer x',
    'name',
    'Integer x = 5',
    'Integer x = ;',
    'Integer first name;',
    'x = "abc;',
    'x = `abc;',
    'x = “abc”;',
    'name: string;',
    'f(n: number) {}',
    'f(): boolean {}',
    'f(Integer a {}',
    'f() typescript {}',
    'f() {\n    if (a) {\n      b();\n  }',
    'private static int count = 0;',
    "import { a } from 'a';",
    'isA B',
    'abstract',
    '= 1;',
    '1 -- * B',
    '1 -- B;',
    '1 -- *;',
    '-> * B;',
    '1 - * B;',
    '1 – * B;',
    '1 - > * B;',
    '0-1 -- * B;',
    '0..n -- * B;',
    '1 -- * B co-authors;',
    '1 -- * B my books;',
    '[age > 0',
    '[]',
    '[a else reason]',
    '[a else "${b"]',
    '[a else "b"] else "c"',
    '[a ≥ 0]',
    'x visible [a] visible [b];',
    'close [a] -> Closed;',
    'queued pooled sm { A {} }',
    'sm {\n    A {\n      go -> B;\n    B {}\n  }',
    'sm {\n    A { go -> B;\n    B {}\n  }',
    'sm {\n    A {}\n',
    'page <<! a !>>',
  ].map(inClass),
  ...[
    'go -> T',
    'go - > T;',
    'go => T;',
    'go -- T;',
    'go ->;',
    'go [a -> T;',
    'go(Tile t -> T;',
    'go -> T [a];',
    'go [a] { b(); } -> T;',
    'go() { b(); } -> T;',
    'entry { b(); }',
    'entry / b();',
    'door.open -> T;',
    'go refuse No;',
    'go refuse "No;',
    'go refuse `No;',
    'go by -> T / {};',
    '42;',
  ].map(inState),
];

test.each(mistakes)('one message, and the rest is kept: %j', (text) => {
  const { tree, diagnostics } = read(text);
  expect(diagnostics).toHaveLength(1);
  expect([...nodesOf(tree.statements)].map((node) => node.text)).toContain('kept');
});

test('the wording of the messages', async () => {
  const shown = mistakes.flatMap((text) =>
    read(text).diagnostics.map(
      ({ code, line, column, length, excerpt, message, suggestion }) =>
        `${excerpt}\n${' '.repeat(column - 1)}${'^'.repeat(length)} line ${line}, ${code}\n${message}\n${suggestion}\n`,
    ),
  );
  await expect(shown.join('\n')).toMatchFileSnapshot('messages.snap.txt');
});

test('one run reports every mistake', () => {
  const text =
    'class A {\n  a\n  1 -- B;\n  sm { S { go - > S; } }\n}\nclas B {}\nclass C { c: string; }';
  expect(read(text).diagnostics.map(({ line }) => line)).toEqual([2, 3, 4, 6, 7]);
});

test('a declaration that lacks only its semicolon is kept, and other text is unreadable', () => {
  const { tree } = read('class A {\n  Integer a = 1\n  * -- 1 B\n  b: string;\n  Integer c\n}');
  expect(plain(tree.statements)[0].members).toMatchObject([
    { name: 'a', initial: '1' },
    { right: { type: 'B' } },
    { kind: 'unreadable' },
    { name: 'c' },
  ]);
});

test('what follows an unclosed class is not taken into it', () => {
  const { tree, diagnostics } = read('class A {}\nclass B {\n  x;\n\nclass C {\n  y;\n}');
  expect(diagnostics).toMatchObject([{ code: 'unclosed', line: 2, column: 9 }]);
  expect(plain(tree.statements).map(({ name }: any) => name)).toEqual(['A', 'B', 'C']);
});

test('an unclosed comment is one mistake', () => {
  expect(read('class A {\n  sm { /* a\n  }\n}').diagnostics).toMatchObject([
    { message: 'This `/*` is never closed.', line: 2 },
  ]);
});

test.each([
  ['classes', (n: number) => 'class A { '.repeat(n) + '}'.repeat(n)],
  ['states', (n: number) => `class A { ${'s { '.repeat(n - 1)}${'}'.repeat(n)}`],
  ['mixsets', (n: number) => `${'mixset M '.repeat(n)}use a;`],
  ['types', (n: number) => `class A { ${'L<'.repeat(n - 1)}T${'>'.repeat(n - 1)} x; }`],
  ['claims', (n: number) => `class A { [model: ${'('.repeat(n - 1)}isA B${')'.repeat(n - 1)}] }`],
])('%s nest up to the limit', (_, nest) => {
  expect(read(nest(limits.nesting)).diagnostics).toEqual([]);
  for (const depth of [limits.nesting + 1, 50_000]) {
    expect(read(nest(depth)).diagnostics).toMatchObject([{ code: 'nested-too-deeply' }]);
  }
});

test('a file past the limit of size is refused', () => {
  expect(read(' '.repeat(limits.size)).diagnostics).toEqual([]);
  expect(read(' '.repeat(limits.size + 1)).diagnostics).toMatchObject([{ code: 'file-too-large' }]);
});

test('reading stops past the limit of errors', () => {
  const { diagnostics } = read(`class A {\n${'  Integer x\n'.repeat(10_000)}}`);
  expect(diagnostics).toHaveLength(limits.errors + 1);
  expect(diagnostics.at(-1)!.code).toBe('too-many-errors');
});
