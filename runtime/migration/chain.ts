// Decides which migration functions a snapshot needs, and runs them in order.

import type { Classes } from '../model/classes.js';
import { CANNOT_RESTORE, fault } from '../snapshot/fault.js';
import { SnapshotError } from '../snapshot/format.js';
import type { Shape } from '../snapshot/shape.js';
import { messageOf } from '../values/message.js';
import { describe } from '../values/types.js';
import type { Stored } from './former.js';
import type { Migration } from './functions/migration.js';
import type { Loss } from './losses.js';

/** A later version of the model wrote the snapshot. It is sound, but not for this one to open. */
export class LaterModelError extends SnapshotError {}

export interface Failure {
  readonly loss: Loss;
  readonly cause: unknown;
}

export function requireMigrations(list: unknown): readonly Migration[] {
  const names = new Set<string>();
  for (const one of Array.isArray(list) ? (list as unknown[]) : [null]) {
    const { name, apply } = Object(one) as Partial<Migration>;
    if (typeof one !== 'object' || name === undefined || !apply) {
      throw new TypeError("Make each migration with migration('a name', (data) => { … })");
    }
    if (names.has(name)) throw new TypeError(`Two migrations are called ${describe(name)}`);
    names.add(name);
  }
  return list as readonly Migration[];
}

/** Those of the model's that the snapshot's writer did not have. */
export function migrationsDue({ migrations: had = [] }: Shape, classes: Classes): Migration[] {
  const unknown = had.find((name) => !classes.migrations.some((one) => one.name === name));
  if (unknown === undefined) return classes.migrations.filter(({ name }) => !had.includes(name));
  const problem = `it is from a later version of the model, with the migration ${describe(unknown)}`;
  throw new LaterModelError(fault(problem).message);
}

/** After a failure, the data is as the functions before that one left it. */
export function runMigrations(
  stored: Stored,
  migrations: readonly Migration[],
  classes: Classes,
): [Stored, Failure | null] {
  for (const { name, apply } of migrations) {
    try {
      stored = apply(stored, classes);
    } catch (cause) {
      // The data is checked before the function sees it, and damage is not the function's fault.
      if (messageOf(cause).startsWith(CANNOT_RESTORE)) throw cause;
      const message = `The migration ${describe(name)} failed: ${messageOf(cause)}`;
      return [stored, { cause, loss: { kind: 'migration', message, ids: [], source: null } }];
    }
  }
  return [stored, null];
}
