// Which events may be sent, by whom and with what, and why the others are refused.

import { describe, expect, test } from 'vitest';
import { refusalOf } from '../support/models.js';
import { one, TRACE, traceOf } from './trace.js';

describe('refusals', () => {
  test('the first guard that fails speaks, by default with its text', async () => {
    const { a } = await one(`class A { Integer funds = 10; sm { Open {
      take(Integer amount)
        [amount > 0]
        [amount <= funds else "Only \${funds} of \${amount}"]
        [amount % 2 == 0 else "Odd"] / { funds -= amount; };
    } } }`);
    expect(refusalOf(() => a.take(-1))).toMatchObject({
      kind: 'guard',
      message: 'amount > 0',
      entity: a,
      file: 'model.ump',
      line: 3,
    });
    expect(refusalOf(() => a.take(11)).message).toBe('Only 10 of 11');
    expect(refusalOf(() => a.take(3)).message).toBe('Odd');
    expect(refusalOf(() => a.take(2.5)).kind).toBe('type');
    a.take(4);
    expect(a.funds).toBe(6);
  });

  test('the first transition whose guards pass is taken, under its own argument names', async () => {
    const { world, A } = await one(`class A { Integer got = 0; sm {
      S { go(Integer n) [n > 10] -> Large; go(Integer m) [m > 5] / { got = m; } -> Medium; go -> Small; }
      Large {} Medium {} Small {} } }`);
    const after = (n) => {
      const a = world.create(A);
      a.go(n);
      return [a.sm, a.got];
    };
    expect([11, 6, 1].map(after)).toEqual([
      ['Large', 0],
      ['Medium', 6],
      ['Small', 0],
    ]);
  });

  test('refuse gives its reason, and shuts out an outer transition', async () => {
    const { a, world } = await one(`class A { sm {
      On { off(String who) -> Off;
        Busy { off refuse "Not now, \${who}"; rest -> Idle; }
        Idle {} }
      Off {} } }`);
    expect(refusalOf(() => a.off('Al'))).toMatchObject({
      kind: 'state',
      message: 'Not now, Al',
      line: 3,
    });
    expect(world.options(a)).toEqual([{ event: 'rest', args: {} }]);
    a.rest();
    a.off('Al');
    expect(a.sm).toBe('Off');
  });

  test('model code gets false, while a refusal within the event still undoes the step', async () => {
    const { a } = await one(`class A { ${TRACE} Integer n = 0; [n < 1]
      sm { S { guarded [false] -> T; refused refuse "No"; breaks / { n++; } } T { later -> S; refused -> S; } }
      void tryAll() { note([guarded(), refused(), later()].join()); }
      void tryBreaking() { note('before'); breaks(); } }`);
    a.tryAll();
    expect(traceOf(a)).toBe('false,false,false');
    expect(refusalOf(() => a.tryBreaking()).kind).toBe('invariant');
    expect(a.trace).toBe('');
  });

  test('an error in a guard or action reaches the caller as it is, and nothing changes', async () => {
    const { a, world } = await one({
      'failure.ts': `export const failure = new TypeError('mine');
        export function fail(): boolean { throw failure; }`,
      'model.ump': `import { fail } from './failure.js';
        class A { ${TRACE} sm { S { guarded [fail()] -> T; acting / { note('x'); } -> T; ok -> S; }
          T { entry / { fail(); } } } }`,
    });
    const before = world.snapshot();
    for (const event of ['guarded', 'acting']) {
      expect(() => a[event]()).toThrow(
        expect.toSatisfy((error) => error.message === 'mine' && error instanceof TypeError),
      );
    }
    expect(world.snapshot()).toEqual(before);
    expect(a.ok()).toBe(true);
  });
});

