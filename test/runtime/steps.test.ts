// Steps: refusals, transactions, attempts and undo.

import { Refusal } from 'ruleloom/runtime';
import { describe, expect, test } from 'vitest';
import { refusalOf } from '../support/models.js';
import { Account, Bud, createWorld, Form, lineOf, Savings, setUp } from './bank.js';

describe('a refusal', () => {
  test.each([
    ['type', 'Integer balance', ({ ann }) => (ann.balance = 'much')],
    ['multiplicity', '0..3 Account', ({ ann }) => (ann.bank = null)],
    ['invariant', '[balance >= 0', ({ ann }) => (ann.balance = -1)],
    ['unique', 'unique String code', ({ ann }) => (ann.code = 'bob')],
    ['immutable', 'String currency', ({ ann }) => (ann.currency = 'USD')],
    ['immutable', 'Boolean isRich', ({ ann }) => (ann.isRich = true)],
    ['precondition', '[pre:', ({ ann }) => ann.pay(0)],
    ['postcondition', '[post:', ({ ann }) => ((ann.balance = 12), ann.pay(1))],
    ['editable', 'note', ({ ann }) => ((ann.balance = 1000), (ann.note = 'x'))],
    ['veto', 'before setCode', ({ ann }) => (ann.code = 'root')],
    ['deleted', 'Integer balance', ({ ann }) => (ann.delete(), (ann.balance = 1))],
    ['state', 'close ->', ({ ann }) => (ann.close(), ann.close())],
    ['sender', 'take(', ({ world, ann, bob }) => world.as(bob, () => ann.take(10))],
    ['domain', 'take(', ({ ann }) => ann.take(11)],
    ['guard', 'take(', ({ ann }) => ann.take(30)],
  ])('of the kind %s names its entity, and the line of "%s"', (kind, rule, change) => {
    const scene = setUp();
    const before = scene.world.snapshot();
    const { ok, refusal } = scene.world.transact(() => change(scene));
    expect(ok).toBe(false);
    expect(refusal).toBeInstanceOf(Refusal);
    expect(refusal).toMatchObject({ kind, file: 'model.ump', line: lineOf(rule) });
    expect(refusal.entity).toBe(scene.ann);
    expect(scene.world.snapshot()).toEqual(before);
  });

  test('may come from the veto of a class or of its parent', () => {
    const { world, bank } = setUp();
    const savings = world.create(Savings, { bank });
    const lines = ['root', 'admin'].map((code) => refusalOf(() => (savings.code = code)).line);
    expect(lines).toEqual([lineOf('"root"'), lineOf('"admin"')]);
  });

  test('is worded from the state that was refused', () => {
    const { ann } = setUp();
    expect(refusalOf(() => (ann.balance = -7)).message).toBe('7 short');
  });

  test('is not what another error becomes, though that undoes the step too', () => {
    const { world, ann } = setUp();
    expect(() => world.transact(() => ann.crash())).toThrow('crash');
    expect(() => world.attempt(() => ann.crash())).toThrow('crash');
    expect(ann.balance).toBe(50);
  });

  test('is the outcome of world.send', async () => {
    const { world, ann } = setUp();
    expect((await world.send(ann, 'take', { amount: 30 })).refusal.message).toBe('Not 30');
    expect(await world.send(ann, 'take', { amount: 10 })).toEqual({ ok: true, value: true });
    await expect(world.send(ann, 'fly')).rejects.toThrow('Account has no event "fly"');
  });
});

describe('a transaction', () => {
  test('is judged at its end, and gives its value', () => {
    const { world, ann } = setUp();
    const outcome = world.transact(() => ((ann.balance = -5), (ann.balance += 10)));
    expect(outcome).toEqual({ ok: true, value: 5 });
  });

  test('inside another is taken back alone', () => {
    const { world, ann, bob } = setUp();
    world.transact(() => {
      ann.balance = 1;
      expect(world.transact(() => ((bob.balance = 2), ann.pay(0))).ok).toBe(false);
    });
    expect([ann.balance, bob.balance]).toEqual([1, 50]);
  });

  test('inside another is judged when that ends', () => {
    const { world, ann } = setUp();
    let inner;
    const outer = world.transact(() => (inner = world.transact(() => (ann.balance = -1))));
    expect([inner.ok, outer.ok, ann.balance]).toEqual([true, false, 50]);
  });

  test('is taken back whole wherever runaway recursion overflows the stack', () => {
    for (let offset = 0; offset < 200; offset += 10) {
      const world = createWorld();
      const bud = world.create(Bud, { n: 0 });
      const before = world.snapshot();
      expect(() => Reflect.apply(() => bud.grow(), null, new Array(offset))).toThrow(RangeError);
      expect(world.snapshot()).toEqual(before);
    }
  });

  test('cannot be asynchronous', () => {
    const { world, ann } = setUp();
    expect(() => world.transact(async () => (ann.balance = 1))).toThrow('A step cannot wait');
    expect(ann.balance).toBe(50);
  });
});

