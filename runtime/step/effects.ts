// All that reaches the outside, which happens only once a step is committed.

import { agendaOf, EMPTY_AGENDA } from '../machines/agenda.js';
import { AGENDA_SLOT } from '../model/members.js';
import type { Instance } from '../store/instance.js';
import { Write, type Entry } from '../store/journal.js';
import { wakeObservers } from '../tracking/observer.js';
import { Cell, invalidate, untracked } from '../tracking/tracker.js';
import { stepOf, type Step } from './changes.js';
import { running } from './code.js';
import type { Engine } from './engine.js';

type Listener = (step: Step) => void;

export class Effects {
  /** Read by whatever may depend on anything in the world. */
  readonly anyChange = new Cell(() => this.#revision);
  readonly #engine: Engine;
  readonly #listeners = new Set<{ readonly listener: Listener }>();
  /** A listener may make a step of its own. That is told after this one, to everyone. */
  readonly #untold: (() => void)[] = [];
  #revision = 0;
  #flushing = false;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  subscribe(listener: Listener): () => void {
    const subscription = { listener };
    this.#listeners.add(subscription);
    return () => void this.#listeners.delete(subscription);
  }

  publish(kind: Step['kind'], entries: readonly Entry[]): void {
    this.#revision++;
    invalidate(this.anyChange);
    if (this.#listeners.size > 0) {
      const step = stepOf(kind, entries);
      for (const subscription of this.#listeners) {
        this.#untold.push(() => this.#listeners.has(subscription) && subscription.listener(step));
      }
    }
    for (const entry of entries) {
      if (entry instanceof Write && entry.slot === AGENDA_SLOT) {
        this.followAgenda(entry.instance, kind === 'do');
      }
    }
    this.flush();
  }

  /** Starts and stops an entity's timers and activities. Unless `atOnce`, those wait for a tick. */
  followAgenda(instance: Instance, atOnce: boolean): void {
    const { timers, runs } = instance.alive ? agendaOf(instance) : EMPTY_AGENDA;
    this.#engine.scheduler.follow(instance, timers);
    this.#engine.activities.follow(instance, runs, atOnce);
  }

  /** Runs `effect` once those before it have run. */
  later(effect: () => void): void {
    this.#untold.push(effect);
  }

  flush(): void {
    if (this.#flushing) return;
    const engine = this.#engine;
    const { source } = running;
    this.#flushing = true;
    running.source = null;
    try {
      engine.scheduler.wind();
      engine.as(null, () => untracked(() => this.#tell()));
    } finally {
      running.source = source;
      this.#flushing = false;
    }
  }

  stop(): void {
    this.#listeners.clear();
    this.#engine.scheduler.stop();
    this.#engine.activities.stop();
  }

  #tell(): void {
    const { onError } = this.#engine;
    do {
      for (const effect of this.#untold.splice(0)) {
        try {
          effect();
        } catch (error) {
          // The step stands, so its caller must not see this as the step's failure.
          onError(error);
        }
      }
      wakeObservers(onError);
    } while (this.#untold.length > 0);
  }
}
