// How code names states and enums' values, and how machines take unusual names and spellings.

import { describe, expect, test } from 'vitest';
import { faultsOf, generateModel, refusalOf } from '../support/models.js';
import { one } from './trace.js';

const LAMP = 'sm { Off { go -> On; } On { Low { go -> High; } High {} } }';

test('enums and states may be named through their class', async () => {
  const { a } = await one(`
    class Order { enum Kind { X, Y } st { New {} Old {} } static class Line { enum Unit { Kg } } }
    class Rush { isA Order; }
    class B { st { Busy { go -> Done; } Done {} } }
    class A { Kind kind = Order.Kind.Y;
      Object all() {
        const b = $world.create(B);
        const kind: Order.Kind = Rush.Kind.X;
        const before = b.getSt() == B.St.Done;
        b.go();
        return [kind, Order.St.New, Order.Line.Unit.Kg, before, b.getSt() == B.St.Done, b.st == B.St.Done, b.st == Busy];
      } }`);
  expect([a.kind, ...a.all()]).toEqual(['Y', 'X', 'New', 'Kg', false, true, true, false]);
});

describe('a comparison with a state holds in its substates', () => {
  test('for the entity’s own machine', async () => {
    const tests = ['sm == On', 'this.sm == On', 'On == sm', "sm == 'On'", "'On.Low' === this.sm"];
    tests.push('sm == A.Sm.On', 'sm == A.SmOn.Low', 'Off != this.sm');
    const { a } = await one(`class A { ${LAMP} Object all() { return [${tests.join()}]; } }`);
    expect(a.all()).toEqual(tests.map(() => false));
    a.go();
    expect(a.all()).toEqual(tests.map(() => true));
  });

  test('for another object’s', async () => {
    const tests = ['other.sm == On', 'On == other.sm', 'other.sm == Lamp.Sm.On', 'other.sm != Off'];
    tests.push("lamp!.sm == 'On'", 'lamp?.sm == Low', 'Off != this.lamp!.sm', 'lamp?.sm != Off');
    tests.push('[other].some((each) => each.sm == On.Low)');
    const { a, world, Lamp } = await one(`class Lamp { ${LAMP} }
      class A { * -> 0..1 Lamp lamp;
        Object all(Lamp other) { return [${tests.join()}]; }
        Object absent() { return [lamp?.sm == On, lamp?.sm != On]; } }`);
    expect(a.absent()).toEqual([false, true]);
    a.lamp = world.create(Lamp);
    expect(a.all(a.lamp)).toEqual(tests.map(() => false));
    a.lamp.go();
    expect(a.all(a.lamp)).toEqual(tests.map(() => true));
  });

  test('but what only shares a machine’s name is compared as it is', async () => {
    const { a } =
      await one(`enum Mode { On, Idle } class Lamp { ${LAMP} } class Fan { Mode sm = On; }
      class A { ${LAMP.replace('sm', 'power')}
        Object all() {
          const [fan, data, Off] = [$world.create(Fan), { power: 'On' }, 'text' as string];
          return [fan.sm == On, data.power == 'On', power == Off];
        } }`);
    expect(a.all()).toEqual([true, true, false]);
  });
});

test('a value wins over a class of its name where a value is wanted', async () => {
  const { a } = await one(`enum Method { Cash, Card } class Card {}
    class A { Method m = Card; const Method USUAL = Card;
      Object all() {
        switch (m) { case Card: return [m == Card, Card != USUAL, $world.create(Card) instanceof Card]; }
        return [];
      } }`);
  expect([a.m, ...a.all()]).toEqual(['Card', true, false, true]);
});

test('events may be named as Object’s methods, beside states that do not take them', async () => {
  const { a } = await one(`class A {
    sm { P { constructor -> Q; S { x -> T; } T { x -> S; } } Q { toString -> R; } R { valueOf -> P; } }
    pooled other { U { y -> U; } } }`);
  expect(refusalOf(() => a.valueOf()).kind).toBe(refusalOf(() => a.toString()).kind);
  const seen = ['constructor', 'toString', 'valueOf'].map((event) => (a[event](), a.sm));
  expect(seen).toEqual(['Q', 'R', { P: 'S' }]);
});

test('a reason may follow the brackets, and stand in backticks', async () => {
  const { a } = await one(`class A { Integer n = 0;
    [n >= 0] else "negative"
    [n < 9 else \`\${n} isn't "small"\`]
    sm { S {
      [n != 5] else \`five\`;
      go [n > 0] else "zero" [n > 1] else \`only \${n}\` -> T;
      stop refuse \`it's \${n}; wait\`;
    } T { stop -> S; } } }`);
  const set = (n) => () => (a.n = n);
  const changes = [set(-1), set(9), set(5), () => a.go(), () => a.stop(), () => (set(1)(), a.go())];
  expect(changes.map((change) => refusalOf(change).message)).toEqual([
    'negative',
    '9 isn\'t "small"',
    'five',
    'zero',
    "it's 0; wait",
    'only 1',
  ]);
});

test('a state’s method may rename its parameters, but not retype them', async () => {
  const { a } = await one(`class A { sm {
    S { go -> T; Integer less(Integer x, Integer y) { return x - y; } }
    T { Integer less(Integer y, Integer x) { return x - y; } } } }`);
  expect([a.less(5, 2), a.go(), a.less(5, 2)]).toEqual([3, true, -3]);
  expect(
    faultsOf('class A { sm { S { void f(Integer x) {} } T { void f(String x) {} } } }'),
  ).toEqual(['1: different-signature']);
});

test('an empty machine is a warning, and generates nothing', async () => {
  expect(generateModel('class A { sm {} }').diagnostics).toMatchObject([
    { code: 'empty-machine', severity: 'warning' },
  ]);
  expect('sm' in (await one('class A { sm {} }')).a).toBe(false);
  expect(faultsOf('class A { sm {}\n[nope] }')).toEqual(['1: empty-machine', '2: unknown-name']);
});

test.each([
  ['class B { 1 -- * Nope;', '', ['1: unknown-type', '2: unknown-state']],
  ['class B { other { S { 42; } }', '', ['1: not-in-a-state', '2: unknown-state']],
  ['class B { sm { 42; }', '', ['1: not-in-a-state']],
  ['class B { sm as Nope;', '', ['1: unknown-machine']],
  ['class B { isA Nope;', '', ['1: unknown-type']],
  ['class B {', 'use nope.ump;', [expect.stringMatching(/^3: .*file/)]],
])('an unknown state is excused only by what may hold it: %s %s', (before, after, faults) => {
  expect(faultsOf(`${before}\nsm { Open { go -> Closd; } Closed {} } }\n${after}`)).toEqual(faults);
});
