// The oven as a bare XState actor.

import { assign, createActor, createMachine } from 'xstate';

const machine = createMachine({
  context: { heat: 0, batches: 0 },
  initial: 'Off',
  states: {
    Off: { id: 'off', on: { press: 'On' } },
    On: {
      initial: 'Heating',
      on: { press: { guard: ({ context }) => context.heat === 0, target: '#off' } },
      states: {
        Heating: {
          on: {
            tick: [
              {
                guard: ({ context }) => context.heat < 3,
                actions: assign({ heat: ({ context }) => context.heat + 1 }),
              },
              { guard: ({ context }) => context.heat >= 3, target: 'Baking' },
            ],
          },
        },
        Baking: {
          initial: 'Rising',
          states: {
            Rising: { on: { tick: 'Browning' } },
            Browning: {
              on: {
                tick: {
                  guard: ({ context }) => context.heat > 0,
                  actions: assign({ batches: ({ context }) => context.batches + 1 }),
                  target: '#cooling',
                },
              },
            },
          },
        },
        Cooling: {
          id: 'cooling',
          on: {
            tick: [
              {
                guard: ({ context }) => context.heat > 0,
                actions: assign({ heat: ({ context }) => context.heat - 1 }),
              },
              { guard: ({ context }) => context.heat === 0, target: 'Heating' },
            ],
          },
        },
      },
    },
  },
});

const TICK = { type: 'tick' };

export function makeOven() {
  const actor = createActor(machine).start();
  return {
    press: () => actor.send({ type: 'press' }),
    tick: () => actor.send(TICK),
    state() {
      const { value, context } = actor.getSnapshot();
      return [value, context.heat, context.batches];
    },
  };
}
