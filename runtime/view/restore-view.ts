// Opens what `world.viewFor` gave as a world that can only be read.

import { systemClock } from '../clock.js';
import type { Classes } from '../model/classes.js';
import { fault } from '../snapshot/fault.js';
import { HIGHEST_COUNT } from '../snapshot/format.js';
import { between, fields, listOf, misfitText, named, text, where } from '../snapshot/layout.js';
import { messageOf } from '../values/message.js';
import { isPlainObject } from '../values/plain.js';
import type { World, WorldOptions } from '../world.js';
import { Replica } from './replica.js';
import { VIEW_FORMAT, type View } from './view.js';

const id = between(1, HIGHEST_COUNT);

const storedView = fields({
  format: where((format) => format === VIEW_FORMAT),
  viewer: id,
  entities: listOf(fields({ id, class: text, values: named })),
});

export function isView(data: unknown): boolean {
  return isPlainObject(data) && 'viewer' in data && !('chance' in data);
}

export function restoreView(classes: Classes, data: unknown, options: WorldOptions): World {
  const misfit = storedView(data);
  if (misfit) throw fault(`it is a view whose ${misfitText(misfit)}`);
  const uplink = {
    now: () => (options.clock ?? systemClock).now(),
    play: () => Promise.reject(new Error('A restored view has no room to send events to')),
  };
  try {
    return new Replica(classes, data as View, uplink, options).world;
  } catch (error) {
    throw fault(messageOf(error), error);
  }
}
