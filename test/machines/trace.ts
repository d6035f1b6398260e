// What the tests of machines share: a class `A` that writes down what its actions do.

import { SimulatedClock } from 'xstate';
import { build } from '../support/models.js';

export const TRACE = `trace = ""; void note(String what) { trace += what + ' '; }`;

/** What has been noted since this was last asked. */
export function traceOf(entity) {
  const noted = entity.trace.trim();
  entity.trace = '';
  return noted;
}

/** A model's exports, a world on a simulated clock, the errors that had no caller, and one `A`. */
export async function one(source) {
  const model = await build(source);
  const clock = new SimulatedClock();
  const errors = [];
  const options = { clock, onError: (error) => errors.push(error) };
  const world = model.createWorld(options);
  /** The `A` of a copy that went through JSON, and that may be changed on its way. */
  const restored = (change = () => {}) => {
    const stored = JSON.parse(JSON.stringify(world.snapshot()));
    change(stored.entities[0]);
    return model.restoreWorld(stored, options).all(model.A)[0];
  };
  return { ...model, world, clock, errors, restored, a: world.create(model.A) };
}
