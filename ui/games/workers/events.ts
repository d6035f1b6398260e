// The DOM events of `<rl-workers>`.

import type { Worker } from '../../../generated/workers/index.js';

/** The `detail` of `rl-workers-select`. */
export interface WorkersSelection {
  readonly workers: readonly Worker[];
}

/** The `detail` of `rl-workers-order`. */
export interface WorkersOrder {
  readonly workers: readonly Worker[];
  /** The point of the field that their centres are sent to. */
  readonly x: number;
  readonly y: number;
}

declare global {
  interface GlobalEventHandlersEventMap {
    'rl-workers-select': CustomEvent<WorkersSelection>;
    'rl-workers-order': CustomEvent<WorkersOrder>;
  }
}
