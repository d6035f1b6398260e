// The desk of a world in this thread.

import { describeModel } from '../description/describe.js';
import type { Instance } from '../store/instance.js';
import { untracked } from '../tracking/tracker.js';
import { engineOf, type World } from '../world.js';
import { asSender, attempt, perform } from './commands.js';
import type { Desk } from './desk.js';
import { entityView } from './entities.js';
import { choicesOf, eventViews } from './events.js';
import { actionsInView } from './in-view.js';
import { Searcher } from './search.js';

/** Works at once, and hands over the result or the error as a desk in another process would. */
export function answer<Result>(work: () => Result): Promise<Result> {
  return new Promise((resolve) => resolve(untracked(work)));
}

function newDesk(world: World): Desk {
  const engine = engineOf(world);
  const searcher = new Searcher(engine);
  /** An entity or a sender may be deleted while a question about it is on its way. */
  const about = <Result>(
    id: number,
    by: number | null | undefined,
    otherwise: Result,
    work: (instance: Instance) => Result,
  ): Promise<Result> =>
    answer(() => {
      const instance = engine.extents.get(id);
      const sender = by != null && engine.extents.get(by) ? by : null;
      return instance ? asSender(engine, sender, () => work(instance)) : otherwise;
    });
  const desk: Desk = {
    describe: () => answer(() => describeModel(world)),
    search: (search) => untracked(() => searcher.page(search)),
    read: (id, by) => about(id, by, null, entityView),
    events: (id, by, only) => about(id, by, [], (instance) => eventViews(instance, only)),
    choices: (query) => about(query.id, query.by, null, (instance) => choicesOf(instance, query)),
    attempt: (command) => answer(() => attempt(engine, command)),
    perform: (command) => answer(() => perform(engine, command)),
    subscribe: (listener) => world.subscribe(() => listener()),
  };
  return engine.view ? { ...desk, ...actionsInView(engine, engine.view) } : desk;
}

const desks = new WeakMap<World, Desk>();

/** The same object each time. */
export function deskOf(world: World): Desk {
  let desk = desks.get(world);
  if (!desk) desks.set(world, (desk = newDesk(world)));
  return desk;
}
