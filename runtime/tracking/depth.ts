// Lets derived values depend on one another to any depth. Before the stack runs out, those under
// way are abandoned, and each starts again from the top of the stack, the deepest first. That is
// safe because they only read.

import type { Memo } from './derived.js';

/** How many derived values may be under way, one inside another. */
const DEEPEST = 150;

const TOO_DEEP = new Error('This derived value will be worked out again');

export const nesting: {
  depth: number;
  /** The one that found no room, then those around it as each is abandoned. Otherwise null. */
  putOff: Memo[] | null;
  /** What became of those put off, even if they threw or read the time, which no memo keeps. */
  results: Map<Memo, () => unknown> | null;
} = { depth: 0, putOff: null, results: null };

export function requireRoom(memo: Memo): void {
  if (nesting.depth >= DEEPEST) nesting.putOff ??= [memo];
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

/** Finishes an outermost value that has just been abandoned. */
export function finishInStages(outermost: Memo): unknown {
  const results = (nesting.results = new Map<Memo, () => unknown>());
  const waiting: Memo[] = [];
  const next = (): Memo | undefined => {
    for (const memo of nesting.putOff?.reverse() ?? []) {
      results.set(memo, () => memo.failAsCircular());
      waiting.push(memo);
    }
    nesting.putOff = null;
    return waiting.pop();
  };
  try {
    for (let memo = next(); memo; memo = next()) {
      try {
        const value = memo.update();
        results.set(memo, () => value);
      } catch (error) {
        if (nesting.putOff === null) results.set(memo, throwing(error));
      }
    }
    return results.get(outermost)!();
  } finally {
    nesting.putOff = nesting.results = null;
  }
}
