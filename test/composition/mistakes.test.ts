// Each mistake with a trait or a model constraint gets one message.

import { expect, test } from 'vitest';
import { faultsOf, generateModel } from '../support/models.js';

const M = 'trait T { void show(Integer n) {} void hide() {} void need(); }';
const S = 'trait T { sm { Idle { start [true] -> Busy; } Busy { One {} || Two {} } } }';
const needs = 'void need() {}';

const mistakes = [
  ['trait-cycle', 'trait T { isA T; }'],
  ['trait-cycle', 'trait T { isA U; } trait U { isA V; } trait V { isA T; } class C { isA T, U; }'],
  ['trait-extends-class', 'class B {} trait T { isA B; } class C { isA T; } class D { isA T; }'],
  ['duplicate-type', 'trait T {} enum T { A } class C { isA T; }'],
  ['trait-in-interface', 'trait T {} interface I { isA T; }'],
  ['trait-as-type', 'trait T {} class C { * -- 1 T; }'],
  ['unknown-type', 'trait Named {} trait T { isA Nmaed; void a() { b(); } } class C { isA T; }'],
  ['unknown-type', 'trait T<X> { X a; * -> 1 X b; } class Shop { isA T<X = Shpo>; }'],
  ['unknown-type', 'trait T<X isA Nothing> {}'],
  ['duplicate-parameter', 'trait T<X, X> {}'],
  ['unbound-parameter', 'trait T<X, Y> { X a; } class C { isA T; void m() { a; } }'],
  ['not-in-trait', 'trait T<Item> {} class C { isA T<Itme = C>; }'],
  ['adjusted-twice', 'trait T<X> {} class C { isA T<X = C, X = C>; }'],
  ['two-class-bounds', 'class A {} class B {} trait T<X isA A & B> {}'],
  [
    'unmet-bound',
    'interface I {} trait T<X isA I> {} trait U<Y> { isA T<X = Y>; } class C { isA U<Y = C>; }',
  ],
  [
    'unmet-requirement',
    'trait T { Integer size(); void a() { size(); } } class C { isA T; Integer sise() { return 1; } }',
  ],
  [
    'unmet-requirement',
    'trait T { void a(); } trait U { isA T; void a() {} } class C { isA U<-a()>; }',
  ],
  ['different-requirement', 'trait T { Integer getSize(); } class C { isA T; size; }'],
  [
    'unmet-interface',
    'interface I { void a(); } trait T { isA I; void b() { a(); } } class C { isA T; }',
  ],
  [
    'conflicting-methods',
    'trait T { void a() {} } trait U { isA T; void a() {} } class C { isA T, U; }',
  ],
  ['conflicting-attributes', 'trait T<X> { X a; } class C { isA T<X = Date>, T<X = Time>; }'],
  ['repeated-attribute', 'trait T { a; } class C { isA T; a; }'],
  ['not-in-trait', `${M} class C { isA T<-shwo(Integer)>; ${needs} }`],
  ['not-in-trait', `${M} class C { isA T<-show()>; ${needs} }`],
  ['adjusted-twice', `${M} class C { isA T<-hide(), +hide()>; ${needs} }`],
  ['adjusted-requirement', `${M} class C { isA T<need() as want>; ${needs} }`],
  ['misplaced-as', `${M} class C { isA T<-hide() as cover>; ${needs} }`],
  ['renamed-to-taken', 'trait T { void a() {} void b() {} } class C { isA T<a() as b>; }'],
  ['not-in-trait', `${S} class C { isA T<-sm.Bsuy>; }`],
  ['not-in-trait', `${S} class C { isA T<*.strat() as go>; }`],
  ['not-in-trait', `${S} class C { isA T<-sm.Idle.start()>; }`],
  ['misplaced-as', `${S} class C { isA T<sm as private>; }`],
  ['misplaced-as', `${S} class C { isA T<sm.Idle as a.b>; }`],
  ['misplaced-as', `${S} class C { isA T<sm.Idle.start() as go>; }`],
  ['renamed-to-taken', `${S} class C { isA T<sm.Busy.One as Two>; }`],
  ['removed-initial-state', `${S} class C { isA T<-sm.Idle>; }`],
  ['unknown-host-state', `${S} class C { isA T<sm as door.Opne>; door { Open { a -> Open; } } }`],
  ['undecided-transitions', `${S} class C { isA T; sm { Idle { start -> Idle; } } }`],
  ['different-initial-states', `${S} class C { isA T; sm { New { a -> New; } } }`],
  ['idle-super-call', `${S} class C { isA T; sm { Idle { entry / { superCall; } } } }`],
  [
    'conflicting-behaviours',
    `${S} trait U { sm { Idle { start [true] -> Idle; } } } class C { isA T, U; }`,
  ],
  [
    'conflicting-behaviours',
    'trait T { sm { A { exit / { 1; } } } } trait U { sm { A { exit / { 2; } } } } class C { isA T, U; sm { A { exit / { superCall; } } } }',
  ],
  ['stray-participant', 'class A {} class C { * A; }'],
  ['false-claim', 'class C { name; [model: has nmae] }'],
  ['false-claim', 'class C { name; [model: has attribute of Integer] }'],
  ['false-claim', 'class A { [model: isA C] } class C { isA A; }'],
  ['false-claim', 'class A {} class C { isA A; [model: parent of A] }'],
  ['false-claim', 'class A {} class C { 1 -- * A; [model: -- 0..5 A] }'],
  ['false-claim', 'class A {} class C { * -> 1 A; [model: A -> C] }'],
  ['false-claim', 'class A {} class C { 1 -- * A; [model: <@>- A] }'],
  ['false-claim', 'mixset M { class C { a; } } class C { b; [model: has b && has a] }'],
  ['false-alternatives', 'class C { a; [model: has b or has a and has c] }'],
  ['unknown-type', 'class Shop { [model: isA Shpo] }'],
];

