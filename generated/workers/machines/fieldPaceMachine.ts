// Ruleloom generated machines/fieldPaceMachine.ts from models/workers.
// Do not edit it: change the model, and generate again.

import { rule, type MachineTypes } from 'ruleloom/runtime';
import { raise, setup } from 'xstate';
import { Field } from '../entities.js';

const whenHasWalkers = rule.when({
  source: 'field.ump:30',
  text: 'hasWalkers()',
  holds: (field: Field) => field.hasWalkers(),
});

const afterEverySTEP1000 = rule.afterEvery({
  source: 'field.ump:32',
  text: 'STEP / 1000',
  value: (): number => Field.STEP / 1000,
});

const runningAfterEvery = rule.action({
  source: 'field.ump:32',
  text: 'step()',
  run: (field: Field): void => {
    field.step();
  },
});

const whenNotHasWalkers = rule.when({
  source: 'field.ump:33',
  text: '!hasWalkers()',
  holds: (field: Field) => !field.hasWalkers(),
});

export const fieldPaceMachine = setup({
  types: {} as MachineTypes<Field, object>,
  guards: { whenHasWalkers, whenNotHasWalkers },
  actions: { runningAfterEvery },
  delays: { afterEverySTEP1000 },
}).createMachine({
  id: 'pace',
  context: ({ input }) => ({ entity: input?.entity }),
  options: { maxIterations: 100000 },
  meta: { source: 'field.ump:29' },
  initial: 'Resting',
  states: {
    Resting: {
      meta: { source: 'field.ump:30' },
      on: {
        '$when1:Resting': {
          guard: 'whenHasWalkers',
          target: 'Running',
          meta: { source: 'field.ump:30' },
        },
      },
    },
    Running: {
      meta: { source: 'field.ump:31' },
      on: {
        '$when1:Running': {
          guard: 'whenNotHasWalkers',
          target: 'Resting',
          meta: { source: 'field.ump:33' },
        },
      },
      after: {
        afterEverySTEP1000: {
          actions: [
            'runningAfterEvery',
            raise(({ event }) => event, {
              delay: 'afterEverySTEP1000',
              id: 'xstate.after.afterEverySTEP1000.pace.Running',
            }),
          ],
          meta: { source: 'field.ump:32' },
        },
      },
    },
  },
});

//# sourceMappingURL=data:application/json;base64,eyJ2ZXJzaW9uIjozLCJzb3VyY2VzIjpbIi4uLy4uLy4uL21vZGVscy93b3JrZXJzL2ZpZWxkLnVtcCJdLCJuYW1lcyI6W10sIm1hcHBpbmdzIjoiOzs7Ozs7Ozs7O0FBNkJBOzs7Ozs7QUFFQTs7Ozs7OztBQUFBOzs7Ozs7O0FBQ0E7OztBQUpBIn0=
