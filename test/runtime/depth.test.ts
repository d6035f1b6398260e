// No depth overflows the stack, and work grows in proportion. Operations are counted, not timed.

import { describe, expect, test, vi } from 'vitest';
import { Chain } from '../../runtime/store/chain.js';
import { build, refusalOf } from '../support/models.js';

const LENGTH = 5000;

const { createWorld, restoreWorld, Rung, Bead, Relay, Twig, Box, Tag, Log } = await build({
  'count.ts': `export function counted<Value>(read: () => Value): Value {
    Reflect.set(globalThis, 'runs', Reflect.get(globalThis, 'runs') + 1);
    return read();
  }
  export function orElse<Value>(read: () => Value, otherwise: Value): Value {
    try { return read(); } catch { return otherwise; }
  }`,
  'model.ump': `
    import { counted, orElse } from './count.js';
    class Rung {
      Integer rise = 1;
      Integer limit = -1;
      0..1 above -- 0..1 Rung below;
      Integer height = { counted(() => rise + (below?.height ?? 0)) }
      Integer careful = { orElse(() => rise + (below?.careful ?? 0), -1) }
      Instant builtAt = { below ? below.builtAt : $world.now }
      Integer broken = { below!.broken }
      [limit < 0 || height <= limit else "Too high"]
    }
    class Twig {
      0..1 stem -- * Twig shoots;
      Integer size = { counted(() => shoots.reduce((sum, shoot) => sum + shoot.size, 1)) }
    }
    class Bead { 1 previous -- 1 Bead next; }
    class Relay {
      0..1 from -- 0..1 Relay to;
      queued wire { Low { pulse / { to?.pulse(); } -> High; } High {} }
      Boolean isLit = false;
      lamp { Dark { when(from?.isLit == true) / { isLit = true; } -> Lit; } Lit {} }
    }
    class Box {
      0..1 -- * Tag tags;
      [!hasTags() || numberOfTags() <= 1000000]
    }
    class Tag { text; key { text } }
    class Log { Integer[] entries; Integer last = { entries.at(-1) ?? 0 } }`,
});

/** `LENGTH` entities, each linked to the one before it. */
function chainOf(world, type, end) {
  const all = [];
  const link = () => {
    for (let n = 0; n < LENGTH; n++) all.push(world.create(type, { [end]: all.at(-1) }));
    if (type === Bead) all[0].previous = all.at(-1);
  };
  expect(world.transact(link).ok).toBe(true);
  return all;
}

describe('a long chain of derived values', () => {
  let time = 0;
  const world = createWorld({ clock: { now: () => time, setTimeout, clearTimeout } });
  const rungs = chainOf(world, Rung, 'below');
  const [bottom, top] = [rungs[0], rungs.at(-1)];

  test('is worked out with at most two runs of each, and follows a change', () => {
    globalThis.runs = 0;
    expect(top.height).toBe(LENGTH);
    expect(globalThis.runs).toBeLessThanOrEqual(2 * LENGTH);
    bottom.rise = 2;
    expect(top.height).toBe(LENGTH + 1);
  });

  test('does not run again after a change that was taken back', () => {
    globalThis.runs = 0;
    world.attempt(() => bottom.rise++);
    expect([top.height, globalThis.runs]).toEqual([LENGTH + 1, 0]);
  });

  test('is not misled by code that catches errors', () => {
    expect(top.careful).toBe(LENGTH + 1);
  });

  test('may read the time', () => {
    expect([top.builtAt, time++, top.builtAt]).toEqual([0, 0, 1]);
  });

  test('passes on an error from its far end', () => {
    expect(() => top.broken).toThrow("Cannot read properties of null (reading 'broken')");
  });

  test('is judged by an invariant, also when restored', () => {
    top.limit = LENGTH + 1;
    expect(refusalOf(() => bottom.rise++).message).toBe('Too high');
    expect(restoreWorld(world.snapshot()).get(top.$id).height).toBe(LENGTH + 1);
    top.limit = -1;
  });

  test('is found to be a circle when it is closed', () => {
    bottom.below = top;
    expect(() => top.height).toThrow('Rung.height depends on itself');
    world.undo();
    expect(top.height).toBe(LENGTH + 1);
  });
});

test.each([149, 150, 151, 300])(
  'a value %i deep may read many, for two runs each at most',
  (depth) => {
    const world = createWorld();
    const root = world.create(Twig);
    let stem = root;
    for (let n = 1; n < depth; n++) stem = world.create(Twig, { stem });
    for (let n = 0; n < 100; n++) world.create(Twig, { stem });
    globalThis.runs = 0;
    expect(root.size).toBe(depth + 100);
    expect(globalThis.runs).toBeLessThanOrEqual(2 * (depth + 100));
  },
);

test('a long ring of mandatory links is restored, and deleted whole', () => {
  const made = createWorld();
  chainOf(made, Bead, 'previous');
  const world = restoreWorld(made.snapshot());
  world.get(1).delete();
  expect(world.all(Bead)).toEqual([]);
  world.undo();
  expect(world.snapshot()).toEqual(made.snapshot());
});

test('queued events and whens run down a long chain in one step', () => {
  const relays = chainOf(createWorld(), Relay, 'from');
  relays[0].pulse();
  relays[0].isLit = true;
  expect([relays.at(-1).wire, relays.at(-1).lamp]).toEqual(['High', 'Lit']);
});

test('neither a count nor a shared key makes a list', () => {
  const world = createWorld();
  const big = world.create(Box);
  const listings = ['instances', 'entities'].map((name) => vi.spyOn(Chain.prototype, name));
  for (let n = 0; n < 100; n++) {
    world.create(Tag, { text: 'shared', box: world.create(Box) });
    world.create(Tag, { text: `${n}`, box: big });
  }
  const counts = listings.map(({ mock }) => mock.calls.length);
  vi.restoreAllMocks();
  expect(counts).toEqual([0, 0]);

  const [one, other] = world.all(Tag).filter(({ text }) => text === 'shared');
  expect([big.addTag(one), big.addTag(other)]).toEqual([true, false]);
  expect(refusalOf(() => (big.tags[0].text = 'shared')).kind).toBe('unique');
});

test('adding to a long list makes no copy until the list is read', () => {
  const world = createWorld();
  const log = world.create(Log, { entries: Array.from({ length: 100 }, (_, n) => n) });
  const freeze = vi.spyOn(Object, 'freeze');
  for (let n = 100; n < 200; n++) log.addEntry(n);
  const copies = freeze.mock.calls.filter(([list]) => list.length > 1).length;
  freeze.mockRestore();
  expect(copies).toBe(0);
  expect(log.entries).toEqual(Array.from({ length: 200 }, (_, n) => n));
  expect(refusalOf(() => log.addEntry('x')).kind).toBe('type');
});
