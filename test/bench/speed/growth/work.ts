// Work on a whole world, whose cost should be in proportion to its size.

import { createWorld, Link } from '#generated/chain';
import { Player, restoreWorld } from '#generated/league';
import { makeLeague } from '../transactions/ruleloom.js';

export function restoring({ objects }) {
  const players = objects - objects / 10;
  const snapshot = makeLeague(objects / 10, players).world.snapshot();
  const once = () => restoreWorld(snapshot);
  return { result: () => once().all(Player).length === players, once };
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
  return { result: () => (before(), once(), first.$world.all(Link).length === 0), before, once };
}
