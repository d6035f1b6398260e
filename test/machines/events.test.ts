// Events: what takes them, in what order things run, and why they are refused.

import { describe, expect, test } from 'vitest';
import { refusalOf } from '../support/models.js';
import { one, TRACE, traceOf } from './trace.js';

describe('transitions', () => {
  const nested = `class A { ${TRACE}
    sm {
      P {
        entry / { note('+P'); } exit / { note('-P'); }
        down -> Y; again -> P; stay / { note('stay'); }
        X { entry / { note('+X'); } exit / { note('-X'); }
          self -> X; up -> P; across / { note('act:' + getSmFullName()); } -> Z; }
        Y { entry / { note('+Y'); } exit / { note('-Y'); } }
      }
      Q { entry / { note('+Q'); } Z { entry / { note('+Z:' + getSmFullName()); } } }
    } }`;

  test('exits run inner first, then the action, then entries outer first', async () => {
    const { world, A } = await one(nested);
    const after = (event) => {
      const a = world.create(A);
      expect(traceOf(a)).toBe('+P +X');
      expect(a[event]()).toBe(true);
      return [traceOf(a), a.sm];
    };
    expect(after('across')).toEqual(['-X -P act:P.X +Q +Z:Q.Z', { Q: 'Z' }]);
    expect(after('self')).toEqual(['-X +X', { P: 'X' }]);
    expect(after('down')).toEqual(['-X +Y', { P: 'Y' }]);
    expect(after('up')).toEqual(['-X -P +P +X', { P: 'X' }]);
    expect(after('again')).toEqual(['-X -P +P +X', { P: 'X' }]);
    expect(after('stay')).toEqual(['stay', { P: 'X' }]);
  });

  test('the inner transition wins, and only one of the two fires', async () => {
    const { a } = await one(`class A { ${TRACE} Boolean inner = true;
      sm { P { go [true] / { note('outer'); }; X { go [inner] / { note('inner'); } } } } }`);
    a.go();
    a.inner = false;
    a.go();
    expect(traceOf(a)).toBe('inner outer');
  });

  test('a target is the nearest state of its name, or the one that dots pick out', async () => {
    const { a } = await one(`class A { sm {
      L { Start { near -> Done; } Done { far -> R.Done; } }
      R { Start {} Done {} }
      back R.Done -> L;
    } }`);
    a.near();
    expect(a.sm).toEqual({ L: 'Done' });
    a.far();
    expect(a.sm).toEqual({ R: 'Done' });
    a.back();
    expect(a.sm).toEqual({ L: 'Start' });
  });

  test('guarded entry and exit actions run only when their guard holds', async () => {
    const { a } = await one(`class A { ${TRACE} Boolean loud = false;
      sm { S { entry [loud] / { note('in'); } exit [!loud] / { note('out'); } go -> S; } } }`);
    a.go();
    a.loud = true;
    a.go();
    expect(traceOf(a)).toBe('out in');
  });

  test('an event sent in mid-transition waits, and the state it leads to is kept', async () => {
    const { a } = await one(`class A { ${TRACE} sm {
      S { go / { note('sent:' + next()); last(); } -> T; }
      T { entry / { note('+T'); } next -> U; }
      U { entry / { note('+U'); } last -> V; }
      V {}
    } }`);
    a.go();
    expect([traceOf(a), a.sm]).toEqual(['sent:true +T +U', 'V']);
  });

  test('an event reaches every machine, each judged on the state at the call', async () => {
    const { a } = await one(`class A { Integer n = 0;
      first { Off { go [n == 0] / { n++; } -> On; } On {} }
      second { Off { go [n == 0 && first == Off] -> On; } On { reset -> Off; } }
    }`);
    a.go();
    expect([a.first, a.second]).toEqual(['On', 'On']);
    expect(refusalOf(() => a.go()).message).toBe('A#1 cannot go while it is On and On');
    a.reset();
    expect([a.first, a.second]).toEqual(['On', 'Off']);
  });

  test('a broken invariant of a state undoes the transition into it', async () => {
    const { a } = await one(`class A { ${TRACE} Integer n = 0;
      sm { S { go / { note('go'); } -> T; } T { [n > 0 else "Empty"]; Inner { back -> S; } } } }`);
    expect(refusalOf(() => a.go())).toMatchObject({ kind: 'invariant', message: 'Empty' });
    expect([a.sm, a.trace]).toEqual(['S', '']);
    a.n = 1;
    a.go();
    expect(refusalOf(() => (a.n = 0)).message).toBe('Empty');
    a.back();
    a.n = 0;
  });

  test('an action that deletes its object ends the transition', async () => {
    const { a } = await one(`class A { ${TRACE}
      sm { S { go / { delete(); } -> T; } T { entry / { note('+T'); } } } }`);
    a.go();
    expect([a.$deleted, a.trace]).toEqual([true, '']);
    expect(refusalOf(() => a.go()).kind).toBe('deleted');
  });
});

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

