// Puts into words what a screen reader cannot see on the field.

import type { Point } from '../../../games/workers/setup.js';
import type { Field, Worker } from '../../../generated/workers/index.js';
import { holds } from './camera.js';
import { centreOf, taskOf, type Tally } from './crowd.js';
import type { Say } from './labels.js';

/** In a crowd someone gets stuck at every step, so that is told at most this often. */
const QUIET = 3000;

export function placeText({ x, y }: Point, say: Say): string {
  const rounded = (value: number): number => Math.round(value * 100) / 100;
  return say('place', { x: rounded(x), y: rounded(y) });
}

function workerText(worker: Worker, say: Say): string {
  const place = placeText(centreOf(worker), say);
  return say('worker', { number: worker.number, task: say(taskOf(worker)), place });
}

export function selectionText(workers: readonly Worker[], say: Say): string {
  const [first] = workers;
  if (!first) return say('noneSelected');
  if (workers.length > 1) return say('manySelected', { count: workers.length });
  return say('oneSelected', { worker: workerText(first, say) });
}

export function cursorText(field: Field, cursor: Point, worker: Worker | null, say: Say): string {
  if (worker) return workerText(worker, say);
  const obstacle = field.obstacles.find(({ x, y, width, height }) =>
    holds({ left: x, top: y, right: x + width, bottom: y + height }, cursor),
  );
  const place = placeText(cursor, say);
  return obstacle ? say(obstacle.terrain, { place }) : place;
}

/** Follows the tally from frame to frame, and tells when workers have stopped. */
export class Lookout {
  #wasWalking = false;
  #stuck = 0;
  #toldAt = -Infinity;

  news(
    { Moving: walking, FINISHED: arrived, FAILED: stuck }: Tally,
    time: number,
    say: Say,
  ): string | null {
    const hasStopped = this.#wasWalking && walking === 0;
    this.#wasWalking = walking > 0;
    this.#stuck = Math.min(this.#stuck, stuck);
    const isWorse = stuck > this.#stuck && Math.abs(time - this.#toldAt) >= QUIET;
    if (!hasStopped && !isWorse) return null;
    this.#stuck = stuck;
    this.#toldAt = time;
    return walking === 0
      ? say('resting', { arrived, stuck })
      : say('someStuck', { stuck, walking });
  }
}
