// Real time: frames and fixed steps, replays, and the inspector's hold on a run.

import { describe, expect, test, vi, beforeEach, afterEach } from 'vitest';
import { Loop } from '../../games/workers/loop.js';
import { stateOf } from '../../games/workers/recording.js';
import { Replay } from '../../games/workers/replay.js';
import { CHAPTER, Run } from '../../games/workers/run.js';
import { WorldProbe } from '../../runtime/probe/world-probe.js';

// However busy the machine, a step takes no time unless a test says so.
let stopwatch;
beforeEach(() => void (stopwatch = vi.spyOn(performance, 'now').mockReturnValue(0)));
afterEach(() => stopwatch.mockRestore());

function send(run, x, y, workers = run.field.workers) {
  run.command({ kind: 'walk', ids: workers.map(({ $id }) => $id), to: { x, y } });
}

function play(run, milliseconds, frame = 20) {
  for (let left = milliseconds; left > 0; left -= frame) run.advance(Math.min(frame, left));
}

function walking() {
  const run = new Run({ workers: 3, obstacles: [] }, 1);
  send(run, 30, 0);
  return run;
}

/** As it would be after a trip through a file. */
const replayOf = (run) => new Replay(JSON.parse(JSON.stringify(run.recording)));

describe('frames', () => {
  test('movement is the same at any frame rate', () => {
    const states = [1000 / 240, 1000 / 60, 1000 / 24, 199].map((frame) => {
      const run = new Run({}, 1);
      send(run, 7, 0);
      play(run, 5000, frame);
      expect(run.field.time).toBe(4992);
      return stateOf(run.field);
    });
    expect(new Set(states).size).toBe(1);
    expect(states[0]).toContain('FAILED');
  });

  test('a tab that slept for an hour goes on from where it was', () => {
    const run = walking();
    run.advance(3_600_000);
    run.advance(6);
    expect(run.field.time).toBe(256);
  });

  test('a machine too slow for its steps lets time go, and owes none later', () => {
    const run = walking();
    stopwatch.mockImplementation(() => (run.field.time / 16) * 40);
    for (let frame = 0; frame < 10; frame++) run.advance(200);
    expect(run.field.time).toBe(160);
    stopwatch.mockReturnValue(0);
    run.advance(16);
    expect(run.field.time).toBe(176);
  });

  test('the loop rests with the field, and time at rest does not count', () => {
    const waiting = new Map();
    let handles = 0;
    const loop = new Loop((elapsed) => (run.advance(elapsed), run.needsFrames));
    const run = new Run({ workers: 1, obstacles: [] }, 1, loop.wake);
    const frame = (time) =>
      [...waiting].forEach(([key, call]) => (waiting.delete(key), call(time)));
    loop.start({
      requestAnimationFrame: (call) => (waiting.set(++handles, call), handles),
      cancelAnimationFrame: (handle) => waiting.delete(handle),
    });
    frame(0);
    expect(waiting.size).toBe(0);
    send(run, 3, 0);
    frame(60_000);
    frame(60_032);
    expect([run.field.time, waiting.size]).toEqual([32, 1]);
    for (let time = 60_200; time < 70_000; time += 200) frame(time);
    expect([run.field.pace, waiting.size]).toEqual(['Resting', 0]);
    send(run, 0, 0);
    loop.stop();
    expect(waiting.size).toBe(0);
  });
});

