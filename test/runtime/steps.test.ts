// Refusals, transactions, undo, time and chance.

import { Refusal } from 'ruleloom/runtime';
import { describe, expect, test } from 'vitest';
import { build, refusalOf } from '../support/models.js';

const SOURCE = `
class Bank { 1 -- 0..3 Account accounts; }
class Account {
  Integer balance = 0;
  lazy unique String code;
  immutable String currency = "EUR";
  [balance >= 0 else "\${-balance} short"]
  note editable [balance < 1000] = "";
  lazy Instant stamp;
  Boolean isRich = { balance > 100 }
  void pay(Integer amount) {
    [pre: amount > 0]
    [post: balance != 13]
    balance += amount;
  }
  void crash() { balance = 5; throw new Error('crash'); }
  Integer roll() { return $world.random.int(1, 1000000); }
  void touch() { stamp = $world.now; }
  before setCode { if (aCode == "root") return false; }
  status {
    Open {
      take(Integer amount in [10, 20, 30]) by this [amount != 30 else "Not 30"] / { balance -= amount; };
      close -> Closed;
    }
    Closed {}
  }
}
class Savings { isA Account; before setCode { if (aCode == "admin") return false; } }
class Impure {
  Integer mode = 0;
  Integer count = 0;
  Boolean bump() { count++; return true; }
  Boolean draw() { return $world.random.int(2) < 2; }
  Boolean clock() { return $world.now > 0; }
  Boolean writes = { bump() }
  Boolean draws = { draw() }
  Integer loop = { loop + 1 }
  [mode != 1 || bump()]
  [mode != 2 || draw()]
  [mode != 3 || clock()]
  status { A { go [bump()] -> B; } B {} }
}
enum Size { Small, Large }
class Sample {
  lazy String text; lazy Character letter; lazy Integer whole; lazy Double real; lazy Decimal exact;
  lazy Boolean flag; lazy Date day; lazy Time hour; lazy Instant moment; lazy Size size;
  Decimal[] prices;
}
class Form { status { Blank { fill(Optional<Size> size) -> Done; sign(String name) -> Done; } Done {} } }
class Bud {
  unique Integer n;
  0..1 stem -- * Bud shoots;
  Integer height = { stem ? stem.height + 1 : 0 }
  void grow() { $world.create(Bud, { stem: this, n: n + 1 }).grow(); }
}
class Body { 1 -- 1 Heart heart; }
class Heart { before delete { body.delete(); } }
`;
const { createWorld, Bank, Account, Savings, Impure, Sample, Form, Bud, Body, Heart } =
  await build(SOURCE);

const lineOf = (text) => SOURCE.split('\n').findIndex((line) => line.includes(text)) + 1;

function setUp(options) {
  const world = createWorld(options);
  const bank = world.create(Bank);
  const [ann, bob] = ['ann', 'bob'].map((code) =>
    world.create(Account, { bank, code, balance: 50 }),
  );
  return { world, bank, ann, bob };
}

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
