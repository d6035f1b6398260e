// Judges the invariants that a step may have broken, and no others.

import type { Invariant } from '../model/members.js';
import type { Objection } from '../refusal.js';
import type { Instance } from '../store/instance.js';
import { Watcher } from '../tracking/tracker.js';
import { sortInPlace } from '../values/sorting.js';
import { evaluate, failure } from './code.js';
import type { Engine } from './engine.js';

/** In a slot, stands for a check that is waiting and watches nothing. It costs the collector less. */
const WAITING = true;

/**
 * One invariant of one entity. Reads of the entity's own slots are noted once for the whole class,
 * so an invariant that reads nothing else leaves no record behind.
 */
export class Check extends Watcher {
  readonly instance: Instance;
  readonly invariant: Invariant;
  /** It passed, and none of its entity's own slots that it may have read has been written since. */
  isProven = false;

  constructor(instance: Instance, invariant: Invariant) {
    super();
    this.instance = instance;
    this.invariant = invariant;
  }

  static #judge(this: void, { instance, invariant }: Check): boolean {
    const { source, holds } = invariant.condition;
    return Boolean(evaluate(instance, source, holds, undefined as never));
  }

  stale(): void {
    this.instance.engine.dirtyChecks.push(this);
  }

  override readSlot(instance: Instance, slot: number): void {
    if (instance === this.instance) this.invariant.ownSlots[slot] = true;
    else super.readSlot(instance, slot);
  }

  readVolatile(what: string): void {
    throw new Error(
      `The invariant at ${this.invariant.condition.source} read ${what}, which can change ` +
        'while the data does not. Make it a guard.',
    );
  }

  /** A check that fails or throws stays dirty. */
  passes(): boolean {
    const { instance, invariant } = this;
    let passed = false;
    try {
      passed =
        !instance.alive || (this.isProven && this.wouldReadTheSame()) || this.watch(Check.#judge);
    } finally {
      this.dirty = !passed;
      this.isProven = passed && instance.alive;
      instance.slots[invariant.slot] = passed && !this.isWatching ? null : this;
    }
    return passed;
  }
}

function recheck(instance: Instance, invariant: Invariant): void {
  const check = instance.slots[invariant.slot] as Check | typeof WAITING | null;
  if (check === null) {
    instance.slots[invariant.slot] = WAITING;
    new Check(instance, invariant).stale();
  } else if (check !== WAITING) {
    check.isProven = false;
    if (check.dirty) return;
    check.dirty = true;
    check.stale();
  }
}

export function recheckOwn(instance: Instance, slot: number): void {
  for (const invariant of instance.type.invariants) {
    if (invariant.ownSlots[slot]) recheck(instance, invariant);
  }
}

/** After an entity has come into being or gone. */
export function resetChecks(instance: Instance): void {
  for (const invariant of instance.type.invariants) {
    const check = instance.slots[invariant.slot];
    if (instance.alive) recheck(instance, invariant);
    else if (check instanceof Check) check.release();
  }
}

/** How many checks may stay waiting behind one that failed. */
const LONGEST_BACKLOG = 64;

/** Without this, every refusal that follows would sort all those that earlier ones left waiting. */
function dropThoseThatPass(engine: Engine): void {
  engine.dirtyChecks = engine.dirtyChecks.filter((check) => {
    try {
      return !check.passes();
    } catch {
      // It may count on the invariant that failed. If not, it will throw when its turn comes.
      return true;
    }
  });
}

function youngestFirst(a: Check, b: Check): number {
  return b.instance.id - a.instance.id || b.invariant.slot - a.invariant.slot;
}

export function judgeInvariants(engine: Engine): Objection | null {
  // The oldest entity's first broken invariant speaks, whatever order they became dirty in.
  const checks = engine.dirtyChecks;
  sortInPlace(checks, youngestFirst);
  while (checks.length > 0) {
    const place = checks.length - 1;
    const check = checks[place]!;
    if (!check.passes()) {
      if (checks.length > LONGEST_BACKLOG) dropThoseThatPass(engine);
      return failure('invariant', check.instance, check.invariant.condition);
    }
    // An invariant that made a singleton has added that one's checks.
    if (checks.length === place + 1) checks.pop();
    else checks.splice(place, 1);
  }
  return null;
}
