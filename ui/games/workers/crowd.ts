// The workers as they are drawn and pointed at: read once from the model, from back to front.

import type { Point } from '../../../games/workers/setup.js';
import { Worker, type Field } from '../../../generated/workers/index.js';
import type { Area } from './area.js';
import { holds } from './camera.js';

export type Task = 'Ready' | 'Moving' | 'FINISHED' | 'FAILED';

export type Tally = Record<Task, number>;

/** A worker, with its centre. */
export interface Figure {
  readonly worker: Worker;
  x: number;
  y: number;
  task: Task;
}

export function taskOf({ task }: Worker): Task {
  return typeof task === 'string' ? task : task.Idle;
}

export function centreOf({ x, y }: Worker): Point {
  return { x: x + Worker.CENTRE_X, y: y + Worker.CENTRE_Y };
}

/** Where its centre is bound for. */
export function goalOf({ targetX, targetY }: Worker): Point {
  return { x: targetX + Worker.CENTRE_X, y: targetY + Worker.CENTRE_Y };
}

export class Crowd {
  /** The same objects from one frame to the next, and so nearly in order already. */
  figures: Figure[] = [];
  tally: Tally = { Ready: 0, Moving: 0, FINISHED: 0, FAILED: 0 };
  #workers: readonly Worker[] = [];

  read({ workers }: Field): this {
    if (workers !== this.#workers) {
      this.#workers = workers;
      this.figures = workers.map((worker) => ({ worker, x: 0, y: 0, task: 'Ready' }));
    }
    this.tally = { Ready: 0, Moving: 0, FINISHED: 0, FAILED: 0 };
    for (const figure of this.figures) {
      const { worker } = figure;
      figure.x = worker.x + Worker.CENTRE_X;
      figure.y = worker.y + Worker.CENTRE_Y;
      figure.task = taskOf(worker);
      this.tally[figure.task]++;
    }
    this.figures.sort((a, b) => a.y - b.y);
    return this;
  }

  /** The foremost worker at a point; or else the nearest whose centre is within `reach` of it. */
  at(point: Point, reach = 0): Worker | null {
    const covers = ({ x, y }: Figure): boolean =>
      Math.abs(x - point.x) <= Worker.CENTRE_X && Math.abs(y - point.y) <= Worker.CENTRE_Y;
    const distance = ({ x, y }: Figure): number => Math.hypot(x - point.x, y - point.y);
    const near = this.figures.filter((figure) => distance(figure) <= reach);
    const found =
      this.figures.findLast(covers) ?? near.sort((a, b) => distance(a) - distance(b))[0];
    return found?.worker ?? null;
  }

  /** Those whose centres are in an area. */
  within(area: Area): Worker[] {
    return this.figures.filter((figure) => holds(area, figure)).map(({ worker }) => worker);
  }
}
