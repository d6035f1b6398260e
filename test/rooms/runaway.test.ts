// A model whose code never ends costs only the step that it is in.

import { createRoom } from 'ruleloom/client';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { SimulatedClock } from 'xstate';
import { withLapsCounted } from '../../generator/code/laps.js';
import { limited } from '../../runtime/model/limited.js';
import { build } from '../support/models.js';
import { startHost, until } from './hosting.js';

const SOURCE = `use lib:room.ump;
class Mill {
  isA Room;
  Integer turns = 0;
  String jam = "";
  1 <@>- * Miller millers;
  1 <@>- * Sack sacks;
  [jam != "invariant" || spin()]
  String recipe visible [jam != "visible" || spin()] = "rye";
  Integer flour visible [true] = { if (jam == "derived") for (;;) {} return 1; } // derived
  Boolean spin() { while (jam != "") {} return true; } // spin
  Integer deep(Integer n) { return deep(n + 1) + 1; } // deep
  Integer wide(Integer n) { return n == 0 ? 1 : wide(n - 1) + wide(n - 1); } // wide
  status {
    Open {
      join(String name) / { if (name == "Loop") for (;;); $world.create(Miller, { name, mill: this }); }; // join
      turn by millers / { turns++; };
      setJam(String to) by millers / { jam = to; };
      guarded by millers [jam != "guard" || spin()] / { turns++; };
      pick(Integer n in jam != "domain" || spin() ? [1] : []) by millers / { turns++; };
      run(String how) by millers / {
        turns = 99;
        jam = how;
        if (how == "while") while (true) {} // while
        if (how == "do") do {} while (true); // do
        if (how == "of") { const all = [1]; for (const one of all) all.push(one); } // of
        if (how == "catch") for (;;) try { spin(); } catch {}
        if (how == "swallow") try { spin(); } catch {}
        if (how == "deep") deep(0);
        if (how == "wide") wide(99);
        if (how == "local") { const f = (n: number): number => n && f(n - 1) + f(n - 1); f(99); } // local
        if (how == "create") Array.from({ length: 1e7 }, () => $world.create(Sack, { mill: this }));
      };
      wait by millers -> Waiting;
      work(String how) by millers / { jam = how; } -> Working;
    }
    Waiting {
      after(1) / { turns = 99; while (turns > 0) {} } -> Open; // timer
      turn by millers / { turns++; };
    }
    Working {
      do { while (jam == "awaiting") await null; turns = 99; spin(); } // activity
      turn by millers / { turns++; };
    }
  }
  Integer count(Integer most) { let n = 0; while (n < most) n++; return n; }
  void hoard() { const all = []; for (;;) all.push(all.length); }
}
class Miller { name; }
class Sack {}`;

const mill = await build(SOURCE);
const limits = { stepWork: 20_000, stepSeconds: Infinity };
const FAILED = 'Something went wrong in the rules, so nothing was changed';

const placeOf = (mark) =>
  `model.ump:${SOURCE.split('\n').findIndex((line) => line.endsWith(`// ${mark}`)) + 1} `;

async function openMill() {
  const clock = new SimulatedClock();
  const host = await startHost(mill, { limits, clock });
  const [ann, bob] = await host.seat(['Ann', 'Bob']);
  const send = (event, args) => ann.world.send(ann.root, event, args);
  const errors = () => host.troubles.map(({ error }) => error?.message).join('\n');
  async function expectToGoOn() {
    expect((await bob.world.send(bob.root, 'turn')).ok).toBe(true);
    const { world } = await host.stored(ann.code);
    expect([bob.root.turns, world.entities[0].values.turns]).toEqual([1, 1]);
    expect(world.entities).toHaveLength(3);
  }
  return { host, clock, ann, send, errors, expectToGoOn };
}

