import { Decimal } from 'ruleloom/runtime';
import { describe, expect, test } from 'vitest';
import { build, refusalOf } from '../support/models.js';

describe('Umple’s spellings', () => {
  // Each is judged for n = 1, 2 and 3, where `items` holds 1 to n and `even` tells whether n is.
  const cases = [
    ['n > 1 and n < 3', [2]],
    ['n == 1 or n == 3', [1, 3]],
    ['n > 1 & even', [2]],
    ['(n & 1) == 1', [1, 3]],
    ['not even', [1, 3]],
    ['not n > 1 or n == 3', [1, 3]],
    ['not (even or n == 1) and true', [3]],
    ['n equals 2', [2]],
    ['n /= 2', [1, 3]],
    ['n =! 2', [1, 3]],
    ['n =/= 2', [1, 3]],
    ['n greater 2', [2, 3]],
    ['n => 2', [2, 3]],
    ['n less 2', [1, 2]],
    ['n =< 2', [1, 2]],
    ['n larger 2', [3]],
    ['n smaller 2', [1]],
    ['items cardinality > 1', [2, 3]],
    ['items cardinality 3 or even', [2, 3]],
    ['items has n and items has all n, two', [2, 3]],
    ['items->length == 1', [1]],
    ['items.some((item) => item > 2)', [3]],
    ['items.some(item => item > 2) or less == n', [1, 3]],
    [`'and or not'.length == 10 and /not (a|b)=>/.test('not a=>') and even`, [2]],
    ['even // not this', [2]],
  ];
  const loading = build(
    cases
      .map(
        ([condition], index) => `
          class C${index} {
            Integer n; Integer less = 1; Integer two = 2;
            Boolean even = { n % 2 == 0 }
            List<Integer> items = { [1, 2, 3].slice(0, n) }
            [${condition}
            ]
          }`,
      )
      .join(''),
  );

  test.each(cases.map((row, index) => [...row, index]))(
    '[%s] holds for %j',
    async (_, passing, index) => {
      const model = await loading;
      const world = model.createWorld();
      const holds = (n) => world.attempt(() => world.create(model[`C${index}`], { n })).ok;
      expect([1, 2, 3].filter(holds)).toEqual(passing);
    },
  );
});

test('an invariant speaks with its reason, or else its text, and says where it stands', async () => {
  const { createWorld, Account } = await build(`
    class Account {
      owner; Integer balance = 0;
      [solvent: balance >= 0 else "\${owner}'s \`balance\` would be \${balance} \${balance < -9 ? "(far)" : '{near}'}: \\"no\\""]
      [balance <
         100]
    }`);
  const account = createWorld().create(Account, { owner: 'Ann' });
  expect(refusalOf(() => (account.balance = -10))).toMatchObject({
    message: 'Ann\'s `balance` would be -10 (far): "no"',
    kind: 'invariant',
    entity: account,
    file: 'model.ump',
    line: 4,
  });
  expect(refusalOf(() => (account.balance = 100)).message).toBe('balance < 100');
});

test('preconditions and postconditions refuse, and undo the method', async () => {
  const { createWorld, Tank } = await build(`
    class Tank {
      Integer level = 5;
      Integer drain(String why, Integer amount) {
        [pre: amount > 0 else "Cannot drain \${amount}"]
        [pre: why != '']
        [post: level >= 0]
        [post: result != 1 else "Would leave \${result}"]
        level -= amount;
        return level;
      }
    }`);
  const tank = createWorld().create(Tank);
  const refusals = [
    ['x', 0],
    ['', 1],
    ['x', 6],
    ['x', 4],
  ].map((args) => refusalOf(() => tank.drain(...args)));
  expect(refusals.map(({ kind, message, line }) => [kind, message, line])).toEqual([
    ['precondition', 'Cannot drain 0', 5],
    ['precondition', "why != ''", 6],
    ['postcondition', 'level >= 0', 7],
    ['postcondition', 'Would leave 1', 8],
  ]);
  expect(tank.drain('x', 2)).toBe(3);
});

test('Umple’s accessors work in model code, with their results', async () => {
  const { createWorld, Club, Member } = await build(`
    class Club {
      name = "chess"; Boolean open = true; String[] rules; const Integer FEE = 3;
      0..1 -- 0..3 Member;
      * -> 0..1 Member chair;
      Integer size = { numberOfMembers() }
      [getName() != '' && numberOfMembers() <= maximumNumberOfMembers()]
      List<Object> exercise(Member a, Member b) {
        return [
          setName('go'), getName(), isOpen(), getOpen(), getFEE(), hasChair(), hasMembers(),
          addMember(a), addMember(a), removeMember(b), b.setClub(this), a.getClub() == this,
          getMember(1) == b, getMembers().length, indexOfMember(b), getSize(), hasMembers(),
          setChair(a), hasChair(), setMembers(b, a), indexOfMember(b), setMembers([a]),
          addRule('quiet'), numberOfRules(), getRule(0), indexOfRule('quiet'), hasRules(),
          minimumNumberOfMembers(), isNumberOfMembersValid(), a.hasClub(),
        ];
      }
    }
    class Member {}`);
  const world = createWorld();
  const club = world.create(Club);
  expect(club.exercise(world.create(Member), world.create(Member))).toEqual([
    ...[true, 'go', true, true, 3, false, false],
    ...[true, false, false, true, true],
    ...[true, 2, 1, 2, true],
    ...[true, true, true, 0, true],
    ...[true, 1, 'quiet', 0, true],
    ...[0, true, true],
  ]);
  expect(club.setOpen).toBeUndefined();
});

