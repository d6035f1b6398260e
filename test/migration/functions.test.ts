// Migration functions: when they run, how they chain, and how they fail.

import { LossError, migration, SnapshotError } from 'ruleloom/runtime';
import { describe, expect, test, vi } from 'vitest';
import { decode, encode } from '../../ui/app/storage/format.js';
import { build } from '../support/models.js';
import { errorOf, frozen, stored } from './edits.js';
import { firstShop, version, withMigrations } from './shop.js';

const [first, second, third, bare] = await Promise.all(
  ['first', 'second', 'third', 'bare'].map(version),
);
const { world: old, clock } = firstShop(first);
const snapshot = frozen(stored(old));

describe("a model's own migrations", () => {
  test('bring the first version to the third, through `was` and defaults in between', () => {
    const world = third.restoreWorld(snapshot, { clock });
    expect(
      world.all(third.Customer).map((one) => [one.$class, one.given, one.last, one.address.town]),
    ).toEqual([
      ['Customer', 'Ann', 'Lee', 'Ely'],
      ['Firm', 'Acme', '', 'Rye'],
    ]);
    const deadlines = (order) => order.$timers.map(({ deadline }) => deadline);
    expect(world.all(third.Order).map((one) => [one.cents, one.status, deadlines(one)])).toEqual([
      [107, 'Open', [100_000]],
      [207, 'Open', [110_000]],
      [307, 'Shipped', []],
    ]);
  });

  test('give the same by way of the second version, and never run twice', () => {
    const direct = stored(third.restoreWorld(snapshot, { clock }));
    const between = stored(second.restoreWorld(snapshot, { clock }));
    expect(between.model.migrations).toEqual(['names, addresses and cents']);
    expect(stored(third.restoreWorld(between, { clock }))).toEqual(direct);
    expect(stored(third.restoreWorld(direct, { clock }))).toEqual(direct);
    expect(third.createWorld().snapshot().model.migrations).toEqual(direct.model.migrations);
  });

  test('make a snapshot too new for an earlier version, even with onLoss', () => {
    const later = stored(third.restoreWorld(snapshot, { clock }));
    expect(() => second.restoreWorld(later, { onLoss() {} })).toThrow(
      'it is from a later version of the model, with the migration "firms, and no holding"',
    );
    const save = encode(third.model, third.restoreWorld(snapshot, { clock }));
    expect(decode(second.model, save, { clock }).obstacle.kind).toBe('newer');
  });

  test("open an app's save", () => {
    const { world, obstacle } = decode(third.model, encode(first.model, old), { clock });
    expect([obstacle, world.all(third.Firm).length]).toEqual([null, 1]);
  });

  test('are refused if two share a name, or one is a bare function', async () => {
    const twin = "migration('a', () => {})";
    await expect(
      build(withMigrations('class A {}', twin, twin), { typeCheck: false }),
    ).rejects.toThrow('Two migrations are called "a"');
    expect(() => first.restoreWorld(snapshot, { migrate() {} })).toThrow(
      "Make each migration with migration('a name'",
    );
  });

  test("are not taken from an import that the model's code uses", async () => {
    const { createWorld, Bird } = await build(
      {
        'model.ump': "import { migrations } from './a.js'; class Bird { Integer n = migrations; }",
        'a.ts': 'export const migrations = 2;',
      },
      { typeCheck: false },
    );
    expect(createWorld().create(Bird).n).toBe(2);
  });
});

describe('a refusal', () => {
  const refusal = (change, options) =>
    errorOf(() =>
      bare.restoreWorld(snapshot, { migrate: change && migration('try', change), ...options }),
    );
  const kindsOf = ({ losses }) => losses.map(({ kind }) => kind);

  test('lists all that is in the way, and says what to write', () => {
    const error = refusal();
    expect(error).toBeInstanceOf(LossError);
    expect(new Set(kindsOf(error))).toEqual(new Set(['member', 'required', 'state', 'object']));
    expect(error.message).toMatch(/\nTo open it, add `was` .* migration function/);
  });

  test('follows a function that throws, with the whole list, even with onLoss', () => {
    const cause = new Error('not today');
    const fail = (data) => {
      for (const client of data.all('Client')) client.drop('town');
      throw cause;
    };
    const error = refusal(fail, { onLoss() {} });
    expect(error.cause).toBe(cause);
    expect(error.losses[0].message).toBe('The migration "try" failed: not today');
    expect(error.losses.slice(1)).toEqual(refusal().losses);
  });

  test.each([
    ['Client#2 has no "nmae". It has ', (one) => one.get('nmae')],
    ['is an end. Read it with link or links', (one) => one.get('shop')],
    ['is no end. Read it with get', (one) => one.links('town')],
    ['has several orders', (one) => one.link('orders')],
    ['The town of Client#2 cannot be undefined', (one) => one.set({ town: undefined })],
    ['which JSON cannot store', (one) => one.set({ town: new Date(0) })],
    ['Client#2 has been deleted', (one) => [one.delete(), one.set({ town: '' })]],
    ['It is async', async (one) => one.get('nmae')],
  ])('names a slip: %s', (message, slip) => {
    const { losses } = refusal((data) => slip(data.all('Client')[0]));
    expect(losses[0]).toMatchObject({
      kind: 'migration',
      message: expect.stringContaining(message),
    });
  });

  test.each([
    ['value', (order) => order.set({ price: 'dear' })],
    ['member', (order) => order.set({ prize: 1 })],
    ['state', (order) => order.moveTo('status', 'Lost')],
    ['class', (order) => order.become('Odrer')],
    ['object', (order) => order.link('client').delete()],
  ])('follows a function whose result has a loss: %s', (kind, change) => {
    const changed = structuredClone(snapshot);
    changed.model.classes.Gone = { parent: null, members: {} };
    const migrate = migration('try', (data) => change(data.all('Order')[0]));
    expect(kindsOf(errorOf(() => first.restoreWorld(changed, { migrate })))).toEqual([kind]);
  });

  test.each([
    ['the name of Client#2 does not fit', (one) => (one.values.name = [])],
    ['the orders of Client#2 does not fit', (one) => one.values.orders.push(99)],
    ['the town of Client#2 is missing', (one) => delete one.values.town],
    ['entity 77 is not below next.id', (one) => (one.id = 77)],
  ])('for damage comes before any function: %s', (message, edit) => {
    const edited = structuredClone(snapshot);
    edit(edited.entities[1]);
    const error = errorOf(() => third.restoreWorld(edited));
    expect(error.constructor).toBe(SnapshotError);
    expect(error.message).toContain(message);
  });
});

test('the option runs only for another version, or for data that would be refused', () => {
  const change = vi.fn((data) => data.all('Order')[0].set({ cents: 1 }));
  const migrate = migration('mend', change);
  const current = stored(third.restoreWorld(snapshot, { clock }));
  third.restoreWorld(current, { clock, migrate });
  expect(change).not.toHaveBeenCalled();

  current.entities.find((one) => one.class === 'Order').values.cents = 0;
  for (const data of [current, snapshot]) {
    const world = third.restoreWorld(data, { clock, migrate });
    expect(world.all(third.Order).map(({ cents }) => cents)).toEqual([1, 207, 307]);
  }
});
