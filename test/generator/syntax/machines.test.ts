import { describe, expect, test } from 'vitest';
import { item, items, member, statements } from './reading.js';

describe('machines', () => {
  test('states, endings, regions and former names', () => {
    const text = 'pooled sm was old visible [v] { A was Z { B {} || C {} } end D {} final E {} }';
    expect(member(text)).toEqual({
      kind: 'machine',
      name: 'sm',
      was: 'old',
      visible: { code: 'v' },
      delivery: 'pooled',
      items: [
        {
          kind: 'state',
          name: 'A',
          was: 'Z',
          items: [{ kind: 'state', name: 'B' }, { kind: 'divider' }, { kind: 'state', name: 'C' }],
        },
        { kind: 'state', name: 'D', ending: 'end' },
        { kind: 'state', name: 'E', ending: 'final' },
      ],
    });
  });

  test('a list of states', () => {
    expect(member('sm { A, B was C }').items).toEqual([
      { kind: 'state', name: 'A' },
      { kind: 'state', name: 'B', was: 'C' },
    ]);
  });

  test('one that stands alone, and its reuse', () => {
    expect(statements('statemachine queued Door { Open {} }')).toMatchObject([
      { kind: 'machine', name: 'Door', delivery: 'queued', items: [{ name: 'Open' }] },
    ]);
    expect(member('sm as Door;').reuses).toEqual({ kind: 'isA', name: 'Door' });
    expect(
      member('sm as Door { - Open {} + Shut { - go -> A; * run -> B; } }').items,
    ).toMatchObject([
      { kind: 'removal', item: { kind: 'state', name: 'Open' } },
      { name: 'Shut', items: [{ kind: 'removal', item: { target: 'A' } }, { target: 'B' }] },
    ]);
  });

  test('a transition outside a state names its source', () => {
    expect(member('sm { go(int n) [g] A -> B; A -> C; }').items).toMatchObject([
      { from: 'A', trigger: { name: 'go' }, guards: [{ code: 'g' }], target: 'B' },
      { from: 'A', trigger: { kind: 'auto' }, target: 'C' },
    ]);
  });
});

describe('transitions', () => {
  test('every part, in order', () => {
    const text = `move(Tile to in near(a, b) else "Too far", n in [1, 2])
      by players[0] else "Wait" visible [v] [g1 else "No"] [g2] / {act} -> A.H;`;
    expect(item(text)).toEqual({
      kind: 'transition',
      trigger: {
        kind: 'event',
        name: 'move',
        parameters: [
          {
            type: { name: 'Tile', dimensions: 0 },
            name: 'to',
            domain: { code: 'near(a, b)', reason: 'Too far' },
          },
          { name: 'n', domain: { code: '[1, 2]' } },
        ],
      },
      by: { code: 'players[0]', reason: 'Wait' },
      visible: { code: 'v' },
      guards: [{ code: 'g1', reason: 'No' }, { code: 'g2' }],
      action: [{ code: 'act' }],
      target: 'A.H',
    });
  });

  test.each(['[g] go / {a} -> T;', 'go [g] -> / {a} T;', 'go()[g]/{a}->T;'])(
    "%s is one of Umple's orders",
    (text) => expect(item(text)).toEqual(item('go [g] / {a} -> T;')),
  );

  test.each(['go;', 'go(int n);', 'go [g];', 'go / {a};', 'go / {a}'])('%s stays', (text) => {
    expect(item(text).trigger.name).toBe('go');
    expect(item(text).target).toBeUndefined();
  });

  test.each([
    ['a.b [g];', 'a.b'],
    ['[a, b] [g];', '[a, b]'],
    ['seats[n / 2] / {x};', 'seats[n / 2]'],
    ['a / Java {x};', 'a'],
    ['all.filter((p) => p.visible) -> T;', 'all.filter((p) => p.visible)'],
    ['a.visible visible [v];', 'a.visible'],
    ['visible;', 'visible'],
    ['a ? [b] : c.else;', 'a ? [b] : c.else'],
    ['a // the owner\n  -> T;', 'a'],
  ])('the sender in "by %s"', (text, code) => expect(item(`go by ${text}`).by).toEqual({ code }));

  test.each([
    ['when(a < b && c > d)', { kind: 'when', code: 'a < b && c > d' }],
    ['when(not done)', { kind: 'when', code: 'not done' }],
    ['after(0.5 * f(1))', { kind: 'after', code: '0.5 * f(1)' }],
    ['afterEvery(n)', { kind: 'afterEvery', code: 'n' }],
    ['at(due)', { kind: 'at', code: 'due' }],
    ['unspecified', { kind: 'unspecified' }],
    ['[g]', { kind: 'auto' }],
    ['', { kind: 'auto' }],
  ])('the trigger "%s"', (text, trigger) => expect(item(`${text} -> T;`).trigger).toEqual(trigger));

  test('at with parameters is an event', () => {
    expect(item('at(Tile t) -> T;').trigger).toMatchObject({ kind: 'event', name: 'at' });
  });

  test('a refusal', () => {
    expect(items('go refuse "No"; go(int n) refuse \'Not ${n}\';')).toMatchObject([
      { kind: 'refuse', event: 'go', reason: 'No' },
      { kind: 'refuse', parameters: [{ name: 'n' }], reason: 'Not ${n}' },
    ]);
  });
});

test('actions, activities, methods and invariants of a state', () => {
  expect(items('entry / {a} exit [g] / {b} do {c} -> T; int f() {d} [n > 0];')).toMatchObject([
    { kind: 'entry', bodies: [{ code: 'a' }] },
    { kind: 'exit', guard: { code: 'g' }, bodies: [{ code: 'b' }] },
    { kind: 'do', bodies: [{ code: 'c' }] },
    { trigger: { kind: 'auto' }, target: 'T' },
    { kind: 'method', name: 'f' },
    { kind: 'invariant', condition: { code: 'n > 0' } },
  ]);
});
