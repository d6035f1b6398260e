// `when(condition)` and `at(instant)`, which follow the data while their state is active.

import { AGENDA_SLOT, type Machine } from '../model/members.js';
import type { Budget } from '../step/budget.js';
import { evaluate } from '../step/code.js';
import type { Engine } from '../step/engine.js';
import type { Instance } from '../store/instance.js';
import { Watcher } from '../tracking/tracker.js';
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

export class TriggerWatcher extends Watcher {
  readonly instance: Instance;
  readonly target: Watch;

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
    const { instance } = this;
    const { machine, trigger } = this.target;
    if (!instance.alive) {
      this.dirty = false;
      return;
    }
    const value = this.watch(() => this.#read());
    const last = agendaOf(instance).seen.find((seen) => seen.trigger === trigger)?.value ?? null;
    if (value === last) return;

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

  #read(): true | number | null {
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

/** One round over those that are dirty, in an order that does not depend on how they became so. */
export function fireWatches(engine: Engine, budget: Budget): void {
  const round = engine.dirtyWatches;
  engine.dirtyWatches = [];
  round.sort((a, b) => b.instance.id - a.instance.id || b.target.slot - a.target.slot);
  try {
    for (let watcher = round.at(-1); watcher; watcher = round.at(-1)) {
      watcher.update(budget);
      round.pop();
    }
  } catch (error) {
    for (const watcher of round) watcher.dirty = true;
    engine.dirtyWatches = [...new Set([...engine.dirtyWatches, ...round])];
    throw error;
  }
}