describe('in a room', () => {
  test('an action that runs away is refused, and its place is reported', async () => {
    const { host, send, errors, expectToGoOn } = await openMill();
    for (const [how, reported] of [
      ...['while', 'do', 'of', 'wide', 'local'].map((how) => [how, placeOf(how)]),
      ...['catch', 'swallow', 'invariant'].map((how) => [how, placeOf('spin')]),
      ['deep', 'Maximum call stack size exceeded'],
      ['create', 'writes in one step'],
    ]) {
      host.troubles.length = 0;
      expect([how, (await send('run', { how })).refusal?.message]).toEqual([how, FAILED]);
      expect(errors()).toContain(reported);
    }
    await expectToGoOn();
  });

  test.each([
    ['guard', 'guarded', {}],
    ['domain', 'pick', { n: 1 }],
  ])('a %s that runs away costs only its own event', async (to, event, args) => {
    const { send, errors, expectToGoOn } = await openMill();
    await send('setJam', { to });
    expect((await send(event, args)).refusal.message).toBe(FAILED);
    expect(errors()).toContain(placeOf('spin'));
    await expectToGoOn();
  });

  test.each([
    ['visible', 'recipe', 'spin'],
    ['derived', 'flour', 'derived'],
  ])('a %s rule that runs away hides only its own value', async (to, member, mark) => {
    const { ann, send, errors, expectToGoOn } = await openMill();
    expect(ann.root[member]).toBeDefined();
    await send('setJam', { to });
    expect(ann.root[member]).toBeUndefined();
    expect(errors()).toContain(placeOf(mark));
    await expectToGoOn();
  });

  test('a timer that runs away is skipped, and a join is refused', async () => {
    const { host, clock, ann, send, errors, expectToGoOn } = await openMill();
    await expect(host.join(ann.code, 'Loop')).rejects.toThrow(FAILED);
    await send('wait');
    clock.increment(1000);
    await expectToGoOn();
    expect(errors()).toContain(placeOf('join'));
    expect(errors()).toContain(placeOf('timer'));
  });

  test.each([
    ['spinning', placeOf('spin')],
    ['awaiting', `${placeOf('activity')}never really waits`],
  ])('an activity that is %s for ever is stopped', async (how, reported) => {
    const { host, send, errors, expectToGoOn } = await openMill();
    await send('work', { how });
    await until(() => expect(errors()).toContain(reported));
    await expectToGoOn();
    await createRoom({ url: host.url, game: 'game' });
  });
});

describe('the limit', () => {
  const millWith = (limit) => limited(mill.model, limit).createWorld().create(mill.Mill);

  test('is for each step, and for no world outside a room', () => {
    const inside = millWith({ work: 20_000, seconds: Infinity });
    for (let step = 0; step < 5; step++) expect(inside.count(19_000)).toBe(19_000);
    expect(() => inside.count(21_000)).toThrow('more than 20000 laps');
    expect(mill.createWorld().create(mill.Mill).count(100_000)).toBe(100_000);
  });

  test('is a hundredth for a place that keeps running away, until it has had a rest', () => {
    const now = vi.spyOn(performance, 'now').mockReturnValue(0);
    onTestFinished(() => now.mockRestore());
    const inside = millWith({ work: 100_000, seconds: Infinity });
    for (let run = 0; run < 3; run++)
      expect(() => inside.count(1e9)).toThrow('more than 100000 laps');
    expect(() => inside.count(5000)).toThrow('more than 1000 laps');
    now.mockReturnValue(10_000);
    expect(inside.count(5000)).toBe(5000);
  });

  test('also counts time and memory, but not one long pause', () => {
    let now = 0;
    let gap = () => 10;
    const spy = vi.spyOn(performance, 'now').mockImplementation(() => (now += gap()));
    onTestFinished(() => spy.mockRestore());
    expect(() => millWith({ work: 1e6, seconds: 2 }).hoard()).toThrow('ran for over 2 s');
    let free = 1000;
    const hungry = millWith({ work: 1e6, seconds: Infinity, freeMemory: () => (free -= 100) });
    expect(() => hungry.hoard()).toThrow('was filling the memory');
    const gaps = [0, 0, 3600_000];
    gap = () => gaps.shift() ?? 0;
    expect(millWith({ work: 1e6, seconds: 2 }).count(5000)).toBe(5000);
  });
});

test('counting laps changes nothing of what code does', async () => {
  const code = `const seen = [];
    const down = (n) => n > 0 ? down(n - 1) : seen.push('down');
    if (seen.length > 0) for (const n of [1]) seen.push('no'); else seen.push('else')
    outer: for (const a of [1, 2]) for (const b of [1, 2]) { if (b == 2) continue outer; seen.push(a) }
    let n = 0
    do n++
    while (n < 2)
    for (const key in { key: 1 }) seen.push(key) // A comment
    down(n);
    return seen.join();`;
  const expected = 'else,1,2,key,down';
  const lines = [];
  const counted = withLapsCounted('code.js', code, (line) => `lap(${line})`);
  expect(new Function('lap', counted)((line) => lines.push(line))).toBe(expected);
  expect(lines).toEqual([4, 4, 4, 4, 4, 4, 6, 6, 8, 2, 2, 2]);
  const typed = code.replace('(n) =>', '(n: number): number =>').replace('[]', '[] as unknown[]');
  const { createWorld, Lap } = await build(`class Lap { String lap() { ${typed} } }`);
  expect(createWorld().create(Lap).lap()).toBe(expected);
});
