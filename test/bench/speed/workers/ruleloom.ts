// The workers of `models/workers`. As in the game, and as with actors, no step is kept to undo.

import { SimulatedClock } from 'xstate';
import { newField, sendWalking } from '../../../../games/workers/setup.js';
import { Worker } from '../../../../generated/workers/index.js';

export function makeField(places, obstacles) {
  const field = newField({ workers: 0, obstacles }, { clock: new SimulatedClock() });
  for (const place of places) field.$world.create(Worker, { field, ...place });
  return {
    walk: (point) => sendWalking(field, field.workers, point),
    step: () => field.step(),
    workers: () => field.workers.map(({ x, y, task }) => [x, y, task]),
  };
}
