// `when(condition)` and `at(instant)`, which follow the data while their state is active.

import { AGENDA_SLOT, type Machine } from '../model/members.js';
import type { Budget } from '../step/budget.js';
import { evaluate } from '../step/code.js';
import type { Engine } from '../step/engine.js';
import type { Instance } from '../store/instance.js';
import { Watcher } from '../tracking/tracker.js';
import { sortInPlace } from '../values/sorting.js';
import { describe } from '../values/types.js';
import { addToAgenda, agendaOf, dropFromAgenda } from './agenda.js';
import { signal } from './events.js';
import type { Trigger } from './position.js';
import { setTimer } from './timers.js';
import { positionOf } from './transitions.js';

export interface Watch {
  readonly machine: Machine;
  readonly trigger: Trigger;
  /** Where an instance keeps its watcher. */
  readonly slot: number;
}

/** That a condition holds, or an instant, or neither. */
type Found = true | number | null;

export class TriggerWatcher extends Watcher {
  readonly instance: Instance;
  readonly target: Watch;
  /** What the last run found, unless it threw. */
  #value: Found | undefined;

  constructor(instance: Instance, target: Watch) {
    super();
    this.instance = instance;
    this.target = target;
  }

  stale(): void {
    this.instance.engine.dirtyWatches.push(this);
  }

  readVolatile(what: string): void {
    const { kind, source } = this.target.trigger.rule;
    const advice = kind === 'when' ? 'Use at(…) or after(…).' : 'Store it in an attribute first.';
    throw new Error(
      `${kind}(…) in ${source} read ${what}, which can change while the data does not. ${advice}`,
    );
  }

  /** Acts if the condition has become true, or the instant has moved. */
  update(budget: Budget): void {
    if (!this.instance.alive) {
      this.dirty = false;
      return;
    }
    if (this.#value !== undefined && this.isWatching && this.wouldReadTheSame()) this.dirty = false;
    else {
      this.#value = undefined;
      this.#value = this.watch((watcher) => watcher.#read());
    }
    if (this.#value !== this.#lastSeen()) this.#act(this.#value, budget);
  }

  #lastSeen(): Found {
    for (const { trigger, value } of agendaOf(this.instance).seen) {
      if (trigger === this.target.trigger) return value;
    }
    return null;
  }

  #act(value: Found, budget: Budget): void {
    const { instance } = this;
    const { machine, trigger } = this.target;
    dropFromAgenda(instance, 'seen', (seen) => seen.trigger === trigger);
    dropFromAgenda(instance, 'timers', (timer) => timer.trigger === trigger);
    if (value === null) return;
    addToAgenda(instance, 'seen', { machine, trigger, value });
    if (value === true) {
      budget.spend(instance, trigger.rule.source);
      signal(instance, machine, trigger.event, trigger.rule.source);
    } else {
      setTimer(instance, machine, trigger, Math.max(value, instance.engine.now));
    }
  }

  #read(): Found {
    const { instance } = this;
    const { machine, trigger } = this.target;
    const { rule } = trigger;
    // What was last seen is in the agenda, and may be rolled back.
    instance.read(AGENDA_SLOT);
    if (!positionOf(instance, machine)?.active.has(trigger.state)) return null;
    if (rule.kind === 'when') {
      return evaluate(instance, rule.source, rule.holds, undefined as never) ? true : null;
    }
    const instant = evaluate(instance, rule.source, rule.value, undefined) ?? null;
    if (instant === null) return null;
    if (Number.isFinite(instant)) return Math.round(instant as number);
    throw new TypeError(`at(…) in ${rule.source} needs an Instant, not ${describe(instant)}`);
  }
}

/** After an entity has come into being or gone. */
export function resetWatches(instance: Instance): void {
  for (const watch of instance.type.watches) {
    const known = instance.slots[watch.slot] as TriggerWatcher | null;
    const watcher = (instance.slots[watch.slot] = known ?? new TriggerWatcher(instance, watch));
    if (!instance.alive) watcher.release();
    else if (!known?.dirty) {
      watcher.dirty = true;
      watcher.stale();
    }
  }
}

function youngestFirst(a: TriggerWatcher, b: TriggerWatcher): number {
  return b.instance.id - a.instance.id || b.target.slot - a.target.slot;
}

/** One round over those that are dirty, in an order that does not depend on how they became so. */
export function fireWatches(engine: Engine, budget: Budget): void {
  const round = engine.dirtyWatches;
  engine.dirtyWatches = [];
  sortInPlace(round, youngestFirst);
  try {
    while (round.length > 0) {
      round[round.length - 1]!.update(budget);
      round.pop();
    }
  } catch (error) {
    for (const watcher of round) watcher.dirty = true;
    engine.dirtyWatches = [...new Set([...engine.dirtyWatches, ...round])];
    throw error;
  }
}
