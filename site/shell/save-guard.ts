// Keeps a saved game at its latest move while the inspector travels. A game's element saves after
// every step, and cannot tell travel from an undo.

import type { World } from 'ruleloom/runtime';
import { isTravelling } from '../../ui/inspector/host/attachment.js';

/** Guards the save under `key` until the returned function is called. */
export function guardSave(world: World, key: string | null | undefined): () => void {
  if (!key) return () => undefined;
  let present: string | null = null;
  const settle = (isTravel: boolean): void => {
    try {
      if (!isTravel) present = localStorage.getItem(key);
      else if (present !== null) localStorage.setItem(key, present);
    } catch {
      // Storage is blocked or full, which the game's element tells the player.
    }
  };
  settle(false);
  return world.subscribe(() => {
    const isTravel = isTravelling(world);
    // The element's own subscriber may come after this one.
    queueMicrotask(() => settle(isTravel));
  });
}
