// Makes a world from a snapshot, trusting nothing in it. `migration/` adapts it to a changed model.

import {
  migrationsDue,
  requireMigrations,
  runMigrations,
  type Failure,
} from '../migration/chain.js';
import { complete } from '../migration/complete.js';
import type { Draft } from '../migration/draft.js';
import { formerModel, isSameShape } from '../migration/former.js';
import type { Migration } from '../migration/functions/migration.js';
import { LossError, Losses, type Loss } from '../migration/losses.js';
import { Repair } from '../migration/repair.js';
import { translate } from '../migration/translate.js';
import type { Classes } from '../model/classes.js';
import { isPlainObject } from '../values/plain.js';
import { engineOf, World, type WorldOptions } from '../world.js';
import { fault, troubleOf } from './fault.js';
import {
  SNAPSHOT_FORMAT,
  SnapshotError,
  storedWorld,
  type Snapshot,
  type StoredWorld,
} from './format.js';
import { misfitText } from './layout.js';
import { requireBounds, restoreCounters, restoreEntities } from './restore-entities.js';

export interface RestoreOptions extends Omit<WorldOptions, 'seed'> {
  /** Lets a snapshot open although the model has no room for all of it, and is told each loss. */
  readonly onLoss?: (loss: Loss) => void;
  /**
   * Runs after the model's own migrations, if another version of the model wrote the snapshot or
   * it would be refused. Unlike those, it is not recorded in later snapshots.
   */
  readonly migrate?: Migration;
}

/** A restored world in which nothing runs yet, and how it came about. */
export interface Trial {
  readonly world: World;
  readonly migrations: readonly Migration[];
  /** Empty if the model is unchanged. */
  readonly drafts: readonly Draft[];
  readonly losses: Losses;
  readonly failure: Failure | null;
}

export function readEnvelope(snapshot: unknown): StoredWorld & Snapshot {
  if (typeof snapshot === 'string') throw fault('it is text. Pass it through JSON.parse first');
  const format = isPlainObject(snapshot) ? snapshot['format'] : undefined;
  if (typeof format === 'number' && format > SNAPSHOT_FORMAT) {
    throw fault(
      `its format is ${format}, from a newer Ruleloom. This one reads ${SNAPSHOT_FORMAT}`,
    );
  }
  if (format !== SNAPSHOT_FORMAT) throw fault('it has no format version, so it is no snapshot');
  if ('snapshot' in Object(snapshot) && !('entities' in Object(snapshot))) {
    throw fault("it is a browser's save. Pass the `snapshot` that it holds");
  }
  const misfit = storedWorld(snapshot);
  if (misfit) throw fault(misfitText(misfit));
  return snapshot as StoredWorld & Snapshot;
}

function load(
  classes: Classes,
  read: StoredWorld & Snapshot,
  migrations: readonly Migration[],
  options: WorldOptions,
): Trial {
  const losses = new Losses();
  const isCurrent = migrations.length === 0 && isSameShape(read.model, classes);
  const [migrated, failure] = isCurrent
    ? [null, null]
    : runMigrations({ world: read, former: formerModel(read.model, classes) }, migrations, classes);
  const translated = migrated && translate(migrated, classes, losses);
  const stored = translated?.world ?? read;
  const world = new World(classes, { ...options, seed: stored.chance.seed });
  const engine = engineOf(world);
  restoreCounters(engine, stored);
  try {
    engine.load(() => {
      restoreEntities(engine, stored);
      const repair = new Repair(engine, losses);
      if (translated) complete(engine, translated.drafts, repair, losses);
      // A multiplicity is part of the shape, so only damage breaks one that has not changed.
      else requireBounds(engine);
      repair.finish();
      repair.noteDeletions(stored.entities);
    });
  } catch (error) {
    throw error instanceof SnapshotError ? error : fault(troubleOf(error), error);
  }
  return { world, migrations, drafts: translated?.drafts ?? [], losses, failure };
}

/** Throws only for a snapshot that is damaged or too new. */
export function tryRestore(classes: Classes, snapshot: unknown, options: RestoreOptions): Trial {
  const extra = requireMigrations(options.migrate ? [options.migrate] : []);
  const read = readEnvelope(snapshot);
  const due = migrationsDue(read.model, classes);
  if (extra.length === 0 || (due.length === 0 && isSameShape(read.model, classes))) {
    const trial = load(classes, read, due, options);
    if (extra.length === 0 || trial.losses.groups.length === 0) return trial;
  }
  return load(classes, read, [...due, ...extra], options);
}

/** Refuses a trial that falls short. */
export function requireWhole(
  { world, losses: { list }, failure }: Trial,
  onLoss?: (loss: Loss) => void,
): World {
  if (failure) throw new LossError([failure.loss, ...list], { cause: failure.cause });
  if (onLoss) for (const loss of list) onLoss(loss);
  else if (list.length > 0) throw new LossError(list);
  return world;
}

/** Sets a trial's timers and activities going, unless it is refused. */
export function accept(trial: Trial, onLoss?: (loss: Loss) => void): World {
  const world = requireWhole(trial, onLoss);
  const engine = engineOf(world);
  for (const instance of engine.extents.everything()) engine.effects.followAgenda(instance, false);
  engine.effects.flush();
  return world;
}

export function restore(classes: Classes, snapshot: unknown, options: RestoreOptions): World {
  return accept(tryRestore(classes, snapshot, options), options.onLoss);
}
