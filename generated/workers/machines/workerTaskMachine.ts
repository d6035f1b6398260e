// Ruleloom generated machines/workerTaskMachine.ts from models/workers.
// Do not edit it: change the model, and generate again.

import { rule, type MachineTypes } from 'ruleloom/runtime';
import { setup } from 'xstate';
import { Worker } from '../entities.js';
import type { WorkerEvents } from '../entities/Worker.js';

const workerWalk = rule.action({
  source: 'worker.ump:45',
  text: 'aimAt(pointX, pointY)',
  run: (worker: Worker, { pointX, pointY }: WorkerEvents['workerWalk']): void => {
    worker['aimAt'](pointX, pointY);
  },
});

const enterMoving = rule.action({
  source: 'worker.ump:52',
  text: 'field.addWalker(this)',
  run: (worker: Worker): void => {
    worker.field.addWalker(worker);
  },
});

const exitMoving = rule.action({
  source: 'worker.ump:53',
  text: 'field.removeWalker(this)',
  run: (worker: Worker): void => {
    worker.field.removeWalker(worker);
  },
});

const workerWalk2 = rule.action({
  source: 'worker.ump:54',
  text: 'aimAt(pointX, pointY)',
  run: (worker: Worker, { pointX, pointY }: WorkerEvents['workerWalk']): void => {
    worker['aimAt'](pointX, pointY);
  },
});

const hasArrived = rule.guard({
  source: 'worker.ump:56',
  text: 'hasArrived()',
  holds: (worker: Worker) => worker['hasArrived'](),
});

const hasMoved = rule.guard({
  source: 'worker.ump:57',
  text: 'hasMoved()',
  holds: (worker: Worker) => worker['hasMoved'](),
});

const step = rule.action({
  source: 'worker.ump:57',
  text: 'record(); walk()',
  run: (worker: Worker): void => {
    worker['record'](); worker['walk']();
  },
});

const fieldTimeRecordedAtAbovePATIENCE = rule.guard({
  source: 'worker.ump:58',
  text: 'field.time - recordedAt > PATIENCE',
  holds: (worker: Worker) => worker.field.time - worker.recordedAt > Worker.PATIENCE,
});

const step2 = rule.action({
  source: 'worker.ump:59',
  text: 'walk()',
  run: (worker: Worker): void => {
    worker['walk']();
  },
});

export const workerTaskMachine = setup({
  types: {} as MachineTypes<Worker, WorkerEvents>,
  guards: { hasArrived, hasMoved, fieldTimeRecordedAtAbovePATIENCE },
  actions: { workerWalk, enterMoving, exitMoving, workerWalk2, step, step2 },
}).createMachine({
  id: 'task',
  context: ({ input }) => ({ entity: input?.entity }),
  options: { maxIterations: 100000 },
  meta: { source: 'worker.ump:43' },
  initial: 'Idle',
  states: {
    Idle: {
      meta: { source: 'worker.ump:44' },
      on: {
        workerWalk: {
          target: 'Moving',
          actions: 'workerWalk',
          meta: { source: 'worker.ump:45' },
        },
      },
      initial: 'Ready',
      states: {
        Ready: { meta: { source: 'worker.ump:46' } },
        FINISHED: { meta: { source: 'worker.ump:47' } },
        FAILED: { meta: { source: 'worker.ump:48' } },
      },
    },
    Moving: {
      meta: { source: 'worker.ump:51' },
      entry: 'enterMoving',
      exit: 'exitMoving',
      on: {
        workerWalk: { actions: 'workerWalk2', meta: { source: 'worker.ump:54' } },
        step: [
          {
            guard: 'hasArrived',
            target: 'Idle.FINISHED',
            meta: { source: 'worker.ump:56' },
          },
          { guard: 'hasMoved', actions: 'step', meta: { source: 'worker.ump:57' } },
          {
            guard: 'fieldTimeRecordedAtAbovePATIENCE',
            target: 'Idle.FAILED',
            meta: { source: 'worker.ump:58' },
          },
          { actions: 'step2', meta: { source: 'worker.ump:59' } },
        ],
      },
    },
  },
});

//# sourceMappingURL=data:application/json;base64,eyJ2ZXJzaW9uIjozLCJzb3VyY2VzIjpbIi4uLy4uLy4uL21vZGVscy93b3JrZXJzL3dvcmtlci51bXAiXSwibmFtZXMiOltdLCJtYXBwaW5ncyI6Ijs7Ozs7Ozs7Ozs7O0FBNENBOzs7Ozs7OztBQU9BOzs7Ozs7OztBQUNBOzs7Ozs7OztBQUNBOzs7Ozs7O0FBRUE7Ozs7OztBQUNBOzs7Ozs7O0FBQUE7Ozs7Ozs7QUFDQTs7Ozs7OztBQUNBOzs7O0FBaEJBIn0=
