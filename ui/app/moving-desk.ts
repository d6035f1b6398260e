// One desk for whichever world an app has, so that a form outlasts another tab's save.

import type { World } from 'ruleloom/runtime';
import type { Desk } from '../../runtime/desk/desk.js';
import { deskOf } from '../../runtime/desk/local.js';

export interface MovingDesk extends Desk {
  moveTo(world: World): void;
}

export function movingDesk(first: World): MovingDesk {
  let desk = deskOf(first);
  const stops = new Map<() => void, () => void>();
  return {
    describe: () => desk.describe(),
    search: (search) => desk.search(search),
    read: (id, by) => desk.read(id, by),
    events: (id, by, only) => desk.events(id, by, only),
    choices: (query) => desk.choices(query),
    attempt: (command) => desk.attempt(command),
    perform: (command) => desk.perform(command),
    subscribe(listener) {
      stops.set(listener, desk.subscribe(listener));
      return () => {
        stops.get(listener)?.();
        stops.delete(listener);
      };
    },
    moveTo(world) {
      if (deskOf(world) === desk) return;
      desk = deskOf(world);
      for (const [listener, stop] of stops) {
        stop();
        stops.set(listener, desk.subscribe(listener));
        listener();
      }
    },
  };
}
