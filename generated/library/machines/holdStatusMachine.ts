// Ruleloom generated machines/holdStatusMachine.ts from models/library.
// Do not edit it: change the model, and generate again.

import { rule, type MachineTypes } from 'ruleloom/runtime';
import { setup } from 'xstate';
import { Hold } from '../entities.js';
import type { HoldEvents } from '../entities/Hold.js';

const sentByMember = rule.by({
  source: 'library.ump:118',
  text: 'by member',
  allowed: (hold: Hold) => hold.member,
  reason: (hold: Hold): string => `Only ${hold.member.name} can cancel this hold`,
});

const whenPlaceIs1 = rule.when({
  source: 'library.ump:120',
  text: 'place == 1 && !book.loan',
  holds: (hold: Hold) => hold.place == 1 && !hold.book.loan,
});

const after1Day = rule.after({
  source: 'library.ump:121',
  text: 'DAYS_TO_COLLECT * 1 day',
  value: (): number => Hold.DAYS_TO_COLLECT * 86400,
});

export const holdStatusMachine = setup({
  types: {} as MachineTypes<Hold, HoldEvents>,
  guards: { sentByMember, whenPlaceIs1 },
  delays: { after1Day },
}).createMachine({
  id: 'status',
  context: ({ input }) => ({ entity: input?.entity }),
  options: { maxIterations: 100000 },
  meta: { source: 'library.ump:117' },
  on: {
    cancel: {
      guard: 'sentByMember',
      target: '.Over',
      meta: { source: 'library.ump:118' },
    },
  },
  initial: 'Waiting',
  states: {
    Waiting: {
      meta: { source: 'library.ump:120' },
      on: {
        '$when1:Waiting': {
          guard: 'whenPlaceIs1',
          target: 'Ready',
          meta: { source: 'library.ump:120' },
        },
      },
    },
    Ready: {
      meta: { source: 'library.ump:121' },
      after: { after1Day: { target: 'Over', meta: { source: 'library.ump:121' } } },
    },
    Over: { meta: { source: 'library.ump:122' }, tags: ['final'] },
  },
});

//# sourceMappingURL=data:application/json;base64,eyJ2ZXJzaW9uIjozLCJzb3VyY2VzIjpbIi4uLy4uLy4uL21vZGVscy9saWJyYXJ5L2xpYnJhcnkudW1wIl0sIm5hbWVzIjpbXSwibWFwcGluZ3MiOiI7Ozs7Ozs7Ozs7O0FBcUhBO0FBQUE7Ozs7OztBQUVBOzs7Ozs7QUFDQTs7O0FBSkEifQ==
