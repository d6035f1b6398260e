import { describe, expect, test } from 'vitest';
import { member, members, statements } from './reading.js';

const type = (name: string, dimensions = 0) => ({ name, dimensions });

describe('attributes', () => {
  test('one word is a name, and two are a type and a name', () => {
    expect(members('title; Integer year;')).toEqual([
      { kind: 'attribute', name: 'title' },
      { kind: 'attribute', type: type('Integer'), name: 'year' },
    ]);
  });

  test.each([
    ['unique lazy immutable Date d;', ['unique', 'lazy', 'immutable']],
    ['autounique id;', ['autounique']],
    ['internal const Integer N = 1;', ['internal', 'const']],
    ['constant N = 1;', ['const']],
    ['ivar defaulted x = "a";', ['defaulted']],
  ])('modifiers of %s', (text, modifiers) => expect(member(text).modifiers).toEqual(modifiers));

  test.each([
    ['Tile[] xs;', type('Tile', 1)],
    ['Tile [ ] xs;', type('Tile', 1)],
    ['Tile xs[];', type('Tile', 1)],
    ['[] xs;', type('', 1)],
    ['xs[];', type('', 1)],
    ['lazy [] xs;', type('', 1)],
    ['java.util.Date xs;', type('java.util.Date')],
    [
      'Map<String, List<? extends T>> xs;',
      {
        ...type('Map'),
        typeArguments: [type('String'), { ...type('List'), typeArguments: [type('T')] }],
      },
    ],
  ])('type of %s', (text, expected) => {
    expect(member(text)).toMatchObject({ name: 'xs', type: expected });
  });

  test.each(['"a; b"', '-1.5', 'f(() => { a; b; })', 'a\n  ? b\n  : c', 'a\n  .b()', 'a +\n  b'])(
    'the initial value %s is kept as written',
    (value) => expect(member(`x = ${value} ;`).initial).toBe(value),
  );

  test.each(['', ';'])('braces make it derived, before "%s"', (ending) => {
    expect(member(`List<T> x = { a.b }${ending}`).derivation).toEqual([{ code: ' a.b ' }]);
    expect(member(`T[] x = { f(a, b) }${ending}`).derivation).toEqual([{ code: ' f(a, b) ' }]);
  });

  test('a derivation may have a body for each language', () => {
    expect(member('x = Java {a} Php, Ruby {b}').derivation).toEqual([
      { languages: ['Java'], code: 'a' },
      { languages: ['Php', 'Ruby'], code: 'b' },
    ]);
  });

  test.each(['{ 1, 2 }', '{"a"}', '{}'])("%s holds a list's first elements", (value) => {
    expect(member(`T[] xs = ${value};`).initial).toBe(value);
  });

  test('clauses stand in any order before the value', () => {
    expect(member('Role r editable [e else "No"] was old visible [v[0]] = 1;')).toMatchObject({
      name: 'r',
      was: 'old',
      visible: { code: 'v[0]' },
      editable: { code: 'e', reason: 'No' },
      initial: '1',
    });
    expect(member('r was old;')).toEqual({ kind: 'attribute', name: 'r', was: 'old' });
  });
});

describe('associations', () => {
  test.each(['--', '->', '<-', '<@>-', '-<@>'])('%s, with and without spaces', (arrow) => {
    const expected = {
      kind: 'association',
      immutable: false,
      left: { multiplicity: { min: 0, max: 1 } },
      arrow,
      right: { multiplicity: { min: 2 }, type: 'B' },
    };
    expect(members(`0..1 ${arrow} 2..* B; 0..1${arrow}2..*B;`)).toEqual([expected, expected]);
  });

  test('roles, sorting and clauses', () => {
    expect(
      member('immutable 1 owner visible [a] -> 81 b.B bs was cs sorted { n } editable [e];'),
    ).toMatchObject({
      immutable: true,
      left: { role: 'owner', visible: { code: 'a' } },
      right: {
        multiplicity: { min: 81, max: 81 },
        type: 'b.B',
        role: 'bs',
        was: 'cs',
        sortedBy: 'n',
        editable: { code: 'e' },
      },
    });
  });

  test('a symmetric one has a single end', () => {
    const end = { multiplicity: { min: 0, max: 1 }, role: 'spouse' };
    expect(member('0..1 self spouse;')).toMatchObject({ arrow: 'self', left: end, right: end });
  });

  test('one may be wrapped over lines', () => {
    expect(member('1 a\n  -- *\n  B bs;').right).toMatchObject({ type: 'B', role: 'bs' });
  });

  test("an association class's participants", () => {
    const [{ members: found }] = statements('associationClass R { * S; * regs C course; }');
    expect(found).toEqual([
      { kind: 'participant', participant: { multiplicity: { min: 0 }, type: 'S' } },
      {
        kind: 'participant',
        backRole: 'regs',
        participant: { multiplicity: { min: 0 }, type: 'C', role: 'course' },
      },
    ]);
  });

  test('a block names both classes, and its mixsets go around blocks of their own', () => {
    expect(statements('association N { 1 A a -- * B; mixset M { 1 A -> 1 C; } }')).toMatchObject([
      { associations: [{ left: { type: 'A', role: 'a' }, right: { type: 'B' } }] },
      { kind: 'mixset', name: 'M', items: [{ associations: [{ right: { type: 'C' } }] }] },
    ]);
  });
});