describe('domains, senders and options', () => {
  const game = `
    enum Side { Left, Right }
    class Player { Integer score = 0; [score < 2 else "Too good"] }
    class A { 0..1 -> * Player players; Integer size = 3; lazy said;
      sm {
        Playing {
          pick(Integer x in [1, 2, size], Integer y in [x, x * 10] else "Not \${y}") [y != 20];
          pick(Integer x in [2, 7], Integer y in [2]);
          turn(Side side, Boolean fast) [side == Left || fast];
          score by players[0] else "Not your turn" / { $sender.score++; };
          greet(Player other) by players [other != $sender];
          say(Side side, String text) [side == Left] [text != ""] / { said = text; };
          say(Side side, String text) [text == "x"];
          mute(String text) [size > 5];
          pay(Decimal sum in [Decimal.of("1.50")]);
        }
      } }`;
  async function table() {
    const made = await one(game);
    const players = [made.world.create(made.Player), made.world.create(made.Player)];
    made.a.players = players;
    const options = (event, by) =>
      made.world.options(made.a, { event, by }).map(({ args }) => args);
    return { ...made, players, options };
  }

  test('a domain may use earlier arguments, and differ by transition', async () => {
    const { a, options } = await table();
    expect(options('pick').map(({ x, y }) => `${x}:${y}`)).toEqual([
      '1:1',
      '1:10',
      '2:2',
      '3:3',
      '3:30',
      '7:2',
    ]);
    expect(refusalOf(() => a.pick(1, 5))).toMatchObject({ kind: 'domain', message: 'Not 5' });
    expect(refusalOf(() => a.pick(5, 5)).message).toBe('x in [1, 2, size]');
    expect(refusalOf(() => a.pick(2, 20)).kind).toBe('guard');
    expect(a.pick(7, 2)).toBe(true);
  });

  test('a domain compares decimals by value', async () => {
    const { a, options } = await table();
    expect(a.pay('1.5')).toBe(true);
    expect(refusalOf(() => a.pay('2')).kind).toBe('domain');
    expect(options('pay')).toHaveLength(1);
  });

  test('enums, Booleans and classes default to all their values', async () => {
    const { options, players } = await table();
    expect(options('turn')).toEqual([
      { side: 'Left', fast: false },
      { side: 'Left', fast: true },
      { side: 'Right', fast: true },
    ]);
    expect(options('greet', players[0]).map(({ other }) => other.$id)).toEqual([players[1].$id]);
  });

  test('an event with an open argument is listed once, unless it cannot succeed', async () => {
    const { a, world } = await table();
    expect(world.options(a, { event: 'say' })).toEqual([{ event: 'say', args: {}, open: true }]);
    expect(world.options(a, { event: 'mute' })).toEqual([]);
  });

  test('by binds whenever a sender is named, and options count on invariants', async () => {
    const { a, world, players, options } = await table();
    const [first, second] = players;
    expect(refusalOf(() => world.as(second, () => a.score()))).toMatchObject({
      kind: 'sender',
      message: 'Not your turn',
    });
    expect(refusalOf(() => world.as(a, () => a.greet(first))).message).toBe('by players');
    expect(a.greet(first)).toBe(true);
    expect(refusalOf(() => a.score()).message).toMatch(/needs to know who sends it/);

    expect([options('score', first), options('score', second)]).toEqual([[{}], []]);
    world.as(first, () => a.score());
    expect(first.score).toBe(1);
    expect(options('score', first)).toEqual([]);
  });

  test('a mistake unrelated to the missing sender is not blamed on it', async () => {
    const { a } = await one(`class A { sm { S {
      go by this / { if ($sender != this) throw new TypeError('mine'); } } } }`);
    expect(() => a.go()).toThrow(new TypeError('mine'));
  });

  test('world.send checks its arguments by name', async () => {
    const { a, world } = await table();
    expect(await world.send(a, 'pick', { x: 1, y: 1 })).toEqual({ ok: true, value: true });
    expect((await world.send(a, 'pick', { x: 1 })).refusal.kind).toBe('type');
    expect((await world.send(a, 'pick', { x: 1, y: 1, z: 1 })).refusal.message).toMatch(
      /no argument "z"/,
    );
    await expect(world.send(a, '$auto:Playing')).rejects.toThrow(/has no event/);
  });
});
