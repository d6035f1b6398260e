// Lays out a field, and sends workers across it.

import type { WorldOptions } from 'ruleloom/runtime';
import {
  createWorld,
  Field,
  Obstacle,
  type ObstacleInit,
  type Worker,
} from '../../generated/workers/index.js';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface SetUp {
  /** How many workers to hire: 8 unless given. */
  readonly workers?: number;
  /** The meadow's, unless given. */
  readonly obstacles?: readonly Omit<ObstacleInit, 'field'>[];
}

const MEADOW: NonNullable<SetUp['obstacles']> = [
  { terrain: 'Rock', x: 3.5, y: -0.5, width: 1.5, height: 1.25 },
  { terrain: 'Pond', x: -7, y: 0.75, width: 3.25, height: 2.25 },
  { terrain: 'Wall', x: 1, y: 3, width: 4.5, height: 0.5 },
  { terrain: 'Wood', x: -6.5, y: -4, width: 3, height: 2 },
  { terrain: 'Wood', x: 6, y: -5, width: 4, height: 3 },
  { terrain: 'Rock', x: -1.5, y: -6.5, width: 2, height: 1.5 },
  { terrain: 'Wall', x: -11, y: -7, width: 0.5, height: 6 },
  { terrain: 'Pond', x: 9, y: 4, width: 5, height: 3.5 },
  { terrain: 'Wood', x: -5, y: 7.5, width: 5, height: 3 },
  { terrain: 'Rock', x: -13, y: 6, width: 2.5, height: 2 },
  { terrain: 'Pond', x: 1, y: -13, width: 4.5, height: 2.5 },
  { terrain: 'Wall', x: 4, y: 11.5, width: 6, height: 0.5 },
];

/** The field steps by the world's clock. It keeps no steps to undo, unless `history` asks. */
export function newField(
  { workers = 8, obstacles = MEADOW }: SetUp = {},
  options?: WorldOptions,
): Field {
  const world = createWorld({ history: 0, ...options });
  const field = world.create(Field);
  for (const obstacle of obstacles) world.create(Obstacle, { ...obstacle, field });
  if (workers !== 0) field.hire(workers);
  world.clearHistory();
  return field;
}

/** Sends `workerWalk` to each of them, all in one step. */
export function sendWalking(field: Field, workers: Iterable<Worker>, { x, y }: Point): void {
  const outcome = field.$world.transact(() => {
    for (const worker of workers) worker.workerWalk(x, y);
  });
  if (!outcome.ok) throw outcome.refusal;
}
