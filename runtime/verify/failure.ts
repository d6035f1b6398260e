// Puts a step that failed into words.

import { Refusal } from '../index.js';
import { problemOf, Runaway } from '../workings.js';

/** It counts work and not time, so that a loaded machine finds what any other does. */
export const STEP_LIMIT = { work: 5_000_000, seconds: Infinity };

export interface Failure {
  readonly kind: 'error' | 'endless-loop' | 'refused-timer';
  readonly message: string;
  readonly source: string | null;
}

export function isEndless(error: unknown): boolean {
  return (
    error instanceof Runaway || (error instanceof Error && /endless loop$/.test(error.message))
  );
}

/** A refusal is a failure only where there is nobody to refuse: in a timer's step. */
export function failureOf(error: unknown): Failure {
  const { message, source } = problemOf(error);
  if (error instanceof Refusal) {
    return { kind: 'refused-timer', message: `A timer's step is refused: ${message}`, source };
  }
  if (isEndless(error)) {
    return { kind: 'endless-loop', message, source: / at (\S+:\d+)/.exec(message)?.[1] ?? source };
  }
  const name = error instanceof Error ? `${error.name}: ` : '';
  return { kind: 'error', message: `The model's code throws ${name}${message}`, source };
}
