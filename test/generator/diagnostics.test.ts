// Each mistake gives one message. Their wording is kept in a snapshot, so that changes are seen.

import { basename } from 'node:path';
import { formatDiagnostic } from 'ruleloom/generator';
import { expect, test } from 'vitest';
import { faultsOf, generateModel } from '../support/models.js';

const deepFamily = Array.from(
  { length: 201 },
  (_, n) => `class C${n} { ${n ? `isA C${n - 1};` : ''} }`,
);

const MISTAKES = [
  ['duplicate-type', 'class A {}\nenum A { X }'],
  ['duplicate-type', 'class A {}\ninterface A {}'],
  ['unknown-type', 'class Member {}\nclass Loan { * -- 1 Membr; [membr.loans.length < 3] }'],
  ['unknown-type', 'class A { integer count; }'],
  ['unknown-type', 'class A { isA Nowhere; [inherited > 0] }'],
  ['trait-as-type', 'trait T {}\nclass A { T part; }'],
  ['unstorable-type', 'class A { Map<String, Integer> scores; }'],
  ['reserved-name', 'class A { const prototype = 1; }'],
  ['empty-enum', 'enum Color {}'],
  ['inheritance-cycle', 'class A { isA B; }\nclass B { isA A; }'],
  ['two-parents', 'class A {} class B {}\nclass C { isA A, B; }'],
  ['interface-extends-class', 'class A {}\ninterface I { isA A; }'],
  ['adjusted-class', 'class A {}\nclass B { isA A<X = String>; }'],
  ['inheritance-too-deep', deepFamily.join('\n')],
  ['duplicate-member', 'class A { name;\n  Integer name; }'],
  ['duplicate-member', 'class A { name; }\nclass B { isA A; name; }'],
  ['duplicate-member', 'class A { void open() {}\n  sm { S { open; } } }'],
  ['duplicate-member', 'enum Color { Red, Red }'],
  ['duplicate-role', 'class A { 1 -- * B; }\nclass B { * -- 1 A; }'],
  ['overloaded-method', 'class A { void f(Date day) {}\n  void f(String text) {} }'],
  ['duplicate-parameter', 'class A { void f(Integer n, Integer n) {} }'],
  ['member-of-interface', 'interface I {}\nclass A { 1 -- * I; }'],
  ['missing-method', 'class A { abstract; void f(Integer n); }\nclass B { isA A; }'],
  ['static-contract', 'class A { static void f(Integer n) { [pre: n > 0] } }'],
  ['conflicting-modifiers', 'class A { lazy Integer n = { 1 + 1 } }'],
  ['missing-default', 'class A { defaulted colour; }'],
  ['constant-without-value', 'class A { const Integer N; }'],
  ['initial-value-type', 'class A { Integer n = "one"; }'],
  ['entities-in-attribute', 'class A { A[][] grid; }'],
  ['unknown-key-member', 'class A { name; key { nmae } }'],
  ['changeable-parent', 'class A { name; }\nclass B { isA A; immutable; }'],
  ['immutable-with-machine', 'class A { immutable; sm { S { go -> S; } } }'],
  ['immutable-class-end', 'class A { immutable; * -> 1 B; }\nclass B {}'],
  ['immutable-two-way', 'class A { immutable * -- 1 B; }\nclass B {}'],
  ['impossible-multiplicity', 'class A { 1 -- 5..2 B; }\nclass B {}'],
  ['reflexive-roles', 'class A { * -- * A; }'],
  ['lone-participant', 'class A {}\nassociationClass L { * A; }'],
  ['unsortable', 'class A { 1 -- * B sorted { rnak }; }\nclass B { Integer rank; }'],
  [
    'widened-end',
    'class A { 0..1 a -- 0..2 B bs; }\nclass B {}\nclass C { isA A; 0..1 a -- * B bs; }',
  ],
  ['former-name-in-use', 'class A { name; }\nclass B { isA A; title was name; }'],
  ['former-name-twice', 'enum E { B was A, C was A }'],
  ['two-former-names', 'class C was A {}\nclass C was B {}'],
  ['was-not-stored', 'class A { Integer two was pair = { 2 } }'],
  [
    'two-visibles',
    'class A { sm visible [true] { S { go -> S; } } }\nclass A { sm visible [false] {} }',
  ],
  ['invalid-code', 'class A { void f() {\n  int n = 1;\n} }'],
  ['invalid-code', 'class A { Integer n; [n > ] }'],
  ['unknown-name', 'class A { Integer balance; [balanse >= 0] }'],
  ['unknown-name', 'class A { Integer n; [n > 0 else "${nowhere}"] }'],
  ['no-typescript-body', 'class A { void f() Java { int n; } }'],
  ['unrepeatable-code', 'class A { Double roll() { return Math.random(); } }'],
  ['unrepeatable-code', 'class A { Instant made = Date.now(); }'],
  ['unrepeatable-code', 'class A { made = new Date().toISOString(); }'],
  ['decimal-operator', 'class A { Decimal price; Decimal total = { price * 3 } }'],
  ['decimal-operator', 'class A { Decimal sum; void add(Decimal more) { this.sum += more; } }'],
  ['list-changed-in-place', 'class A { * -> * A others; A first = { others.reverse()[0]! } }'],
  ['comma-in-condition', 'class A { Integer a; Integer b; [a < b, a > 0] }'],
  ['new-entity', 'class A { A copy() { return new A(); } }'],
  ['change-in-condition', 'class A { Integer n; [n = 1] }'],
  ['change-in-condition', 'class A { Integer n; Integer next = { this.n++ } }'],
  ['change-in-condition', 'class A { sm { S { go [$world.random.int(2) == 0]; } } }'],
  ['timeless-code', 'class A { Instant due; [due > $world.now] }'],
  ['unassignable-member', 'class A { sm { S { go / { sm = "T"; }; } T {} } }'],
  ['member-in-static-code', 'class A { name; static String f() { return name; } }'],
  ['misplaced-await', 'class A { sm { S { go / { await 1; }; } } }'],
  ['unknown-operation', 'class A { name; before setNmae { } }'],
  ['unknown-label', 'class A { void f() {} before Here: f { } }'],
  ['around-without-proceed', 'class A { void f() {} around f { } }'],
  ['missing-import', "import { f } from './nowhere.js';"],
  ['malformed-import', "import 'zod';"],
];

