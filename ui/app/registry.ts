// The models that `<rl-app model="name">` can name.

import type { Model } from 'ruleloom/runtime';

const models = new Map<string, Model>();
const listeners = new Set<() => void>();

function requireModel(model: unknown, taker: string): Model {
  if (typeof (model as Partial<Model> | null)?.createWorld === 'function') return model as Model;
  throw new TypeError(`${taker} takes the \`model\` that a generated index.js exports`);
}

/** Lets `<rl-app model="name">` find a model by its name, before or after it is in the page. */
export function provideModel(model: Model): void {
  models.set(requireModel(model, 'provideModel').name, model);
  for (const listener of [...listeners]) listener();
}

/** A model, or the one of a name. */
export function modelFrom(given: Model | string): Model {
  if (typeof given !== 'string') return requireModel(given, 'model');
  const model = models.get(given);
  if (model) return model;
  const known = models.size > 0 ? ` The page has ${[...models.keys()].join(', ')}.` : '';
  throw new TypeError(
    `There is no model "${given}".${known} Load its bundle.js, or call provideModel(model)`,
  );
}

/** Calls `listener` whenever a model is provided, until the returned function is called. */
export function watchModels(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
