// What `ruleloom verify` explores: two workers, sent to open ground and into a rock.

import type { Scenario } from 'ruleloom/verify';
import type * as Workers from '../../generated/workers/index.js';
import { isBlocked } from './ground.js';

export default {
  setUp(world, { Field, Obstacle, Worker }) {
    const field = world.create(Field);
    world.create(Obstacle, { field, x: 0.6, y: 0, width: 1, height: 1 });
    for (const y of [0, 0.2]) world.create(Worker, { field, x: 0, y });
    return field;
  },
  events: {
    'Worker.workerWalk': [
      { pointX: 0.1, pointY: 0.4 },
      { pointX: 1, pointY: 0.5 },
    ],
  },
  always: {
    'no worker stands in an obstacle': ({ workers, barred }) =>
      workers.every(({ x, y }) => !isBlocked(barred, x, y)),
    'the walkers are those who are moving': ({ workers, walkers }) =>
      workers.every((worker) => walkers.includes(worker) === (worker.task === 'Moving')),
    'the field runs only while someone walks': ({ pace, walkers }) =>
      (pace === 'Running') === walkers.length > 0,
  },
  reachable: {
    'a worker arrives': ({ workers }) => workers.some((one) => one.$isIn('task', 'FINISHED')),
    'a worker gives up': ({ workers }) => workers.some((one) => one.$isIn('task', 'FAILED')),
  },
  steps: 20_000,
} satisfies Scenario<typeof Workers, Workers.Field>;
