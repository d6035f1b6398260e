// The one door through which `bots/` reaches past the public face. It is no entry of the package.

import { instanceOf, type Entity } from './entity.js';
import { agendaOf } from './machines/agenda.js';
import { optionsOf, unlessRefused, type AnyOption } from './machines/options.js';
import { byDeadline, fireTimer, skipTimer } from './machines/timers.js';
import type { Model } from './model/model.js';
import { hasShuffled } from './view/piles.js';
import { engineOf, type World } from './world.js';

export { Shuffler } from './view/shuffler.js';

/** Whether a class of the model `isA Shuffled`. */
export function canShuffle(model: Model): boolean {
  return hasShuffled(engineOf(model.createWorld()).classes);
}

/** As `world.options`, without the cost of trying the events that are not wanted. */
export function wantedOptions(
  entity: Entity,
  sender: Entity,
  isWanted: (event: string) => boolean,
): readonly AnyOption[] {
  const { $world: world } = entity;
  if (world.isView)
    return world.options(entity, { by: sender }).filter(({ event }) => isWanted(event));
  const instance = instanceOf(entity);
  if (instance.type.events.size === 0) return [];
  const events = [...instance.type.events.values()].filter(({ name }) => isWanted(name));
  return events.length > 0 ? world.as(sender, () => optionsOf(instance, events)) : [];
}

/** Fires the timer that is due first, as one step, however far off. Tells whether there was one. */
export function fireNextTimer(world: World): boolean {
  const engine = engineOf(world);
  const [next] = engine.extents
    .everything()
    .flatMap((instance) => agendaOf(instance).timers.map((timer) => ({ instance, timer })))
    .sort((a, b) => byDeadline(a.timer, b.timer));
  if (!next) return false;
  const { instance, timer } = next;
  const succeeds = (step: typeof fireTimer): boolean =>
    unlessRefused(
      () => (engine.atomically(() => step(instance, timer), timer.deadline), true),
      false,
    );
  return succeeds(fireTimer) || succeeds(skipTimer);
}
