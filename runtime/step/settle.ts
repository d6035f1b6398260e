// The end of a step: queued events, then `when`s, then `final` deletions, then the checks.

import { deliverLater } from '../machines/events.js';
import { Position } from '../machines/position.js';
import { fireWatches } from '../machines/watches.js';
import type { Objection } from '../refusal.js';
import { Write } from '../store/journal.js';
import { Budget } from './budget.js';
import { execute } from './code.js';
import { destroy } from './delete.js';
import type { Engine } from './engine.js';
import { judgeInvariants } from './invariants.js';
import { judgeStructure } from './structure.js';

/** Deletes the entities that came to rest in a `final` state, by the entries from `start` on. */
function deleteFinished(engine: Engine, start: number): void {
  const { entries } = engine.journal;
  for (let index = start; index < entries.length; index++) {
    const entry = entries[index];
    if (!(entry instanceof Write && entry.after instanceof Position && entry.after.isFinal)) {
      continue;
    }
    const { instance, slot } = entry;
    if (!instance.alive || instance.slots[slot] !== entry.after) continue;
    execute(instance, instance.type.memberAt[slot]!.source, () => destroy(instance), undefined);
  }
}

function react(engine: Engine): void {
  const { queued, dirtyWatches, classes } = engine;
  if (queued.isEmpty && dirtyWatches.length === 0 && !classes.hasFinalStates) return;
  const budget = new Budget();
  let scanned = 0;
  for (;;) {
    const message = engine.queued.take();
    if (message) {
      budget.spend(message.instance, message.event.source);
      deliverLater(message);
    } else if (engine.dirtyWatches.length > 0) {
      fireWatches(engine, budget);
    } else if (engine.classes.hasFinalStates && scanned < engine.journal.entries.length) {
      const start = scanned;
      scanned = engine.journal.entries.length;
      deleteFinished(engine, start);
    } else {
      return;
    }
  }
}

/** Finishes the step under way, and returns the first objection to it. */
export function settle(engine: Engine): Objection | null {
  try {
    react(engine);
  } catch (error) {
    // A `when` that trips over a missing partner is a symptom; the missing partner is the cause.
    const cause = error instanceof TypeError ? judgeStructure(engine) : null;
    if (cause) return cause;
    throw error;
  }
  return judgeStructure(engine) ?? judgeInvariants(engine);
}
