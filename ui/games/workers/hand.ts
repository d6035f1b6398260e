// What the pointers and the keys both act on.

import type { Point } from '../../../games/workers/setup.js';
import type { Worker } from '../../../generated/workers/index.js';
import type { Area } from './area.js';
import type { Camera } from './camera.js';
import type { Crowd } from './crowd.js';

export interface Hand {
  readonly camera: Camera;
  /** As it stands now. */
  crowd(): Crowd;
  selected(): readonly Worker[];
  select(workers: readonly Worker[]): void;
  /** Sends the selected workers. */
  order(to: Point): void;
  /** Shows the box that is being drawn, or none. */
  outline(box: Area | null): void;
}

/** Selects one worker or nobody; or, if `adds`, takes that one in or out of the selection. */
export function pick(hand: Hand, worker: Worker | null, adds: boolean): void {
  const selected = hand.selected();
  if (!adds) return hand.select(worker ? [worker] : []);
  if (!worker) return;
  const others = selected.filter((other) => other !== worker);
  hand.select(others.length < selected.length ? others : [...others, worker]);
}
