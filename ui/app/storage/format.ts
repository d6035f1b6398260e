// A world as it is kept in storage. `docs/app.md` describes the format.

import type { Model, World, WorldOptions } from 'ruleloom/runtime';
import { SNAPSHOT_FORMAT } from '../../../runtime/snapshot/format.js';
import { messageOf } from '../../../runtime/values/message.js';

const SAVE_FORMAT = 1;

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
  return JSON.stringify({ format: SAVE_FORMAT, app: model.name, snapshot: world.snapshot() });
}

function fieldsOf(value: unknown): Partial<Record<'format' | 'app' | 'snapshot', unknown>> {
  return Object(value) as object;
}

function failure(kind: Obstacle['kind'], ...reasons: string[]): Decoded {
  return { world: null, obstacle: { kind, reasons, fitsInPart: false } };
}

export function decode(model: Model, text: string, options: WorldOptions): Decoded {
  let parsed: unknown;
  try {
    parsed = JSON.parse(text);
  } catch (error) {
    return failure('damaged', messageOf(error));
  }
  const { format, app, snapshot } = fieldsOf(parsed);
  if (typeof format !== 'number' || typeof app !== 'string') return failure('damaged');
  if (format > SAVE_FORMAT || Number(fieldsOf(snapshot).format) > SNAPSHOT_FORMAT) {
    return failure('newer');
  }
  if (format !== SAVE_FORMAT || !snapshot) return failure('damaged');
  const reasons: string[] = [];
  try {
    const world = model.restoreWorld(snapshot, {
      ...options,
      onLoss: ({ message }) => reasons.push(message),
    });
    const isWhole = reasons.length === 0;
    return { world, obstacle: isWhole ? null : { kind: 'unfit', reasons, fitsInPart: true } };
  } catch (error) {
    return failure('unfit', messageOf(error));
  }
}