function shown(source) {
  return generateModel(source).diagnostics.map((diagnostic) =>
    formatDiagnostic({ ...diagnostic, file: basename(diagnostic.file) }),
  );
}

test.each(MISTAKES)('%s', (code, source) => {
  expect(faultsOf(source).map((fault) => fault.split(' ')[1])).toEqual([code]);
});

test('the wording is what a reviewer has seen', async () => {
  const listing = MISTAKES.flatMap(([, source]) => shown(source)).join('\n\n');
  await expect(`${listing}\n`).toMatchFileSnapshot('snapshots/diagnostics.txt');
});

test('one run finds the faults of every stage, in every file', () => {
  const { diagnostics } = generateModel({
    'model.ump': `use other.ump;
      class A { Integer n
        Strng name;
        [nn > 0]
        sm { S { go -> Nowhere; } }
      }`,
    'other.ump': 'class B { x; x; }',
  });
  expect(diagnostics.map(({ file, line, code }) => `${basename(file)}:${line} ${code}`)).toEqual([
    'model.ump:2 missing-semicolon',
    'model.ump:3 unknown-type',
    'model.ump:4 unknown-name',
    'model.ump:5 unknown-state',
    'other.ump:1 duplicate-member',
  ]);
});

test.each([
  ['brackets', `${'('.repeat(5000)}n${')'.repeat(5000)}`],
  ['operators', `${'!'.repeat(20_000)}n`],
  ['a sum', Array(20_000).fill('n').join(' + ')],
])('code that is too deep in %s is refused', (_, code) => {
  const { diagnostics } = generateModel(`class A { Integer n; [${code}] }`);
  expect(diagnostics.map(({ message }) => message)).toEqual([expect.stringContaining('400 deep')]);
});

test('a model’s text cannot give orders to the terminal', () => {
  expect(shown('class A { Strng name = "\u001b[2J"; }').join()).not.toContain('\u001b');
});