describe('an attempt', () => {
  test('gives the outcome, and keeps nothing', () => {
    const { world, bank } = setUp();
    const before = world.snapshot();
    const { value } = world.attempt(() => world.create(Account, { bank }));
    expect([value.$deleted, world.snapshot()]).toEqual([true, before]);
  });

  test('inside a transaction judges what is pending, and leaves it pending', () => {
    const { world, ann } = setUp();
    const outcome = world.transact(() => {
      ann.balance = -1;
      expect(world.attempt(() => {}).refusal.message).toBe('1 short');
      expect(world.attempt(() => (ann.balance = 1)).ok).toBe(true);
    });
    expect(outcome.refusal.message).toBe('1 short');
  });

  test('is what options makes of each candidate', () => {
    const { world, ann, bob } = setUp();
    ann.balance = 15;
    const close = { event: 'close', args: {} };
    expect(world.options(ann)).toEqual([{ event: 'take', args: { amount: 10 } }, close]);
    expect(world.options(ann, { by: bob })).toEqual([close]);
  });
});

test('options lists null for an optional argument, and a free one as open', () => {
  const world = createWorld();
  expect(world.options(world.create(Form))).toEqual([
    ...[null, 'Small', 'Large'].map((size) => ({ event: 'fill', args: { size } })),
    { event: 'sign', args: {}, open: true },
  ]);
});

describe('undo', () => {
  test('brings back the same entities, in their places', () => {
    const { world, bank, ann, bob } = setUp();
    bank.delete();
    expect(world.undo()).toBe(true);
    expect(bank.accounts.map(String)).toEqual(['Account#2', 'Account#3']);
    expect(world.get(2)).toBe(ann);
    expect(Account.getWithCode('bob', world)).toBe(bob);
    expect([world.redo(), ann.$deleted, world.redo()]).toEqual([true, true, false]);
  });

  test('can be redone after a refusal, an attempt or an idle write, but not after a step', () => {
    const { world, ann } = setUp();
    world.undo();
    refusalOf(() => (ann.balance = -1));
    world.attempt(() => (ann.balance = 1));
    ann.balance = 50;
    expect(world.canRedo).toBe(true);
    ann.balance = 51;
    expect(world.canRedo).toBe(false);
  });

  test.each([
    [undefined, 1000],
    [0, 0],
    [2, 2],
    [Infinity, 1103],
  ])('with a history of %s reaches %i steps back', (history, expected) => {
    const { world, ann } = setUp({ history });
    for (let count = 0; count < 1100; count++) ann.balance++;
    let undone = 0;
    while (world.undo()) undone++;
    expect(undone).toBe(expected);
  });

  test.each([-1, 1.5, NaN, '3'])('cannot have a history of %s', (history) => {
    expect(() => createWorld({ history })).toThrow('history must be a whole number');
  });

  test('stops at clearHistory', () => {
    const { world } = setUp();
    world.undo();
    world.clearHistory();
    expect([world.canUndo, world.canRedo]).toEqual([false, false]);
  });

  test.each(['undo', 'redo', 'clearHistory'])('%s has no place inside a step', (method) => {
    const { world } = setUp();
    expect(() => world.attempt(() => world[method]())).toThrow(
      `${method}() cannot be called inside`,
    );
    expect(world.canUndo).toBe(true);
  });
});

test('a large step has the same changes however late they are read', () => {
  const { world, ann } = setUp();
  const steps = [];
  world.subscribe((step) => steps.push(step));
  const balances = Array.from({ length: 300 }, (_, index) => 51 + index);
  world.transact(() => balances.forEach((balance) => (ann.balance = balance)));
  world.undo();
  ann.delete();
  expect(steps[0].changes.map(({ to }) => to)).toEqual(balances);
  expect({ ...steps[1] }.changes.map(({ from }) => from)).toEqual(balances.toReversed());
});
