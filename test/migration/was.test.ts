import { expect, test } from 'vitest';
import { faultsOf } from '../support/models.js';

test.each([
  ['class A {} class B was A {}', 'former-name-in-use'],
  ['class A { a was a; }', 'former-name-in-use'],
  ['class A { sm { X was Y { go -> Y; } Y {} } }', 'former-name-in-use'],
  ['class A { sm { X was Z {} Y was Z {} } }', 'former-name-twice'],
  [
    'class A { a was c; } class B { isA A; * -> * A b was c; } class C { isA B; }',
    'former-name-twice',
  ],
  ['class A { sm { X was Y { go -> X; } } sm { X was Z {} } }', 'two-former-names'],
  ['interface A was B {}', 'was-not-stored'],
  ['class A { const Integer N was M = 1; }', 'was-not-stored'],
])('%s is %s', (source, code) => {
  expect(faultsOf(source)).toEqual([`1: ${code}`]);
});

test.each([
  'class A { title was name; String name = { title } }',
  'class A { sm { L { X was Z { go -> R; } } R { Z {} } } }',
  'class A { sm was old { X { go -> X; } } } class B { isA A; sm { Y was Z {} X { on -> Y; } } }',
])('%s leaves no doubt', (source) => {
  expect(faultsOf(source)).toEqual([]);
});