describe('when', () => {
  const tanks = `
    class Tank { Integer level = 0; }
    class A { ${TRACE} 0..1 -> 0..1 Tank; sm {
      Idle { when((tank?.level ?? 0) > 5) / { note('ring'); } -> Ringing; }
      Ringing { hush -> Idle; when(tank?.level == 0) -> Idle; }
    } }`;

  test('it fires in the step that makes it true, and on entry', async () => {
    const { a, world, Tank } = await one(tanks);
    const steps = [];
    a.tank = world.create(Tank);
    world.subscribe((step) => steps.push(step));
    a.tank.level = 6;
    expect([steps.length, a.sm, traceOf(a)]).toEqual([1, 'Ringing', 'ring']);
    a.hush();
    expect([a.sm, traceOf(a)]).toEqual(['Ringing', 'ring']);
    expect(world.create(a.constructor, { tank: world.create(Tank, { level: 9 }) }).sm).toBe(
      'Ringing',
    );
  });

  test('it follows undo, attempts and snapshots', async () => {
    const { a, world, Tank, A, restoreWorld } = await one(tanks);
    const tank = (a.tank = world.create(Tank));
    const other = world.create(Tank);
    world.attempt(() => (tank.level = 6));
    world.attempt(() => (a.tank = other));
    expect(a.sm).toBe('Idle');
    tank.level = 6;
    world.undo();
    expect([a.sm, tank.level, a.trace]).toEqual(['Idle', 0, '']);
    world.redo();
    expect(a.sm).toBe('Ringing');
    world.undo();
    tank.level = 7;
    expect([a.sm, a.trace]).toEqual(['Ringing', 'ring ']);

    const [copy] = restoreWorld(world.snapshot()).all(A);
    copy.tank.level = 0;
    expect([copy.sm, a.sm]).toEqual(['Idle', 'Ringing']);
  });

  test('without a target it fires once each time it becomes true, also after a restore', async () => {
    const { a, world, A, restoreWorld } = await one(`class A { Integer n = 0; Integer rises = 0;
      sm { S { when(n > 0) [n < 9] / { rises++; } } } }`);
    for (const n of [1, 2, 0, 9, 3, 0, 4]) a.n = n;
    expect(a.rises).toBe(2);
    const [copy] = restoreWorld(world.snapshot()).all(A);
    copy.n = 5;
    expect(copy.rises).toBe(2);
  });

  test('a chain of them runs to its end in one step', async () => {
    const { world, A } = await one(`class A { 0..1 next -- 0..1 A previous;
      sm { Up { push -> Down; when(previous?.sm == 'Down') -> Down; } Down {} } }`);
    const row = [world.create(A)];
    while (row.length < 2000) row.push(world.create(A, { previous: row.at(-1) }));
    row[0].push();
    expect(row.at(-1).sm).toBe('Down');
    world.undo();
    expect(row.filter(({ sm }) => sm === 'Down')).toEqual([]);
  });
});

test.each([
  ['when', 'T { when(true) -> U; } U { when(true) -> T; }'],
  ['automatic transitions', 'T { -> U; } U { -> T; }'],
  ['events', 'T { entry / { go(); } go -> T; }'],
])('an endless loop of %s is an error that names its line', async (_kind, states) => {
  const { a } = await one(`class A { sm { S { go -> T; stay; }\n ${states} } }`);
  expect(() => a.go()).toThrow(/A#1 never comes to rest: the transition at model.ump:[12] /);
  expect(a.sm).toBe('S');
  expect(a.stay()).toBe(true);
});

describe('delivery', () => {
  test('a queued machine takes what model code sends after that code, in order', async () => {
    const { a } = await one(`class A { ${TRACE}
      queued sm { S { first / { note('1'); } -> T; } T { second / { note('2'); } -> U; } U {} }
      void all() { second(); first(); second(); note('sent'); } }`);
    expect(a.second()).toBe(false);
    a.all();
    expect([traceOf(a), a.sm]).toEqual(['sent 1 2', 'U']);
  });

  const pooled = `class A { ${TRACE} pooled sm {
    Shut { open -> Open; }
    Open { serve(String who) [who != "x"] / { note(who); } -> Shut; skip -> Shut; }
  } }`;

  test('a pooled machine keeps events until it can take them, the oldest first', async () => {
    const { a, world, A, restoreWorld } = await one(pooled);
    for (const who of ['x', 'a']) a.serve(who);
    a.skip();
    a.serve('b');
    a.serve('undone');
    world.undo();
    const [copy] = restoreWorld(JSON.parse(JSON.stringify(world.snapshot()))).all(A);
    for (const each of [a, copy]) {
      const served = [1, 2, 3, 4].map(() => each.open() && traceOf(each));
      expect([served, each.sm]).toEqual([['a', '', 'b', ''], 'Open']);
    }
  });

  test('a waiting event is dropped once its sender is deleted, as in a snapshot', async () => {
    const { a, world, A, restored } = await one(pooled);
    const sender = world.create(A);
    world.as(sender, () => a.serve('gone'));
    a.serve('next');
    sender.delete();
    const served = [restored(), a].map((each) => each.open() && traceOf(each));
    expect(served).toEqual(['next', 'next']);
  });

  test('a full pool refuses', async () => {
    const { a, restored } = await one(pooled);
    a.skip();
    const copy = restored((stored) => (stored.pool = Array(9999).fill(stored.pool[0])));
    copy.skip();
    expect(refusalOf(() => copy.skip()).message).toBe('A#1 already has 10000 events waiting');
  });

  test('unspecified catches every event without a transition, but no failed guard', async () => {
    const { a } = await one(`class A { ${TRACE} sm {
      P { outer / { note('outer'); }; unspecified / { note('P?'); }
        X { guarded [false] -> Y; next -> Y; }
        Y { mine [false]; unspecified / { note('Y?'); } } }
      Elsewhere { far(Integer n) -> P; } } }`);
    a.far(1);
    expect(refusalOf(() => a.guarded()).kind).toBe('guard');
    a.next();
    a.guarded();
    a.outer();
    expect(refusalOf(() => a.mine()).kind).toBe('guard');
    expect(traceOf(a)).toBe('P? Y? outer');
  });
});
