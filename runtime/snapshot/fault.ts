// Words what is wrong with a snapshot.

import { Refusal } from '../refusal.js';
import { originOf } from '../step/code.js';
import { messageOf } from '../values/message.js';
import { SnapshotError } from './format.js';

export const CANNOT_RESTORE = 'The snapshot cannot be restored:';

export function fault(problem: string, cause?: unknown): SnapshotError {
  return new SnapshotError(`${CANNOT_RESTORE} ${problem}`, cause ? { cause } : {});
}

/** An error's message, for one that says in its own words what could not be opened. */
export function problemIn(error: unknown): string {
  return messageOf(error)
    .replace(`${CANNOT_RESTORE} `, '')
    .replace(CANNOT_RESTORE, 'this is in the way:');
}

/** What a rule refused, or what it threw: code may count on things that no rule states. */
export function troubleOf(error: unknown): string {
  if (!(error instanceof Refusal)) {
    return `${originOf(error) ?? 'a rule'} cannot be judged: ${messageOf(error)}`;
  }
  const { entity, file, line, message } = error;
  return `${entity.$class}#${entity.$id} breaks the rule at ${file}:${line}: ${message}`;
}
