// Shows a game's element in the inspector, with its model's sources, whichever game it holds.

/// <reference types="vite/types/importMeta.d.ts" />

import { inspect, type Inspection } from 'ruleloom/inspect';
import type { Entity, World } from 'ruleloom/runtime';
import { describeModel } from '../../runtime/description/describe.js';
import type { Inspected } from './inspect-button.js';
import { guardSave } from './save-guard.js';

const FILES = import.meta.glob<string>('../../models/**/*.ump', {
  query: '?raw',
  import: 'default',
});

export interface Following {
  readonly close: () => void;
  readonly closed: Promise<void>;
}

/** The model's own files, and those that Ruleloom ships, by the names that places give them. */
async function sourcesOf(model: string): Promise<Record<string, string>> {
  const prefixes = { [`../../models/${model}/`]: '', '../../models/lib/': 'lib:' };
  const texts = Object.entries(prefixes).flatMap(([folder, prefix]) =>
    Object.entries(FILES)
      .filter(([path]) => path.startsWith(folder))
      .map(async ([path, load]) => [prefix + path.slice(folder.length), await load()] as const),
  );
  return Object.fromEntries(await Promise.all(texts));
}

export async function follow({ element, world: worldNow, chosen }: Inspected): Promise<Following> {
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
      const unguard = guardSave(world, element.storageKey);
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
