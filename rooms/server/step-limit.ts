// Gives a hosted model the server's limit on each step.

import { getHeapStatistics } from 'node:v8';
import { limited } from '../../runtime/model/limited.js';
import type { GeneratedModule } from './game.js';
import type { Limits } from './limits.js';

export type StepLimits = Pick<Required<Limits>, 'stepWork' | 'stepSeconds'>;

function freeMemory(): number {
  const heap = getHeapStatistics();
  return heap.heap_size_limit - heap.used_heap_size;
}

/** It holds in the rooms, and in the copies that their computer players search. */
export function withStepLimit(
  generated: GeneratedModule,
  { stepWork: work, stepSeconds: seconds }: StepLimits,
): GeneratedModule {
  // What is no generated module is left for `Game` to refuse.
  const { model } = Object(generated) as Partial<GeneratedModule>;
  if (!model || (work === Infinity && seconds === Infinity)) return generated;
  return { ...generated, model: limited(model, { work, seconds, freeMemory }) };
}