describe('methods', () => {
  test('modifiers, return type, parameters and body', () => {
    expect(member('public static T[] f(final Tile t, n, String... rest) throws E, F {x}')).toEqual({
      kind: 'method',
      modifiers: ['public', 'static'],
      returns: type('T', 1),
      name: 'f',
      parameters: [
        { type: type('Tile'), name: 't' },
        { name: 'n' },
        { type: type('String', 1), name: 'rest' },
      ],
      bodies: [{ code: 'x' }],
    });
  });

  test('the return type and the body are optional', () => {
    expect(member('f();')).toEqual({ kind: 'method', name: 'f' });
  });

  test('contracts are split off the body, but an array is not', () => {
    expect(member('f() { [pre: a else "No"] [ok post: b] [x, y] = z; }')).toMatchObject({
      preconditions: [{ code: 'a', reason: 'No' }],
      postconditions: [{ code: 'b' }],
      bodies: [{ code: ' [x, y] = z; ' }],
    });
  });
});

describe('constraints', () => {
  test('an invariant may have a name and a reason', () => {
    expect(members('[a ? b : c] [adult: age >= 18 else "Too young"];')).toEqual([
      { kind: 'invariant', condition: { code: 'a ? b : c' } },
      { kind: 'invariant', name: 'adult', condition: { code: 'age >= 18', reason: 'Too young' } },
    ]);
  });

  test('claims about the model', () => {
    const text =
      '[model: B has attribute of Date && (has name, A >> C) and parent of D & 1 -> * E]';
    expect(member(text).claims).toEqual([
      { subject: 'B', about: 'attributeOfType', target: 'Date' },
      { about: 'attributeNamed', target: 'name' },
      { subject: 'A', about: 'subclassOf', target: 'C' },
      { about: 'superclassOf', target: 'D' },
      {
        about: 'association',
        left: { min: 1, max: 1 },
        arrow: '->',
        right: { min: 0 },
        target: 'E',
      },
    ]);
  });
});

describe('injections', () => {
  test('patterns, exclusions and parameter types', () => {
    expect(member('before custom Start: *et*, !setAge, f(int, T[]), g(...) {x}')).toEqual({
      kind: 'injection',
      when: 'before',
      scope: 'custom',
      label: 'Start',
      targets: [
        { pattern: '*et*', excluded: false },
        { pattern: 'setAge', excluded: true },
        { pattern: 'f', excluded: false, parameterTypes: ['int', 'T[]'] },
        { pattern: 'g', excluded: false },
      ],
      bodies: [{ code: 'x' }],
    });
  });

  test.each(['constructor', 'all', 'delete', 'test'])('a target may be called %s', (pattern) => {
    expect(member(`after ${pattern} Java {x}`).targets).toEqual([{ pattern, excluded: false }]);
  });

  test('outside a class, it names classes', () => {
    expect(statements('around { A, B* } One-Two: f() {x}')).toMatchObject([
      { classes: ['A', 'B*'], injection: { when: 'around', label: 'One-Two' } },
    ]);
  });
});

describe('parents', () => {
  test('each has a node', () => {
    expect(members('isA B, isA c.C, "D";').map(({ name }) => name)).toEqual(['B', 'c.C', 'D']);
  });

  test("a trait's adjustments", () => {
    const text =
      'isA T<-f(int), X = Y, +g() as private h, *.e() as d, sm.a as m.b, -sm.a.[x > 1]>;';
    expect(member(text).adjustments).toEqual([
      { kind: 'remove', path: ['f'], parameterTypes: ['int'] },
      { kind: 'bind', parameter: 'X', type: 'Y' },
      { kind: 'keep', path: ['g'], visibility: 'private', newName: 'h' },
      { kind: 'rename', path: ['*', 'e'], newName: 'd' },
      { kind: 'rename', path: ['sm', 'a'], newName: 'm.b' },
      { kind: 'remove', path: ['sm', 'a'], guard: 'x > 1' },
    ]);
  });
});

test('modifiers, keys and clauses of a whole class', () => {
  expect(members('abstract; singleton; immutable; key { a, b } key {} visible [v];')).toEqual([
    { kind: 'modifier', modifier: 'abstract' },
    { kind: 'modifier', modifier: 'singleton' },
    { kind: 'modifier', modifier: 'immutable' },
    { kind: 'key', members: ['a', 'b'] },
    { kind: 'key' },
    { kind: 'clause', clause: 'visible', condition: { code: 'v' } },
  ]);
});

test('active blocks', () => {
  expect(members('active { a(); } active poll { b(); } active Java tick {c}')).toEqual([
    { kind: 'active', bodies: [{ code: ' a(); ' }] },
    { kind: 'active', name: 'poll', bodies: [{ code: ' b(); ' }] },
    { kind: 'active', name: 'tick', bodies: [{ languages: ['Java'], code: 'c' }] },
  ]);
});
