// What an entity takes as values, and what it is once deleted or in another world.

import { describe, expect, test } from 'vitest';
import { refusalOf } from '../support/models.js';
import { Bank, Body, createWorld, Heart, Sample, setUp } from './bank.js';

describe('a value', () => {
  test.each([
    ['text', ['', '"\n'], [1, {}, ['a'], Symbol('a'), () => {}, Object.create(null)]],
    ['letter', ['a', '😀', '\n'], ['', 'ab', 1]],
    ['whole', [-3, 2 ** 53 - 1], [1.5, '1', NaN, 2 ** 53, 1n]],
    ['real', [0.1], [NaN, Infinity, '1']],
    ['exact', [], [0.1, 'ten', '', '1,5', `0.${'1'.repeat(9900)}e-999`]],
    ['flag', [true, false], [1, 'true']],
    ['day', ['2028-02-29'], ['2027-02-29', '2027-1-1', new Date(0)]],
    ['hour', ['23:59', '00:00:00.5'], ['24:00', '1:00']],
    ['moment', [0, -1], [0.5, new Date(0)]],
    ['size', ['Small'], ['small', 'toString', 0]],
    ['prices', [[]], ['1', [null], ['1', 'x'], new Array(1)]],
  ])('for %s must be of its type', (name, fitting, misfits) => {
    const sample = createWorld().create(Sample);
    for (const value of fitting) {
      sample[name] = value;
      expect(sample[name]).toEqual(value);
    }
    for (const value of misfits) {
      const { kind, message } = refusalOf(() => (sample[name] = value));
      expect([kind, message]).toEqual(['type', expect.stringContaining(`Sample.${name} must be`)]);
    }
  });

  test('in a list is copied, and is removed as it was added', () => {
    const prices = ['1.50'];
    const sample = createWorld().create(Sample, { prices });
    prices.push('2');
    expect(() => sample.prices.push('3')).toThrow(TypeError);
    expect([sample.removePrice('x'), sample.removePrice('1.50')]).toEqual([false, true]);
    expect(sample.prices).toEqual([]);
  });

  test('needs a name that the class has', () => {
    const world = createWorld();
    expect(refusalOf(() => world.create(Body, { hart: 1 })).message).toBe(
      'A new Body cannot be given "hart". It takes heart',
    );
    expect(() => world.create(Date)).toThrow('Date is not a class of the model');
    expect(() => new Bank()).toThrow('Make an entity with world.create(Bank');
  });
});

describe('an entity', () => {
  test('that is deleted can be read and deleted again, but not linked or sent events', () => {
    const { world, bank, ann } = setUp();
    ann.delete();
    ann.delete();
    expect([ann.balance, ann.isRich, ann.bank, world.get(2)]).toEqual([50, false, null, null]);
    expect(refusalOf(() => bank.addAccount(ann)).message).toContain('not the deleted Account#2');
    expect(refusalOf(() => ann.close()).kind).toBe('deleted');
    expect([bank.removeAccount(ann), world.options(ann)]).toEqual([false, []]);
  });

  test('of another world is a stranger, even with the same id', () => {
    const { world, bank, ann } = setUp();
    const other = setUp();
    expect(refusalOf(() => (ann.bank = other.bank)).message).toContain('Bank#1 of another world');
    expect([bank.removeAccount(other.ann), ann.$equals(other.ann)]).toEqual([false, false]);
    expect(() => world.options(other.ann)).toThrow('Expected an entity of this world');
    expect(() => world.as(other.ann, () => {})).toThrow('Expected an entity of this world');
  });

  test('may delete its owner on being deleted, though the owner deletes it', () => {
    const world = createWorld();
    const { value: heart } = world.transact(() =>
      world.create(Heart, { body: world.create(Body) }),
    );
    heart.delete();
    expect(world.snapshot().entities).toEqual([]);
  });
});
