// Work on a whole world, whose cost should be in proportion to its size.

import { isDeepStrictEqual } from 'node:util';
import { createWorld, Link } from '#generated/chain';
import { restoreWorld } from '#generated/league';
import { makeLeague } from '../transactions/ruleloom.js';

export function restoring({ objects }) {
  const snapshot = makeLeague(objects / 10, objects - objects / 10).world.snapshot();
  const once = () => restoreWorld(snapshot);
  function result() {
    const { entities } = once().snapshot();
    return entities.length === objects && isDeepStrictEqual(entities, snapshot.entities);
  }
  return { result, once };
}

export function deleting({ objects }) {
  let first;
  function before() {
    const world = createWorld();
    world.transact(() => {
      first = world.create(Link, { number: 0 });
      for (let last = first, number = 1; number < objects; number++) {
        last = world.create(Link, { number, previous: last });
      }
    });
    world.clearHistory();
  }
  const once = () => first.delete();
  const count = () => first.$world.all(Link).length;
  function result() {
    before();
    const made = count();
    once();
    return made === objects && count() === 0;
  }
  return { result, before, once };
}