test('a method of the model takes the place of an accessor of that name', async () => {
  const { createWorld, Person } = await build(`
    class Person { name; String getName() { return name.toUpperCase(); } String shout = { getName() + '!' } }`);
  expect(createWorld().create(Person, { name: 'ann' }).shout).toBe('ANN!');
});

test('Decimals are compared by value, exactly', async () => {
  const { createWorld, Till } = await build(`
    class Till {
      Decimal price = 9.90; lazy Optional<Decimal> limit; Decimal[] paid;
      [price > 0.1 and (limit == null or price.times(2) <= limit)]
      sm { Open { pay(Decimal sum) [sum equals price] / { addPaid(sum); }; } }
      Boolean differ(Decimal a, Decimal b) { const twice = a.plus(a); return a != b && twice !== b; }
      Integer placeOf(Decimal sum) { return indexOfPaid(sum); }
    }`);
  const till = createWorld().create(Till);
  till.pay('9.9');
  expect(refusalOf(() => till.pay('9.91')).kind).toBe('guard');
  expect(refusalOf(() => (till.limit = '19.79')).kind).toBe('invariant');
  const [one, alsoOne, two, three] = ['1', '1.0', '2', '3'].map((digits) => Decimal.of(digits));
  expect([alsoOne, two, three].map((other) => till.differ(one, other))).toEqual([
    false,
    false,
    true,
  ]);
  expect([till.placeOf(till.price), till.removePaid('9.900')]).toEqual([0, true]);
  till.price = '0.10000000000000000001';
  expect(refusalOf(() => (till.price = '0.10')).kind).toBe('invariant');
});

test('a test with hasX() or getX() lets the code that follows rely on it', async () => {
  const { createWorld, Pupil, Mentor } = await build(`
    class Mentor { name; }
    class Pupil {
      * -- 0..1 Mentor; lazy motto;
      String label = { hasMentor() ? getMentor().getName() + mentor.name : '' }
      Integer length = { getMotto() == null ? 0 : getMotto().length }
    }`);
  const world = createWorld();
  const pupil = world.create(Pupil);
  expect([pupil.label, pupil.length]).toEqual(['', 0]);
  Object.assign(pupil, { mentor: world.create(Mentor, { name: 'a' }), motto: 'why' });
  expect([pupil.label, pupil.length]).toEqual(['aa', 3]);
});

test('a member or parameter may be called result', async () => {
  const { createWorld, Sum } = await build(`
    class Sum {
      Integer result = 0;
      void run() { [post: result > 0] result = 6; }
      Integer echo(Integer result) { return result + 1; }
      after echo { this.result = result; }
    }`);
  const sum = createWorld().create(Sum);
  sum.run();
  expect([sum.result, sum.echo(1), sum.result]).toEqual([6, 2, 1]);
});

test('a singleton is there for code that may only read', async () => {
  const { createWorld, Job, Limits, Page } = await build(`
    class Limits { singleton; Integer most = 2; [most > 0] }
    class Job { Integer size; [size <= Limits.getInstance().most] }
    class Page { Integer most = { Limits.getInstance().most } }`);
  const world = createWorld();
  expect(refusalOf(() => world.create(Job, { size: 3 })).kind).toBe('invariant');
  expect(world.all(Limits)).toEqual([]);
  world.create(Job, { size: 2 });
  const limits = Limits.getInstance(world);
  expect(refusalOf(() => (limits.most = 1)).line).toBe(3);
  world.all(Job)[0].delete();
  expect(refusalOf(() => (limits.most = 0)).line).toBe(2);
  const page = createWorld().create(Page);
  expect(page.most).toBe(2);
  Limits.getInstance(page.$world).most = 5;
  expect(page.most).toBe(5);
});

test('a sender is needed only where the code cannot do without one', async () => {
  const { createWorld, Game, Player } = await build(`
    class Player { name; Integer[] hand; }
    class Game {
      1 -- * Player; 0..1 -> 0..1 Player last; lazy log;
      sm { On {
        play(Integer card in $sender.hand) by players;
        slip by players / { if ($sender) log = $sender.name; log = last!.name; };
      } }
    }`);
  const world = createWorld();
  const game = world.create(Game);
  const player = world.create(Player, { game, name: 'a', hand: [7] });
  expect(world.options(game, { event: 'play' })).toEqual([]);
  expect(world.options(game, { event: 'play', by: player })).toHaveLength(1);
  expect(refusalOf(() => game.play(7)).kind).toBe('sender');
  expect(() => game.slip()).toThrow(TypeError);
  expect(() => world.as(player, async () => game.play(7))).toThrow('cannot wait');
  expect(() => createWorld(7)).toThrow('{ seed: 7 }');
});

test('the code’s own objects are not taken for entities with the same names', async () => {
  const { createWorld, Road } = await build(`
    class Road {
      Decimal length = 1.5; String[] signs; Integer count = { signs.length + 1 }
      Integer copied() { const mine = { signs: [...signs] }; mine.signs.push('x'); return mine.signs.length; }
    }`);
  const road = createWorld().create(Road);
  expect([road.count, road.copied()]).toEqual([1, 1]);
});
