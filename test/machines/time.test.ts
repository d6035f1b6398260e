// What happens with no event: timers and activities.

import { describe, expect, test, vi } from 'vitest';
import { refusalOf } from '../support/models.js';
import { one, TRACE, traceOf } from './trace.js';

const DAY = 86_400_000;
const deadlines = (entity) => entity.$timers.map(({ deadline }) => deadline);
const settled = () => new Promise((resolve) => setImmediate(resolve));

describe('timers', () => {
  const lamp = `class A { ${TRACE} Double wait = 1.5; Boolean ready = true; Boolean banned = false; sm {
    Off { on -> On; }
    On { [!banned]; off -> Off; again -> On; after(wait) [ready] / { note('off@' + $world.now); } -> Off; }
  } }`;

  test('after starts on entry, keeps fractions, and is cancelled on exit', async () => {
    const { a, clock } = await one(lamp);
    a.on();
    expect(a.$timers).toEqual([{ machine: 'sm', state: 'On', deadline: 1500 }]);
    clock.increment(1000);
    a.again();
    clock.increment(1499);
    expect(a.sm).toBe('On');
    clock.increment(1);
    a.on();
    a.off();
    clock.increment(DAY);
    expect([traceOf(a), a.$timers]).toEqual(['off@2500', []]);
  });

  test('it starts again after a false guard', async () => {
    const { a, clock } = await one(lamp);
    a.ready = false;
    a.on();
    clock.increment(4000);
    expect(deadlines(a)).toEqual([4500]);
    a.ready = true;
    clock.increment(500);
    expect(traceOf(a)).toBe('off@4500');
  });

  test('on the system clock it waits for months', async () => {
    const { createWorld, A } = await one(lamp);
    vi.useFakeTimers({ now: 0 });
    try {
      const a = createWorld().create(A, { wait: (90 * DAY) / 1000 });
      a.on();
      vi.advanceTimersByTime(90 * DAY - 1);
      expect(a.sm).toBe('On');
      vi.advanceTimersByTime(1);
      expect([a.sm, vi.getTimerCount()]).toEqual(['Off', 0]);
    } finally {
      vi.useRealTimers();
    }
  });

  test('attempts, options and refused steps schedule nothing', async () => {
    const { a, world, clock } = await one(lamp);
    const setTimeout = vi.spyOn(clock, 'setTimeout');
    world.attempt(() => a.on());
    world.options(a);
    a.banned = true;
    refusalOf(() => a.on());
    expect([a.$timers, setTimeout.mock.calls]).toEqual([[], []]);
  });

  test('undo, redo, delete and dispose stop and start them', async () => {
    const { a, world, clock } = await one(lamp);
    a.on();
    world.undo();
    clock.increment(1000);
    world.redo();
    expect(deadlines(a)).toEqual([1500]);
    a.delete();
    clock.increment(1000);
    world.undo();
    expect(a.sm).toBe('On');
    clock.increment(0);
    expect(a.trace).toBe('off@1500 ');
    world.undo();
    expect([a.sm, deadlines(a)]).toEqual(['On', [1500]]);
    world.dispose();
    clock.increment(DAY);
    expect(a.sm).toBe('On');
  });

  test('after a restore, overdue timers fire in order, each at its own time', async () => {
    const { world, clock, restored } = await one(`class A { ${TRACE}
      beat { S { afterEvery(2) / { note('beat@' + $world.now); } } }
      sm { S { after(3) -> T; } T { after(1) / { note('T@' + $world.now); } -> U; } U {} } }`);
    world.dispose();
    clock.increment(6500);
    const copy = restored();
    expect([copy.trace, deadlines(copy)]).toEqual(['', [2000, 3000]]);
    clock.increment(0);
    expect([traceOf(copy), deadlines(copy)]).toEqual([
      'beat@2000 beat@4000 T@4000 beat@6000',
      [8000],
    ]);
  });

  test('a snapshot with impossible timers is refused', async () => {
    const { restored } = await one(
      `class A { sm { S { after(1) -> T; when(false) -> T; } T { after(1) -> S; } } }`,
    );
    const changed = (change) => () => restored(({ timers }) => change(timers));
    expect(changed(([timer]) => (timer.event = '$timer1:T'))).toThrow(/its state does not have/);
    expect(changed(([timer]) => (timer.event = '$when1:S'))).toThrow(/its state does not have/);
    expect(changed((timers) => timers.push(timers[0]))).toThrow(/twice/);
  });

  test('afterEvery works out its next wait after its action', async () => {
    const { a, clock } = await one(`class A { ${TRACE} Integer gap = 1;
      sm { S { afterEvery(gap) / { note('' + $world.now); gap *= 2; } } } }`);
    clock.increment(8000);
    expect(traceOf(a)).toBe('1000 3000 7000');
  });

  test('at follows its value, and waits while there is none', async () => {
    const { a, clock, world, restored } = await one(`class A { ${TRACE} lazy Instant due;
      sm { S { at(due) / { note('due@' + $world.now); } } } }`);
    expect(a.$timers).toEqual([]);
    a.due = 100 * DAY;
    a.due = 200 * DAY;
    world.undo();
    expect(deadlines(a)).toEqual([100 * DAY]);
    clock.increment(300 * DAY);
    expect(traceOf(a)).toBe(`due@${100 * DAY}`);
    expect(restored().$timers).toEqual([]);
    a.due = DAY;
    clock.increment(0);
    expect(traceOf(a)).toBe(`due@${300 * DAY}`);
  });

  test('a timer whose step is refused tells onError, and tries again', async () => {
    const { a, clock, errors } = await one(`class A { Boolean allowed = false; Integer beats = 0;
      sm { S { after(1) -> T; } T { [allowed else "Not yet"]; } }
      beat { S { afterEvery(1) / { beats++; } } } }`);
    clock.increment(1000);
    expect([a.sm, a.beats, errors.map(({ message }) => message)]).toEqual(['S', 1, ['Not yet']]);
    a.allowed = true;
    clock.increment(1000);
    expect([a.sm, a.beats, errors.length]).toEqual(['T', 2, 1]);
  });

  test('a wait that is no number, or an afterEvery of none, is an error', async () => {
    const { a } = await one(`class A { sm { S { odd -> T; busy -> U; }
      T { after(0 / 0) -> S; } U { afterEvery(0) -> S; } } }`);
    expect(() => a.odd()).toThrow('after(…) in model.ump:2 needs a number of seconds, not NaN');
    expect(() => a.busy()).toThrow(/needs at least 0.001 seconds/);
    expect(a.sm).toBe('S');
  });

  test('timers that start one another with no wait are stopped', async () => {
    const { a, clock, errors } = await one('class A { sm { S { after(0) -> S; } } }');
    for (let turn = 0; turn < 3; turn++) clock.increment(0);
    expect(errors.map(({ message }) => message)).toEqual([
      expect.stringMatching(/never comes to rest/),
    ]);
    expect(a.$timers).toEqual([]);
  });
});

