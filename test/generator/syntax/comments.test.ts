import { expect, test } from 'vitest';
import { textOf } from '../../../generator/source.js';
import { items, member, members, read, statements } from './reading.js';

const docs = (nodes: any[]) => nodes.map(({ doc }) => doc);

test('the comments just above are the doc, without their markers', () => {
  expect(member('// One.\n// Two.\nx;').doc).toBe('One.\nTwo.');
  expect(member('/**\n * One.\n *\n *   Two.\n **/\nx;').doc).toBe('One.\n\n  Two.');
  expect(member('/* One. */ x;').doc).toBe('One.');
});

test('a blank line sets a comment apart', () => {
  expect(docs(statements('// Licence.\n\n// Mine.\nclass A {}\n// Loose.\n\nclass B {}'))).toEqual([
    'Mine.',
    undefined,
  ]);
});

test('a comment that ends a line belongs to that line', () => {
  expect(docs(members('a; b; // Of b.\nc;\n// Of d.\nd; // Second.'))).toEqual([
    undefined,
    'Of b.',
    undefined,
    'Of d.',
  ]);
});

test("a comment after a block's opening brace belongs to the block", () => {
  const [state] = items('T { // Of T.\n go -> T; // Of go.\n}');
  expect(docs([state, ...state.items])).toEqual(['Of T.', 'Of go.']);
});

test('enum values have docs', () => {
  const { values } = member('enum E {\n A, // Of A.\n // Of B.\n B,\n C // Of C.\n}');
  expect(docs(values)).toEqual(['Of A.', 'Of B.', 'Of C.']);
});

test('an annotation is skipped', () => {
  expect(member('// Mine.\n@Deprecated(since = "1")\nf() {}').doc).toBe('Mine.');
});

test('the tree lists each comment outside code once', () => {
  const { tree } = read(
    '/*1*/ class A { x = /*2*/ 1 /*3*/; f() { /*code*/ } [a /*code*/ + b] } //4',
  );
  expect(tree.comments.map(textOf)).toEqual(['/*1*/', '/*2*/', '/*3*/', '//4']);
});
