// What makes a run repeatable: code that only reads, a time that stands still, and seeded chance.

import { describe, expect, test } from 'vitest';
import { Bank, Bud, createWorld, Impure, lineOf, setUp } from './bank.js';

describe('code that may only read', () => {
  test.each([
    ['Boolean writes', (impure) => impure.writes],
    ['Boolean draws', (impure) => impure.draws],
    ['[mode != 1', (impure) => (impure.mode = 1)],
    ['[mode != 2', (impure) => (impure.mode = 2)],
    ['go [bump()]', (impure) => impure.go()],
  ])('is stopped, and named, at "%s"', (rule, use) => {
    const world = createWorld();
    const impure = world.create(Impure);
    const before = world.snapshot();
    expect(() => use(impure)).toThrow(`model.ump:${lineOf(rule)} tried to change something`);
    expect(world.snapshot()).toEqual(before);
    expect(impure.bump()).toBe(true);
  });

  test('may depend on other such code to any depth', () => {
    const world = createWorld();
    const buds = [];
    for (let n = 0; n < 10_000; n++) buds.push(world.create(Bud, { n, stem: buds.at(-1) }));
    expect(buds.at(-1).height).toBe(9999);
    expect(buds.every((bud) => bud.height === bud.n)).toBe(true);
  });

  test('cannot read the time in an invariant, or its own value', () => {
    const impure = createWorld().create(Impure);
    expect(() => (impure.mode = 3)).toThrow(`model.ump:${lineOf('[mode != 3')} read the time`);
    expect(() => impure.loop).toThrow('Impure.loop depends on itself');
  });
});

test('the time stands still during a step', () => {
  let time = 1000;
  const { world, ann, bob } = setUp({ clock: { now: () => time++, setTimeout, clearTimeout } });
  world.transact(() => {
    ann.touch();
    world.attempt(() => bob.touch());
    bob.touch();
    expect([bob.stamp, world.now]).toEqual([ann.stamp, ann.stamp]);
  });
  bob.touch();
  expect(bob.stamp).toBeGreaterThan(ann.stamp);
});

describe('chance', () => {
  const rolls = ({ ann }) => [ann.roll(), ann.roll(), ann.roll()];

  test('follows the seed, and without one differs', () => {
    expect(rolls(setUp({ seed: 7 }))).toEqual(rolls(setUp({ seed: 7 })));
    const seeds = [7, 8, '', '\0', '\0\0', 'abcd', 'abcde', undefined, undefined];
    expect(new Set(seeds.map((seed) => String(rolls(setUp({ seed }))))).size).toBe(seeds.length);
  });

  test('is rewound, as ids are, by refusals, attempts and undo', () => {
    const scene = setUp({ seed: 7 });
    const { world, ann } = scene;
    const waste = () => (rolls(scene), world.create(Bank));
    world.attempt(waste);
    world.transact(() => (waste(), (ann.balance = -1)));
    world.transact(waste);
    world.undo();
    expect(rolls(scene)).toEqual(rolls(setUp({ seed: 7 })));
    expect(world.create(Bank).$id).toBe(4);
  });

  // Each limit is the chi-squared value that a fair source exceeds once in a thousand seeds.
  test.each([
    ['a die', 6, 20.5, (random) => random.int(1, 6)],
    ['a pick', 3, 13.8, (random) => random.pick(['a', 'b', 'c'])],
    ['a shuffle', 24, 49.7, (random) => random.shuffle([1, 2, 3, 4]).join('')],
    [
      'a range too wide for a remainder',
      3,
      13.8,
      (random) => Math.floor(random.int(3 * 2 ** 51) / 2 ** 51),
    ],
  ])('is fair for %s', (_, outcomes, limit, draw) => {
    const { random } = createWorld({ seed: 1, history: 0 });
    const counts = new Map();
    for (let count = 0; count < outcomes * 1000; count++) {
      const drawn = draw(random);
      counts.set(drawn, (counts.get(drawn) ?? 0) + 1);
    }
    expect(counts.size).toBe(outcomes);
    const deviation = [...counts.values()].reduce((sum, n) => sum + (n - 1000) ** 2 / 1000, 0);
    expect(deviation).toBeLessThan(limit);
  });

  test('needs something to draw', () => {
    const { random } = createWorld();
    for (const args of [[0], [2.5], [3, 2], [NaN], [0, Infinity], ['6']]) {
      expect(() => random.int(...args)).toThrow(RangeError);
    }
    expect(() => random.pick([])).toThrow('an empty list');
    expect([random.int(-2, -2), random.shuffle([])]).toEqual([-2, []]);
  });
});
