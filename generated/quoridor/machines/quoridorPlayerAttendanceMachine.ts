// Ruleloom generated machines/quoridorPlayerAttendanceMachine.ts from models/quoridor.
// Do not edit it: change the model, and generate again.

import { rule, type MachineTypes } from 'ruleloom/runtime';
import { setup } from 'xstate';
import type { QuoridorPlayer, QuoridorPlayerEvents } from '../entities/QuoridorPlayer.js';

const notOnline = rule.guard({
  source: 'lib:lobby.ump:228',
  text: '!online',
  holds: (_quoridorPlayer: QuoridorPlayer, { online }: QuoridorPlayerEvents['noteConnection']) =>
    !online,
});

const online2 = rule.guard({
  source: 'lib:lobby.ump:234',
  text: 'online',
  holds: (_quoridorPlayer: QuoridorPlayer, { online }: QuoridorPlayerEvents['noteConnection']) =>
    online,
});

const afterRoomGraceSeconds = rule.after({
  source: 'lib:lobby.ump:235',
  text: 'room.graceSeconds',
  value: (quoridorPlayer: QuoridorPlayer): number => quoridorPlayer.room.graceSeconds,
});

const online3 = rule.guard({
  source: 'lib:lobby.ump:241',
  text: 'online',
  holds: (_quoridorPlayer: QuoridorPlayer, { online }: QuoridorPlayerEvents['noteConnection']) =>
    online,
});

const enterLeft = rule.action({
  source: 'lib:lobby.ump:246',
  text: 'isReady = false',
  run: (quoridorPlayer: QuoridorPlayer): void => {
    quoridorPlayer.isReady = false;
  },
});

export const quoridorPlayerAttendanceMachine = setup({
  types: {} as MachineTypes<QuoridorPlayer, QuoridorPlayerEvents>,
  guards: { notOnline, online2, online3 },
  actions: { enterLeft },
  delays: { afterRoomGraceSeconds },
}).createMachine({
  id: 'attendance',
  context: ({ input }) => ({ entity: input?.entity }),
  options: { maxIterations: 100000 },
  meta: { source: 'lib:lobby.ump:226' },
  initial: 'Present',
  states: {
    Present: {
      meta: { source: 'lib:lobby.ump:227' },
      on: {
        noteConnection: {
          guard: 'notOnline',
          target: 'Away',
          meta: { source: 'lib:lobby.ump:228' },
        },
        depart: { target: 'Left', meta: { source: 'lib:lobby.ump:229' } },
      },
    },
    // The others wait for a player who may only be reloading the page.
    Away: {
      meta: { source: 'lib:lobby.ump:233' },
      on: {
        noteConnection: {
          guard: 'online2',
          target: 'Present',
          meta: { source: 'lib:lobby.ump:234' },
        },
        depart: { target: 'Left', meta: { source: 'lib:lobby.ump:236' } },
      },
      after: {
        afterRoomGraceSeconds: { target: 'Absent', meta: { source: 'lib:lobby.ump:235' } },
      },
    },
    // Nobody waits any longer, but the player may still come back.
    Absent: {
      meta: { source: 'lib:lobby.ump:240' },
      on: {
        noteConnection: {
          guard: 'online3',
          target: 'Present',
          meta: { source: 'lib:lobby.ump:241' },
        },
        depart: { target: 'Left', meta: { source: 'lib:lobby.ump:242' } },
      },
    },
    Left: {
      meta: { source: 'lib:lobby.ump:245' },
      type: 'final',
      tags: ['end'],
      entry: 'enterLeft',
    },
  },
});

//# sourceMappingURL=data:application/json;base64,eyJ2ZXJzaW9uIjozLCJzb3VyY2VzIjpbIi4uLy4uLy4uL21vZGVscy9saWIvbG9iYnkudW1wIl0sIm5hbWVzIjpbXSwibWFwcGluZ3MiOiI7Ozs7Ozs7Ozs7O0FBbU9BOzs7Ozs7O0FBTUE7Ozs7OztBQUNBOzs7Ozs7O0FBTUE7Ozs7Ozs7QUFLQTs7OztBQXBCQSJ9
