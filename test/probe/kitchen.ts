// A small world with a probe, on a clock that only the test moves.

import { readFileSync } from 'node:fs';
import { SimulatedClock } from 'xstate';
import { WorldProbe } from '../../runtime/probe/world-probe.js';
import { build } from '../support/models.js';

export const source = readFileSync(new URL('fixtures/kitchen.ump', import.meta.url), 'utf8');
export const model = await build(source, { typeCheck: false });

export function kitchen(options = {}) {
  const clock = new SimulatedClock();
  const world = model.createWorld({ seed: 1, clock });
  const room = world.create(model.Kitchen);
  const kettle = world.create(model.Kettle, { name: 'Polly', kitchen: room });
  return { world, clock, room, kettle, probe: new WorldProbe(world, options) };
}

/** Steps of every kind. */
export async function cook({ world, clock, room, kettle, probe }) {
  kettle.fill(5);
  clock.increment(1000);
  world.transact(() => kettle.fill(2));
  await probe.perform({ kind: 'send', id: kettle.$id, event: 'smash' });
  world.as(room, () => kettle.switchOn());
  const other = world.create(model.Kettle, { name: 'Sukey', kitchen: room, spare: kettle });
  other.owner = 'Ann';
  clock.increment(90_000);
  kettle.switchOff();
  kettle.delete();
  world.undo();
  kettle.resume();
}

export async function titlesOf(probe) {
  return (await probe.moments(0, 100)).map(({ kind, title }) => `${kind} ${title}`);
}
