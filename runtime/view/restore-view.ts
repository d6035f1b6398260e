// Opens what `world.viewFor` gave as a world that can only be read.

import * as z from 'zod/mini';
import { systemClock } from '../clock.js';
import type { Classes } from '../model/classes.js';
import { fault, messageOf } from '../snapshot/fault.js';
import { isPlainObject } from '../values/plain.js';
import type { World, WorldOptions } from '../world.js';
import { Replica } from './replica.js';
import { VIEW_FORMAT, type View } from './view.js';

const named = z.custom(isPlainObject);

const storedView = z.object({
  format: z.literal(VIEW_FORMAT),
  viewer: z.int(),
  entities: z.array(z.object({ id: z.int(), class: z.string(), values: named })),
});

export function isView(data: unknown): boolean {
  return isPlainObject(data) && 'viewer' in data && !('chance' in data);
}

export function restoreView(classes: Classes, data: unknown, options: WorldOptions): World {
  const issue = storedView.safeParse(data).error?.issues[0];
  if (issue) throw fault(`it is a view whose ${issue.path.map(String).join('.')} does not fit`);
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
