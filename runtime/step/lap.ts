// What the generator puts into each loop of a model's code.

import type { SourcePlace } from '../refusal.js';
import { running } from './code.js';
import { spend } from './meter.js';

/** Counts one lap of a loop, so that a room can stop one that never ends. */
export function lap(source: SourcePlace): void {
  spend(running.engine, source);
}