describe('replays', () => {
  function eventful() {
    const run = new Run({}, 'meadow');
    send(run, 7, 0, run.field.workers.slice(0, 5));
    play(run, 1234, 7);
    run.command({ kind: 'hire', count: 4 });
    send(run, -1 / 3, Math.PI, run.field.workers.slice(3));
    play(run, 9000, 33);
    send(run, 2, -2);
    play(run, 700);
    return run;
  }

  test('a seed and the commands give the same workers, to the last bit', () => {
    const run = eventful();
    expect(run.recording.start).toEqual({ setUp: {}, seed: 'meadow' });
    const replay = replayOf(run);
    while (replay.needsFrames) replay.advance(100);
    expect(replay.field.$world).not.toBe(run.field.$world);
    expect(replay.field.workers.map(({ x }) => x)).toEqual(run.field.workers.map(({ x }) => x));
    expect([replay.isExact, replay.progress]).toEqual([true, 1]);
  });

  test('a replay with another seed, or a command a step late, is found out', () => {
    const { recording } = eventful();
    const late = recording.commands.with(-1, { ...recording.commands.at(-1) });
    late.at(-1).time += 16;
    for (const change of [{ start: { setUp: {}, seed: 2 } }, { commands: late }]) {
      expect(new Replay({ ...recording, ...change }).finish().isExact).toBe(false);
    }
  });

  test('old commands give way to a snapshot, from which the rest replay', () => {
    const run = new Run({ workers: 2 }, 1);
    for (let count = 0; count < 2 * CHAPTER.commands + 5; count++) {
      send(run, Math.sin(count), Math.cos(count));
      run.advance(20);
    }
    run.command({ kind: 'hire', count: 1 });
    expect(run.recording.commands).toHaveLength(CHAPTER.commands + 6);
    expect(replayOf(run).finish().isExact).toBe(true);
  });

  test('a refused command is not recorded, and an edit from outside starts the record afresh', () => {
    const run = walking();
    expect(() => run.command({ kind: 'hire', count: 5000 })).toThrow('room for only 4997');
    expect(run.recording.commands).toHaveLength(1);
    run.field.workers[0].x = 9;
    play(run, 100);
    expect(run.canReplay).toBe(false);
    send(run, 0, 5);
    play(run, 100);
    expect([run.canReplay, replayOf(run).finish().isExact]).toEqual([true, true]);
  });
});

describe('with the inspector', () => {
  function inspected() {
    const run = walking();
    const probe = new WorldProbe(run.field.$world);
    play(run, 1600);
    return { run, probe };
  }

  test('the loop rests in the past, and the run goes on whole from the present', async () => {
    const { run, probe } = inspected();
    const present = stateOf(run.field);
    await probe.travel(10);
    play(run, 500);
    expect([run.field.time, run.needsFrames, run.canReplay]).toEqual([160, false, false]);
    await probe.travel(100);
    expect(stateOf(run.field)).toBe(present);
    play(run, 32);
    expect(run.field.time).toBe(1632);
    expect([run.canReplay, replayOf(run).finish().isExact]).toEqual([true, true]);
  });

  test('an order in the past walks on from there, and closing makes nobody jump', async () => {
    const { run, probe } = inspected();
    await probe.travel(10);
    send(run, 0, 30);
    await Promise.resolve();
    play(run, 160);
    probe.dispose();
    play(run, 160);
    expect(run.field.time).toBe(480);
    expect([run.canReplay, replayOf(run).finish().isExact]).toEqual([true, true]);
  });

  test('its clock pauses the field, and skips one step at a time', async () => {
    const { run, probe } = inspected();
    await probe.clock({ kind: 'pause' });
    await probe.clock({ kind: 'next-timer' });
    play(run, 500);
    expect([run.field.time, run.needsFrames]).toEqual([1616, false]);
    probe.dispose();
    play(run, 16);
    expect([run.field.time, run.canReplay]).toEqual([1632, true]);
  });

  test('a large step is titled by its start, and counts all its changes when opened', async () => {
    const run = new Run({ workers: 0, obstacles: [] }, 1);
    const probe = new WorldProbe(run.field.$world);
    run.command({ kind: 'hire', count: 300 });
    send(run, 30, 30);
    run.advance(16);
    const titles = (await probe.moments(1, 3)).map(({ title }) => title);
    expect(titles).toEqual([
      'Created Worker 1 and 299 more',
      'Worker 1: workerWalk(30, 30)',
      expect.stringMatching(/^Field#1: afterEvery/),
    ]);
    expect((await probe.moment(3)).changeCount).toBe(601);
  });
});
