// Opens a stored room's world under the model of today.

import { instanceOf, type Entity } from '../../runtime/entity.js';
import { LaterModelError } from '../../runtime/migration/chain.js';
import { LossError, type Loss } from '../../runtime/migration/losses.js';
import { accept, tryRestore } from '../../runtime/snapshot/restore.js';
import type { World, WorldOptions } from '../../runtime/world.js';
import type { Game } from './game.js';
import type { StoredRoom } from './store/format.js';

/** The room is sound, but this version of the model cannot hold it. Another version may. */
export class Unfit extends Error {}

export interface Opened {
  readonly world: World;
  readonly root: Entity;
  readonly losses: readonly string[];
  readonly isMigrated: boolean;
}

/** Why the world that a stored room has become cannot be hosted, if it cannot. */
export function faultInRoot(game: Game, world: World, id: number): string | null {
  const root = world.get(id);
  return root && instanceOf(root).type === game.root ? null : `It has no ${game.root.name}`;
}

export function openWorld(game: Game, stored: StoredRoom, options: WorldOptions): Opened {
  const { acceptLosses, migrate } = game.opening;
  const losses: string[] = [];
  const onLoss = ({ message }: Loss): void => void losses.push(message);
  try {
    const { classes, stepLimit } = game;
    const trial = tryRestore(classes, stored.world, { ...options, migrate, stepLimit });
    const world = accept(trial, acceptLosses ? onLoss : undefined);
    const isMigrated = losses.length > 0 || trial.migrations.length > 0;
    const fault = faultInRoot(game, world, stored.root);
    if (fault === null) return { world, root: world.get(stored.root)!, losses, isMigrated };
    world.dispose();
    throw isMigrated ? new Unfit([fault, ...losses].join('\n- ')) : new Error(fault);
  } catch (cause) {
    const isUnfit = cause instanceof LossError || cause instanceof LaterModelError;
    throw isUnfit ? new Unfit(cause.message, { cause }) : cause;
  }
}
