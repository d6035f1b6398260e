// What the static methods of generated classes are built from. A class is shared by all worlds, so
// each takes a world, which model code may leave out.

import type { Entity, EntityClass } from './entity.js';
import type { ModelClass } from './model/class.js';
import type { Attribute } from './model/members.js';
import { running } from './step/code.js';
import { create } from './step/create.js';
import type { Engine } from './step/engine.js';
import { untracked } from './tracking/tracker.js';
import { admit } from './values/types.js';
import { engineOf, type World } from './world.js';

function engineFor(world: World | undefined): Engine {
  const engine = world ? engineOf(world) : running.engine;
  if (engine) return engine;
  throw new TypeError(
    'Outside the model this needs to know its world: pass one, or call it in world.transact',
  );
}

/**
 * To the model a singleton is always there, so even code that may only read can make it: unless it
 * needs partners, since the step's multiplicities may have been judged already.
 */
function createSingleton(engine: Engine, type: ModelClass): void {
  const { readOnly } = running;
  if (type.ends.every((end) => type.bounds(end).min === 0)) running.readOnly = null;
  try {
    untracked(() => create(engine, type, {}));
  } finally {
    running.readOnly = readOnly;
  }
}

export const statics = {
  /** `$world`, in a static method. */
  world(): World {
    return engineFor(undefined).world;
  },

  /** `$viewer`. Outside `visible` it is the sender, and so null where none is named. */
  viewer<Viewer extends Entity = Entity>(world: World): Viewer {
    const { sender } = world;
    return (engineOf(world).viewer ?? sender) as Viewer;
  },

  /** The entity whose unique attribute has a value. */
  find<Self extends Entity>(
    entity: EntityClass<Self>,
    attribute: string,
    value: unknown,
    world?: World,
  ): Self | null {
    const engine = engineFor(world);
    const { lookups, members } = engine.classes.of(entity);
    const member = members.get(attribute) as Attribute;
    const lookup = lookups.find((known) => known.unique && known.members[0] === member)!;
    // As it would be stored: a Decimal may be given as text.
    const wanted = admit(member.type, value, engine);
    return (engine.lookups.find(lookup, wanted)?.entity ?? null) as Self | null;
  },

  /** A singleton's one entity, made when it is first asked for. */
  instance<Self extends Entity>(entity: EntityClass<Self>, world?: World): Self {
    const engine = engineFor(world);
    const type = engine.classes.of(entity);
    if (engine.extents.count(type.name) === 0) createSingleton(engine, type);
    return engine.extents.all(type.name)[0] as Self;
  },
};
