// The same workers as XState actors, each sent a tick in each step.

import { assign, createActor, createMachine } from 'xstate';
import { isBlocked } from '../../../../models/workers/ground.js';

const [STEP, CENTRE_X, CENTRE_Y, REACH] = [16, 0.25, 0.375, 0.2];

function record({ x, y }, time) {
  return { recordedX: x, recordedY: y, recordedAt: time };
}

function stride({ x, y, targetX, targetY }, barred) {
  const [across, down] = [targetX - x, targetY - y];
  const share = STEP / 1000 / Math.sqrt(across * across + down * down);
  const nextX = share < 1 ? x + across * share : targetX;
  const nextY = share < 1 ? y + down * share : targetY;
  return isBlocked(barred, nextX, nextY) ? { x, y } : { x: nextX, y: nextY };
}

function squared(across, down) {
  return across * across + down * down;
}

const aim = assign(({ context, event }) => ({
  targetX: event.x - CENTRE_X,
  targetY: event.y - CENTRE_Y,
  ...record(context, event.time),
}));

const machine = createMachine({
  context: ({ input }) => input,
  initial: 'Idle',
  states: {
    Idle: {
      initial: 'Ready',
      on: { walk: { target: 'Moving', actions: aim } },
      states: { Ready: {}, FINISHED: {}, FAILED: {} },
    },
    Moving: {
      on: {
        walk: { actions: aim },
        tick: [
          {
            guard: ({ context: { x, y, targetX, targetY } }) =>
              Math.sqrt(squared(targetX - x, targetY - y)) <= 0.01,
            target: 'Idle.FINISHED',
          },
          {
            guard: ({ context: { x, y, recordedX, recordedY } }) =>
              squared(x - recordedX, y - recordedY) > 0.001,
            actions: assign(({ context, event }) =>
              Object.assign(record(context, event.time), stride(context, event.barred)),
            ),
          },
          {
            guard: ({ context, event }) => event.time - context.recordedAt > 500,
            target: 'Idle.FAILED',
          },
          { actions: assign(({ context, event }) => stride(context, event.barred)) },
        ],
      },
    },
  },
});

export function makeField(places, obstacles) {
  const barred = obstacles.map(({ x, y, width, height }) => ({
    left: x - REACH - CENTRE_X,
    top: y - REACH - CENTRE_Y,
    right: x + width + REACH - CENTRE_X,
    bottom: y + height + REACH - CENTRE_Y,
  }));
  const actors = places.map((input) => createActor(machine, { input }).start());
  let time = 0;
  function sendAll(event) {
    for (const actor of actors) actor.send(event);
  }
  return {
    walk: (point) => sendAll({ type: 'walk', ...point, time }),
    step: () => sendAll({ type: 'tick', time: (time += STEP), barred }),
    workers: () =>
      actors
        .map((actor) => actor.getSnapshot())
        .map(({ context: { x, y }, value }) => [x, y, value]),
  };
}
