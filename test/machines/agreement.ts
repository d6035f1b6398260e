// Plays one random script on an entity and on a real XState actor of its emitted machine.

import { expect } from 'vitest';
import { createActor, SimulatedClock } from 'xstate';
import { build } from '../support/models.js';
import { EVENTS, randomClass, randomFrom, TICK } from './random-machines.js';

/** As PostgreSQL's `jsonb` would hand it back. */
function throughStore(snapshot) {
  return JSON.parse(JSON.stringify(snapshot), (_key, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}

function namesIn(value) {
  if (typeof value === 'string') return [value];
  return Object.entries(value).flatMap(([name, inner]) => [name, ...namesIn(inner)]);
}

/** The names of a machine's states, each after those inside it, and otherwise as written. */
function exitOrderOf({ states }) {
  return Object.entries(states).flatMap(([name, state]) => [...exitOrderOf(state), name]);
}

/** An actor exits regions last to first, and a world first to last. Nothing else may differ. */
function withRegionsInOrder(trace, machine) {
  const order = exitOrderOf(machine.root);
  const place = (exit) => order.indexOf(exit.slice(1, -1));
  return trace.replace(/(?:-\w+ )+/g, (exits) =>
    exits
      .match(/-\w+ /g)
      .sort((a, b) => place(a) - place(b))
      .join(''),
  );
}

/** What needs no second engine to judge: a state is entered and exited by turns. */
function followTrace(active, trace, value) {
  for (const [, sign, name] of trace.matchAll(/([+-])(\w+)/g)) {
    if (active.has(name) !== (sign === '-')) expect.unreachable(`${sign}${name} in ${trace}`);
    if (!active.delete(name)) active.add(name);
  }
  expect(active).toEqual(new Set(namesIn(value).filter((name) => !name.startsWith('region'))));
}

function play(model, type, machine, seed, length, totals) {
  const random = randomFrom(seed);
  const clock = new SimulatedClock();
  const errors = [];
  const options = { clock, onError: (error) => errors.push(error) };
  let world = model.createWorld(options);
  let ours = world.create(type);

  // The actor's entity only holds its data: nothing moves that world's clock or sends it events.
  const theirs = model.createWorld({ clock: new SimulatedClock() }).create(type);
  theirs.trace = '';
  const actorClock = new SimulatedClock();
  const actor = createActor(machine, { input: { entity: theirs }, clock: actorClock }).start();

  const wait = (ticks) => {
    for (let tick = 0; tick < ticks; tick++) actorClock.increment(TICK);
    clock.increment(ticks * TICK);
  };
  const send = (event) => world.transact(() => ours[event]()).ok;
  const moves = {
    send(event = random.pick(EVENTS)) {
      actor.send({ type: event });
      send(event);
    },
    wait: () => wait(1 + random.below(5)),
    undo: () => send(random.pick(EVENTS)) && world.undo(),
    attempt: () => world.attempt(() => ours[random.pick(EVENTS)]()),
    restore() {
      const stored = throughStore(world.snapshot());
      world.dispose();
      wait(random.below(4));
      world = model.restoreWorld(stored, options);
      [ours] = world.all(type);
      clock.increment(0);
    },
  };

  const active = new Set();
  for (let step = 0; step <= length; step++) {
    const { value } = actor.getSnapshot();
    if (errors.length > 0) throw errors[0];
    expect({ step, trace: ours.trace, value: JSON.stringify(ours.sm) }).toEqual({
      step,
      trace: withRegionsInOrder(theirs.trace, machine),
      value: JSON.stringify(value),
    });
    followTrace(active, ours.trace, value);
    totals.actions += ours.trace.split(' ').length - 1;
    for (const entity of [ours, theirs])
      Object.assign(entity, { trace: '', fuel: 3, started: true });
    moves[
      random.pick(['send', 'send', 'send', 'send', 'wait', 'wait', 'undo', 'attempt', 'restore'])
    ]();
  }
}

/**
 * Generates random machines. The function that it gives plays a script on each, throws at the
 * first disagreement, and counts the actions. Its `alter` may change what the actor runs.
 */
export async function comparisonOf({ from, count, typeCheck = false }) {
  const seeds = Array.from({ length: count }, (_, index) => from + index);
  const texts = seeds.map((seed) => randomClass(`M${seed}`, seed));
  const model = await build(texts.join('\n'), { typeCheck });
  return (length, alter = (same) => same) => {
    const totals = { actions: 0 };
    seeds.forEach((seed, index) => {
      try {
        play(model, model[`M${seed}`], alter(model[`m${seed}SmMachine`]), seed, length, totals);
      } catch (error) {
        error.message = `Seed ${seed}: ${error.message}\n${texts[index]}`;
        throw error;
      }
    });
    return totals.actions;
  };
}
