// Words what is wrong with a snapshot.

import { SnapshotError } from './format.js';

export function fault(problem: string, cause?: unknown): SnapshotError {
  return new SnapshotError(`The snapshot cannot be restored: ${problem}`, cause ? { cause } : {});
}
