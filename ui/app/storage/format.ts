// A world as it is kept in storage. `docs/formats.md` describes the format.

import type { Model, World, WorldOptions } from 'ruleloom/runtime';
import { faultOfSave, readSave, writeSave } from '../../../runtime/snapshot/browser-save.js';

/** Why a save did not open whole. */
export interface Obstacle {
  readonly kind: 'damaged' | 'newer' | 'unfit';
  /** Sentences that say more. */
  readonly reasons: readonly string[];
  /** It opens if these reasons are accepted as losses. */
  readonly fitsInPart: boolean;
}

export interface Decoded {
  /** With an obstacle too, it is what fits. */
  readonly world: World | null;
  readonly obstacle: Obstacle | null;
}

export function encode(model: Model, world: World): string {
  return writeSave('app', model.name, world.snapshot());
}

export function decode(model: Model, text: string, options: WorldOptions): Decoded {
  const losses: string[] = [];
  try {
    const world = model.restoreWorld(readSave('app', text).snapshot, {
      ...options,
      onLoss: ({ message }) => losses.push(message),
    });
    if (losses.length === 0) return { world, obstacle: null };
    return { world, obstacle: { kind: 'unfit', reasons: losses, fitsInPart: true } };
  } catch (error) {
    const { kind, reasons } = faultOfSave(error);
    return { world: null, obstacle: { kind, reasons, fitsInPart: false } };
  }
}
