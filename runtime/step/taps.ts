// Lets a tool see each step's own journal, and the steps that fail.

import type { Instance } from '../store/instance.js';
import type { Entry } from '../store/journal.js';
import type { SentEvent, Step } from './changes.js';
import type { Engine } from './engine.js';

/** It is called in the middle of the runtime's work, so it may only read, and must not throw. */
export interface Tap {
  /** The step has settled. Alone of these it may throw, which takes the step back. */
  judge?(entries: readonly Entry[]): void;
  /** The world is just as the step left it, and no subscriber has been told yet. */
  committed?(kind: Step['kind'], entries: readonly Entry[]): void;
  /** The step is about to be taken back. */
  failed?(error: unknown, entries: readonly Entry[]): void;
  historyCleared?(): void;
  /** A view is about to be updated, which counts on it being as the last update left it. */
  updating?(): void;
}

/** Taps a world until the returned function is called. */
export function addTap(engine: Engine, tap: Tap): () => void {
  engine.taps = [...engine.taps, tap];
  return () => void (engine.taps = engine.taps.filter((other) => other !== tap));
}

const blamed = new WeakMap<Error, SentEvent>();

/** Notes the event that an error came out of. The outermost is noted last. */
export function blame(error: unknown, instance: Instance, event: string, args: object): void {
  const { entity, engine } = instance;
  if (engine.taps.length === 0 || !(error instanceof Error)) return;
  blamed.set(error, { entity, event, args: { ...args }, sender: engine.sender });
}

export function eventBehind(error: unknown): SentEvent | undefined {
  return error instanceof Error ? blamed.get(error) : undefined;
}
