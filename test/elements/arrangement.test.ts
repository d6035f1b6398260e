// The table's sorting and filtering, against the plain way of doing both.

import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { Wording } from '../../ui/base/labels.js';
import { countdownText } from '../../ui/elements/countdown.js';
import { Arrangement } from '../../ui/elements/table/arrangement.js';
import { fieldOf, shapeOf } from '../../ui/elements/table/columns.js';
import { build } from '../support/models.js';

const { createWorld, Item, Owner } = await build(
  `class Owner { name; Integer bonus = 0; }
  class Item { Integer size; * -> 1 Owner owner; Integer score = { size + owner.bonus } }`,
  { typeCheck: false },
);

const PLAINLY = {
  size: (item) => item.size,
  owner: (item) => item.owner.name,
  score: (item) => item.score,
};

// Node would deliver a whole run of messages at once, so the test hands them over one by one.
const messages = [];
vi.stubGlobal(
  'MessageChannel',
  class {
    port1 = { close() {} };
    port2 = { postMessage: () => messages.push(this.port1) };
  },
);
const nextSlice = () => messages.shift()?.onmessage();

function tableOf(count) {
  const world = createWorld();
  const owners = ['a', 'b', 'c'].map((name) => world.create(Owner, { name }));
  const add = (n) => world.create(Item, { size: (n * 37) % 23, owner: owners[n % 3] });
  world.transact(() => Array.from({ length: count }, (_, n) => add(n)));
  world.clearHistory();
  const shape = shapeOf(world, 'Item', []);
  const reads = { count: 0 };
  const fields = Object.keys(PLAINLY).map((key) => {
    const field = fieldOf({ key }, shape, new Wording(), 'en');
    return { ...field, scan: (row) => (reads.count++, field.scan(row)) };
  });
  const query = { fields, sortBy: fields[0], isDescending: false, filter: '', locale: 'en' };
  const table = { world, owners, add, query, reads, isReversed: false, isDue: false };
  const arrangement = new Arrangement(() => (table.isDue = true));
  const reversed = new Map();
  const source = () => {
    const all = world.all(Item);
    if (!reversed.has(all)) reversed.set(all, all.toReversed());
    return table.isReversed ? reversed.get(all) : all;
  };
  const update = () => {
    table.isDue = false;
    arrangement.update(source(), { ...query });
  };
  const settle = () => {
    update();
    for (let slices = 0; table.isDue || messages.length > 0; slices++) {
      if (slices > 1000) throw new Error('It never comes to rest');
      nextSlice();
      if (table.isDue) update();
    }
    return arrangement.rows.map(({ $id }) => $id);
  };
  const expected = () => {
    const rank = PLAINLY[query.sortBy?.key] ?? (() => 0);
    const sign = query.isDescending ? -1 : 1;
    return source()
      .filter((item) =>
        Object.values(PLAINLY).some((read) => `${read(item)}`.includes(query.filter)),
      )
      .toSorted((a, b) => sign * (Number(rank(a) > rank(b)) - Number(rank(a) < rank(b))))
      .map(({ $id }) => $id);
  };
  return Object.assign(table, { arrangement, update, settle, expected });
}

const itemAt = ({ world }, n) => world.all(Item)[(n * 7919) % world.all(Item).length];

const MOVES = {
  resize: (table, n) => itemAt(table, n) && (itemAt(table, n).size = n % 23),
  resizeMany: (table, n) =>
    table.world.transact(() => [...Array(20).keys()].map((k) => MOVES.resize(table, n + k))),
  hand: (table, n) => itemAt(table, n) && (itemAt(table, n).owner = table.owners[n % 3]),
  rename: ({ owners }, n) => (owners[n % 3].name = 'abcd'[n % 4]),
  reward: ({ owners }, n) => (owners[n % 3].bonus = n % 5),
  add: (table, n) => table.add(n),
  remove: (table, n) => itemAt(table, n)?.delete(),
  undo: ({ world }) => world.undo(),
  attempt: (table, n) => table.world.attempt(() => MOVES.reward(table, n)),
  reverse: (table) => (table.isReversed = !table.isReversed),
  sort: ({ query }, n) => (query.sortBy = query.fields[n % 4] ?? null),
  turn: ({ query }) => (query.isDescending = !query.isDescending),
  filter: ({ query }, n) => (query.filter = ['', '1', '2', 'a', '12'][n % 5]),
};

afterEach(() => vi.restoreAllMocks());

test('agrees with sorting and filtering afresh, wherever its work is interrupted', () => {
  // Each slice ends at its first pause.
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (now += 100));
  const step = fc.tuple(fc.constantFrom(...Object.keys(MOVES)), fc.nat(1000), fc.nat(30));
  const property = fc.property(
    fc.constantFrom(0, 5, 300, 1100),
    fc.array(step, { minLength: 8, maxLength: 20 }),
    (count, steps) => {
      const table = tableOf(count);
      for (const [name, n, wait] of steps) {
        MOVES[name](table, n);
        table.update();
        if (wait > 22) expect(table.settle()).toEqual(table.expected());
        else for (let turn = 0; turn < wait; turn++) nextSlice();
      }
      expect(table.settle()).toEqual(table.expected());
      table.arrangement.stop();
    },
  );
  fc.assert(property, { seed: 5, numRuns: 80, endOnFailure: true });
});

test('reads only a few rows again after a step, and none for a longer filter', () => {
  const table = tableOf(3000);
  table.query.filter = '1';
  table.settle();
  const readsAfter = (change) => {
    table.reads.count = 0;
    change();
    expect(table.settle()).toEqual(table.expected());
    return table.reads.count / 4;
  };
  expect(readsAfter(() => (itemAt(table, 3).size = 111))).toBeLessThanOrEqual(128);
  expect(readsAfter(() => itemAt(table, 9).delete())).toBeLessThanOrEqual(128);
  expect(readsAfter(() => (table.query.filter = '11'))).toBe(0);
  table.arrangement.stop();
});

test.each([
  [-5, '0:00'],
  [1, '0:01'],
  [59_001, '1:00'],
  [3_723_000, '1:02:03'],
  [86_400_000, '1d'],
  [1_206_000_000, '13d 23h'],
])('a countdown of %i ms reads %s', (milliseconds, text) => {
  expect(countdownText(milliseconds, 'en')).toBe(text);
});
