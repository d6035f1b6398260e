// Carries a run over to a changed model. A patch is in the terms of the model that wrote it, and a
// migration function needs all of the data, so each moment's world is migrated as a snapshot is.

import { migrationsDue } from '../migration/chain.js';
import { isAlike } from '../migration/former.js';
import type { Classes } from '../model/classes.js';
import type { Snapshot } from '../snapshot/format.js';
import { patchBetween } from '../snapshot/patch-between.js';
import { foldPatches } from '../snapshot/patch-fold.js';
import type { Patch } from '../snapshot/patch-format.js';
import { requireWhole, tryRestore, type Trial } from '../snapshot/restore.js';
import { shapeOf } from '../snapshot/shape.js';
import { own } from '../values/plain.js';
import type { StoredMoment, StoredRun } from './run-format.js';

/** Objects, summed over the moments. */
export const MOST_MIGRATED = 2_000_000;

/** Whether the run's patches can be made as they stand. New classes make no difference to them. */
export function fitsAsItIs(classes: Classes, { model }: Snapshot): boolean {
  const now = shapeOf(classes);
  const isKnown = (subject: string): boolean =>
    Object.hasOwn(model.classes, subject.split('.')[0]!);
  const notes = Object.keys({ ...model.notes, ...now.notes }).filter(isKnown);
  return (
    migrationsDue(model, classes).length === 0 &&
    Object.entries(model.classes).every(([name, then]) => isAlike(then, own(now.classes, name))) &&
    (!model.notes || notes.every((one) => isAlike(own(model.notes!, one), own(now.notes!, one))))
  );
}

export class RunMigrator {
  readonly #classes: Classes;
  /** Objects that a function creates are numbered from here, so their ids are nobody else's. */
  readonly #firstFreeId: number;
  #stored: Snapshot;
  #migrated: Snapshot | null = null;

  constructor(classes: Classes, start: Snapshot, moments: StoredRun['moments']) {
    let [objects, total, nextId] = [start.entities.length, 0, start.next.id];
    for (const { links, next } of moments.flatMap((one) => ('patch' in one ? one.patch : []))) {
      for (const [kind] of links) objects += Number(kind === 'create') - Number(kind === 'delete');
      total += objects;
      nextId = Math.max(nextId, next.id);
    }
    if (total > MOST_MIGRATED) {
      const most = MOST_MIGRATED.toLocaleString('en');
      throw new Error(`its moments together hold over ${most} objects, too many to migrate`);
    }
    this.#classes = classes;
    this.#stored = start;
    this.#firstFreeId = nextId;
  }

  /** The world after the next patch, or at the start. Nothing runs in it. */
  attempt(time: number, patch?: Patch): Trial {
    const stored = (this.#stored = foldPatches(this.#stored, patch ? [patch] : []));
    const clock = { now: () => time, setTimeout: () => 0, clearTimeout: () => {} };
    const next = { ...stored.next, id: this.#firstFreeId };
    return tryRestore(this.#classes, { ...stored, next }, { clock });
  }

  start(time: number): Snapshot {
    return (this.#migrated = requireWhole(this.attempt(time)).snapshot());
  }

  moment(moment: StoredMoment): StoredMoment {
    if (!('patch' in moment)) return moment;
    const before = this.#migrated!;
    const after = requireWhole(this.attempt(moment.time, moment.patch)).snapshot();
    this.#migrated = after;
    // A transition is known by its position, which tells nothing in a machine that has changed.
    const taken = moment.taken.filter(({ entity, machine }) => {
      const [then, now] = [this.#stored, after].map(({ model }) => {
        for (let type = this.#classes.byName.get(entity.class); type; type = type.parent!) {
          const text = model.classes[type.name]?.members[machine];
          if (text) return text;
        }
        return null;
      });
      return then && then === now;
    });
    return { ...moment, taken, patch: patchBetween(this.#classes, before, after) };
  }
}