describe('activities', () => {
  /** The model's `ask()` waits until the test answers, or until its signal is aborted. */
  async function withService(members) {
    const calls = [];
    vi.stubGlobal('calls', calls);
    const made = await one({
      'service.ts': `export function ask(signal: AbortSignal): Promise<string> {
        const calls = Reflect.get(globalThis, 'calls') as object[];
        return new Promise((resolve, reject) => calls.push({ signal, resolve, reject }));
      }`,
      'model.ump': `import { ask } from './service.js';\nclass A { ${TRACE} ${members} }`,
    });
    const answer = (index, text) => (calls[index].resolve(text), settled());
    return { ...made, calls, answer };
  }
  const loader = `[!trace.includes('bad') else "Bad answer"] sm {
    Idle { load -> Loading; }
    Loading {
      do { note('a'); note('b'); const got = await ask($signal); note('c'); note(got); }
      -> Loaded;
      cancel -> Idle;
    }
    Loaded {} }`;

  test('one starts after commit, makes a step of each stretch, then completes its state', async () => {
    const { a, world, calls, answer } = await withService(loader);
    world.attempt(() => a.load());
    world.options(a);
    const steps = [];
    world.subscribe(() => steps.push(`${a.sm}: ${a.trace}`));
    world.transact(() => {
      a.load();
      expect(calls).toEqual([]);
    });
    await answer(0, 'd');
    expect(steps).toEqual(['Loading: ', 'Loading: a b ', 'Loaded: a b c d ']);
    expect(calls.map(({ signal }) => signal.aborted)).toEqual([false]);
  });

  test.each([
    ['exit', ({ a }) => a.cancel()],
    ['delete', ({ a }) => a.delete()],
    ['undo', ({ world }) => world.undo() && world.undo()],
    ['dispose', ({ world }) => world.dispose()],
  ])('it is aborted on %s, and never resumed', async (_cause, stop) => {
    const made = await withService(loader);
    made.a.load();
    stop(made);
    expect(made.calls[0].signal.aborted).toBe(true);
    await made.answer(0, 'late');
    expect(made.a.trace).not.toMatch(/c|late/);
    expect(made.errors).toEqual([]);
  });

  test('it starts again after a restore, unless it had finished', async () => {
    const { a, world, clock, calls, answer, restored } = await withService(
      `sm { S { do { note(await ask($signal)); } } }`,
    );
    const early = restored();
    await answer(0, 'first');
    const late = restored();
    world.dispose();
    clock.increment(0);
    await answer(1, 'second');
    expect([a.trace, early.trace, late.trace, calls.length]).toEqual([
      'first ',
      'second ',
      'first ',
      2,
    ]);
  });

  test('a stretch that is refused or throws is undone, and its state does not complete', async () => {
    const { a, calls, answer, errors } = await withService(loader);
    a.load();
    await answer(0, 'bad');
    expect([a.sm, a.trace]).toEqual(['Loading', 'a b ']);
    a.cancel();
    a.load();
    calls[1].reject(new Error('Offline'));
    await settled();
    expect([a.sm, errors.map(({ message }) => message)]).toEqual([
      'Loading',
      ['Bad answer', 'Offline'],
    ]);
  });

  test('catch and finally work across an await', async () => {
    const { a, calls } = await withService(`sm { S { leave -> T;
      do { try { await ask($signal); } catch { note('caught'); }
           try { await ask($signal); } finally { note('finally'); } } } T {} }`);
    calls[0].reject(new Error('Offline'));
    await settled();
    a.leave();
    expect(a.trace).toBe('caught finally ');
  });

  const pair = `sm { S { do { await ask($signal); } do { await ask($signal); } -> T; } T {} }`;

  test('a state completes when all its activities have', async () => {
    const { a, answer } = await withService(pair);
    await answer(1, '');
    expect(a.sm).toBe('S');
    await answer(0, '');
    expect(a.sm).toBe('T');
  });

  test('one that fails stops the others of its state', async () => {
    const { a, calls, answer } = await withService(pair);
    calls[0].reject(new Error('Offline'));
    await settled();
    await answer(1, '');
    expect([a.sm, calls[1].signal.aborted]).toEqual(['S', true]);
  });

  test('one may send the event that ends it', async () => {
    const { a, answer, errors } = await withService(`sm {
      S { do { await ask($signal); go(); await null; note('on'); } go -> T; -> U; } T {} U {} }`);
    await answer(0, '');
    expect([a.sm, a.trace, errors]).toEqual(['T', '', []]);
  });

  test('active blocks run from creation to deletion', async () => {
    const { a, calls, answer, restored, clock } = await withService(`
      active { for (;;) note(await ask($signal)); }
      active { note('once'); }`);
    await answer(0, 'x');
    const copy = restored();
    clock.increment(0);
    await answer(2, 'y');
    a.delete();
    expect([a.trace, copy.trace, calls[1].signal.aborted]).toEqual(['once x ', 'once x y ', true]);
  });

  test('activities that start one another without waiting are stopped', async () => {
    const { a, errors } = await one('class A { sm { S { go -> T; } T { do { } -> T; } } }');
    a.go();
    expect(errors.map(({ message }) => message)).toEqual([
      expect.stringMatching(/never comes to rest/),
    ]);
  });
});
