// A model whose worlds stop code that runs away.

import type { StepLimit } from '../step/meter.js';
import type { Model } from './model.js';

/** Other worlds of `model` stay as they are. */
export function limited<Given extends Model>(model: Given, stepLimit: StepLimit): Given {
  const { createWorld, restoreWorld } = model;
  const makers: Pick<Model, 'createWorld' | 'restoreWorld'> = {
    createWorld: (options) => createWorld({ ...options, stepLimit }),
    restoreWorld: (snapshot, options) => restoreWorld(snapshot, { ...options, stepLimit }),
  };
  return { ...model, ...makers };
}
