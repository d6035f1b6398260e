// Lets derived values depend on one another to any depth. Before the stack runs out, those under
// way are abandoned; the deepest is worked out from the top of the stack, and they start again.
// That is safe because they only read.

import type { Memo } from './derived.js';

/** How many derived values may be under way, one inside another. */
const DEEPEST = 150;

const TOO_DEEP = new Error('This derived value will be worked out again');

export const nesting: {
  depth: number;
  /** Set from the moment one is put off until those around it have been abandoned. */
  putOff: Memo | null;
  /** What became of those put off, even if they threw or read the time, which no memo keeps. */
  results: Map<Memo, () => unknown> | null;
} = { depth: 0, putOff: null, results: null };

export function requireRoom(memo: Memo): void {
  if (nesting.depth >= DEEPEST) nesting.putOff ??= memo;
  requireNothingPutOff();
}

/** The model's code may have caught the error. */
export function requireNothingPutOff(): void {
  if (nesting.putOff !== null) throw TOO_DEEP;
}

function throwing(error: unknown): () => never {
  return () => {
    throw error;
  };
}

/** Finishes an outermost value, for the sake of which another has just been put off. */
export function finishInStages(outermost: Memo): unknown {
  const results = (nesting.results = new Map<Memo, () => unknown>());
  const waiting = [outermost];
  try {
    while (waiting.length > 0) {
      if (nesting.putOff) {
        const asker = waiting.at(-1)!;
        results.set(asker, () => asker.failAsCircular());
        waiting.push(nesting.putOff);
        nesting.putOff = null;
      }
      const memo = waiting.at(-1)!;
      try {
        const value = memo.update();
        results.set(memo, () => value);
      } catch (error) {
        if (nesting.putOff as Memo | null) continue;
        results.set(memo, throwing(error));
      }
      waiting.pop();
    }
    return results.get(outermost)!();
  } finally {
    nesting.putOff = nesting.results = null;
  }
}
