// The rules of `models/workers/`.

import { SimulatedClock } from 'xstate';
import { describe, expect, test } from 'vitest';
import { newField, sendWalking } from '../../games/workers/setup.js';
import { Obstacle, Worker } from '../../generated/workers/index.js';

const FINISHED = { Idle: 'FINISHED' };
const FAILED = { Idle: 'FAILED' };

/** One worker, with its position at the origin, so that its centre is at (0.25, 0.375). */
function lone(obstacles = []) {
  const clock = new SimulatedClock();
  const field = newField({ workers: 0, obstacles }, { clock });
  const worker = field.$world.create(Worker, { field, x: 0, y: 0 });
  const walkBy = (x, y) => worker.workerWalk(worker.x + 0.25 + x, worker.y + 0.375 + y);
  const steps = (count) => clock.increment(16 * count);
  return { field, worker, clock, walkBy, steps };
}

describe('walking', () => {
  test('the target is the point less the offset to the centre', () => {
    const { worker } = lone();
    expect(worker.task).toEqual({ Idle: 'Ready' });
    worker.workerWalk(3, -2);
    expect([worker.task, worker.targetX, worker.targetY]).toEqual(['Moving', 2.75, -2.375]);
  });

  test('it goes straight, 1 unit a second, in whole steps of 16 ms', () => {
    const { worker, walkBy, clock } = lone();
    walkBy(30, -40);
    clock.increment(15);
    expect(worker.x).toBe(0);
    clock.increment(2000 - 15);
    expect(worker.x).toBeCloseTo(1.2, 10);
    expect(worker.y).toBeCloseTo(-1.6, 10);
  });

  test('its last stride is short, and the next step finds it FINISHED', () => {
    const { worker, walkBy, steps } = lone();
    walkBy(0.044, 0);
    steps(3);
    expect([worker.x, worker.task]).toEqual([worker.targetX, 'Moving']);
    steps(1);
    expect([worker.x, worker.task]).toEqual([worker.targetX, FINISHED]);
  });

  test.each([
    [0, FINISHED],
    [0.0099, FINISHED],
    [0.0101, 'Moving'],
  ])('at %d from its target, a step leaves it %j', (distance, task) => {
    const { worker, walkBy, steps } = lone();
    walkBy(0, distance);
    steps(1);
    expect([worker.task, worker.y]).toEqual([task, task === 'Moving' ? worker.targetY : 0]);
  });

  test('another target in transit replaces the first, even straight back', () => {
    const { worker, walkBy, steps } = lone();
    walkBy(5, 0);
    steps(50);
    walkBy(-2, 0);
    steps(200);
    expect(worker.task).toEqual(FINISHED);
    expect(worker.x).toBeCloseTo(-1.2, 10);
  });

  test('it faces by the target’s place, and keeps what a level or plumb target leaves open', () => {
    const { worker, walkBy } = lone();
    const facings = [
      [-1, -1],
      [1, 0],
      [0, 1],
      [-1, 0],
    ].map(([x, y]) => {
      walkBy(x, y);
      return `${worker.facing} ${worker.side}`;
    });
    expect(facings).toEqual(['Back Left', 'Back Right', 'Forward Right', 'Forward Left']);
  });

  test('a target that is no number is refused, for all who were sent', () => {
    const { field, worker } = lone();
    expect(() => sendWalking(field, [worker], { x: NaN, y: 0 })).toThrow(/pointX/);
    expect(field.walkers).toEqual([]);
  });
});

describe('getting stuck', () => {
  /** A wall that lets the worker take `strides` to the right, and no more. */
  const wallAfter = (strides) => [
    { x: 0.45 + 0.016 * strides + 0.008, y: -5, width: 0.01, height: 9 },
  ];

  // A record needs two strides, since one is a squared distance of 0.000256 and two of 0.001024.
  test.each([
    [0, 0],
    [1, 0],
    [2, 48],
    [3, 48],
    [4, 80],
  ])('blocked after %d strides, it was recorded at %d ms and fails 512 ms later', (strides, at) => {
    const { field, worker, walkBy, steps } = lone(wallAfter(strides));
    walkBy(5, 0);
    steps((at + 496) / 16);
    expect([worker.task, worker.recordedAt]).toEqual(['Moving', at]);
    steps(100);
    expect([worker.task, field.time]).toEqual([FAILED, at + 512]);
    expect(worker.x).toBeCloseTo(0.016 * strides, 10);
  });

  test('a stuck worker can be sent away', () => {
    const { worker, walkBy, steps } = lone(wallAfter(0));
    walkBy(5, 0);
    steps(100);
    walkBy(-1, 0);
    steps(100);
    expect(worker.task).toEqual(FINISHED);
  });

  test('an obstacle blocks from when it is made until it is moved', () => {
    const { field, worker, walkBy, steps } = lone();
    walkBy(2, 0);
    steps(1);
    const obstacle = field.$world.create(Obstacle, { field, ...wallAfter(10)[0] });
    steps(30);
    expect(worker.x).toBeCloseTo(0.16, 10);
    obstacle.y = 10;
    steps(200);
    expect(worker.task).toEqual(FINISHED);
  });
});

describe('the field', () => {
  test('it has a timer only while someone walks', () => {
    const { field, worker, walkBy, steps } = lone();
    expect(field.$timers).toEqual([]);
    walkBy(0.1, 0);
    expect(field.$timers).toHaveLength(1);
    steps(20);
    expect([field.pace, field.$timers]).toEqual(['Resting', []]);
    walkBy(5, 0);
    worker.delete();
    expect([field.pace, field.$timers]).toEqual(['Resting', []]);
  });

  test('it hires onto free ground, even where all that is near is taken', () => {
    const obstacles = [{ x: -20, y: -20, width: 40, height: 40 }];
    const { workers } = newField({ workers: 20, obstacles }, { seed: 1 });
    expect(workers).toHaveLength(20);
    for (const { x, y } of workers) {
      expect(Math.max(Math.abs(x + 0.25), Math.abs(y + 0.375))).toBeGreaterThan(20.19);
    }
  });

  test('it holds 5,000 workers and no more', () => {
    const field = newField({ workers: 4999 }, { seed: 1 });
    expect(() => field.hire(2)).toThrow('The field has room for only 1 more');
    expect(() => field.hire(0)).toThrow('Hire a whole number of workers, from 1');
    expect(() => field.hire(0.5)).toThrow('Hire a whole number of workers, from 1');
    field.hire(1);
    expect(() => field.$world.create(Worker, { field, x: 0, y: 0 })).toThrow(/5000/);
  });
});