test('each is told once, in these words', async () => {
  const told = mistakes.map(([, source]) => generateModel(source).diagnostics);
  expect(
    told.map((all, index) => [all.map(({ code }) => code).join(), mistakes[index][1]]),
  ).toEqual(mistakes);
  const text = told.map(([{ excerpt, column, length, message, suggestion }]) =>
    [excerpt, ' '.repeat(column - 1) + '^'.repeat(length), message, suggestion, ''].join('\n'),
  );
  await expect(text.join('\n')).toMatchFileSnapshot('mistakes.snap.txt');
});

test('claims that hold give no message', () => {
  const source = `
    interface Sold {}
    trait Priced<Seller> { Decimal price; * -> 1 Seller; [model: -> Seller] [model: has code] }
    class Shop { 1 <@>- 1..9 Shelf; [model: 1 <@>- 1..* Shelf, Shelf -<@> Shop & -- Item] }
    class Shelf { int[] marks; Shop rival; [model: has attribute of Integer and has attr of Shop] }
    class Item { isA Sold, Priced<Seller = Shop>; code; [model: superclass Book] }
    class Book {
      isA Item;
      [model: isA Sold && has attribute named price && Book >> Item && * -> 0..1 Shop]
      [model: has title || has isbn | (isA Shop; has code) and Shop <- Item]
    }
    associationClass Sale { * Shop; * Book; [model: -- 1 Book] }`;
  expect(faultsOf(source)).toEqual([]);
});

test('a class can settle what its traits disagree on', () => {
  const source = `
    trait T { void a() {} sm { A { entry / { a(); } go -> A; } } }
    trait U { void a() {} sm { A { entry / { a(); a(); } go -> B; } B {} } }
    class C { isA T, U<-a()>; sm { A { entry / { a(); } go -> B; } } }`;
  expect(faultsOf(source)).toEqual([]);
});

test('long chains of traits are refused, and a ladder of diamonds is quick', () => {
  const chain = (length, uses) =>
    Array.from({ length }, (_, n) => `trait T${n} { ${uses(`T${n + 1}`)} }`).join(' ') +
    ` trait T${length} { a; } class C { isA T0; }`;
  expect(faultsOf(chain(250, (next) => `isA ${next};`))).toEqual(['1: traits-too-deep']);
  expect(faultsOf(chain(60, (next) => `isA ${next}, ${next};`))).toEqual([]);
});
