// Collects a world's steps as patches to store, and the events that they took.

import type { Patch } from '../snapshot/patch-format.js';
import { patchOf } from '../snapshot/patch.js';
import { addTap } from '../step/taps.js';
import type { Instance } from '../store/instance.js';
import { Existence, Firing, Splice, Write, type Entry } from '../store/journal.js';
import { engineOf, type World } from '../world.js';

export interface RecordedSteps {
  readonly patches: readonly Patch[];
  readonly firings: readonly Firing[];
  /** The entities that were made, deleted or written to. */
  readonly touched: ReadonlySet<Instance>;
}

function isChange(entry: Entry): entry is Write | Splice | Existence {
  return entry instanceof Write || entry instanceof Splice || entry instanceof Existence;
}

export class StepRecorder {
  readonly stop: () => void;
  #pending: { patches: Patch[]; firings: Firing[]; touched: Set<Instance> } | null = null;
  #failure: { readonly error: unknown } | null = null;

  constructor(world: World, onPending: () => void) {
    const engine = engineOf(world);
    this.stop = addTap(engine, {
      committed: (kind, entries) => {
        const pending = (this.#pending ??= { patches: [], firings: [], touched: new Set() });
        for (const entry of entries) if (isChange(entry)) pending.touched.add(entry.instance);
        try {
          pending.patches.push(patchOf(engine, kind, entries));
        } catch (error) {
          this.#failure ??= { error };
        }
        const firings = kind === 'undo' ? [] : entries.filter((entry) => entry instanceof Firing);
        if (firings[0]) firings[0].opensStep = true;
        for (const firing of firings) pending.firings.push(firing);
        engine.effects.later(onPending);
      },
    });
  }

  get hasSteps(): boolean {
    return this.#pending !== null;
  }

  /** The steps since the last call. It throws if one left a value that JSON cannot store. */
  take(): RecordedSteps | null {
    if (this.#failure) throw this.#failure.error;
    const pending = this.#pending;
    this.#pending = null;
    return pending;
  }
}
