// The events of a step that a viewer is told of.

import { instanceOf, type Entity } from '../entity.js';
import type { Instance } from '../store/instance.js';
import type { Firing } from '../store/journal.js';
import { encodeArgs } from './codec.js';
import type { Sight } from './sight.js';
import type { ViewEvent } from './view.js';

export interface Listener {
  readonly viewer: Instance;
  readonly sight: Sight;
  /** Also of the entities that the step deleted. */
  readonly idOf: (entity: Entity) => number | undefined;
  readonly hasSecrets: boolean;
  readonly hasViewChanged: boolean;
}

/**
 * A transition's `visible` decides. Without one, an event is no news by itself; and where a model
 * has secrets, only its sender is told, since its arguments may be one.
 */
function isTold(firing: Firing, { viewer, sight, hasSecrets, hasViewChanged }: Listener): boolean {
  const { entity, args, sender } = firing.event;
  const instance = instanceOf(entity);
  const taken = firing.plans.flatMap((plan) => plan?.taken ?? []);
  const conditions = taken.flatMap(({ visible }) => visible ?? []);
  if (conditions.length > 0) {
    return instance.engine.as(sender, () =>
      conditions.every((one) => sight.holds(instance, one, args)),
    );
  }
  return hasViewChanged && (!hasSecrets || (firing.opensStep && sender === viewer.entity));
}

export function logOf(firings: readonly Firing[], listener: Listener): ViewEvent[] {
  const { idOf } = listener;
  return firings.flatMap((firing) => {
    const { entity, event, args, sender } = firing.event;
    const id = idOf(entity);
    if (id === undefined || !isTold(firing, listener)) return [];
    const declared = instanceOf(entity).type.events.get(event);
    const encoded = declared ? encodeArgs(declared, args, idOf) : {};
    return [{ entity: id, event, args: encoded, sender: (sender && idOf(sender)) ?? null }];
  });
}
