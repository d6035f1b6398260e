// Orders the entities that a viewer cannot tell apart. The order of their making would not do:
// cards are made in the order of their ranks.

import type { Instance } from '../store/instance.js';
import { World } from '../world.js';

/** As hard to predict as the world's own chance, which it leaves alone, and as repeatable. */
export function byLot(instances: readonly Instance[]): readonly Instance[] {
  const [first, second] = instances;
  if (!first || !second) return instances;
  const { classes, chance } = first.engine;
  const seed = `${chance.seed} lots ${first.id} ${instances.length}`;
  return new World(classes, { seed, history: 0 }).random.shuffle(instances);
}
