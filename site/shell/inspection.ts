// Shows a game's element in the inspector, with its model's sources, whichever game it holds.

import { inspect, type Inspection } from 'ruleloom/inspect';
import type { Entity, World } from 'ruleloom/runtime';
import { describeModel } from '../../runtime/description/describe.js';
import type { Inspected } from './inspect-button.js';
import { guardSave } from './save-guard.js';
import { sourcesOf } from './sources.js';

export interface Following {
  readonly close: () => void;
  readonly closed: Promise<void>;
}

export async function follow(inspected: Inspected): Promise<Following> {
  const { element, world: worldNow, chosen, saveKey } = inspected;
  const first = worldNow();
  const sources = first ? await sourcesOf(describeModel(first).name) : {};
  let current: { readonly world: World; readonly inspection: Inspection } | undefined;
  const closed = new Promise<void>((resolve, reject) => {
    const followWorld = (): void => {
      const world = worldNow();
      const old = current;
      if (!world) return old ? old.inspection.close() : resolve();
      if (world === old?.world) return;
      // The new one is shown before the old one goes, so that the panel or window stays.
      const inspection = inspect(world, { sources });
      const unguard = guardSave(world, saveKey);
      current = { world, inspection };
      old?.inspection.close();
      const end = (): void => {
        unguard();
        if (current?.inspection !== inspection) return;
        element.removeController(controller);
        resolve();
      };
      void inspection.closed.catch(reject).then(end);
    };
    let shown: Entity | undefined;
    const hostUpdated = (): void => {
      followWorld();
      const entity = chosen?.();
      if (entity && entity !== shown) current?.inspection.show(entity);
      shown = entity;
    };
    const controller = { hostUpdated };
    element.addController(controller);
    hostUpdated();
  });
  return { close: () => current?.inspection.close(), closed };
}
