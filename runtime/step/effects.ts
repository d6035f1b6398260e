// All that reaches the outside, which happens only once a step is committed.

import { agendaOf, EMPTY_AGENDA } from '../machines/agenda.js';
import { AGENDA_SLOT } from '../model/members.js';
import type { Instance } from '../store/instance.js';
import { Write, type Entry } from '../store/journal.js';
import { mayWakeObservers, wakeObservers } from '../tracking/observer.js';
import { Cell, invalidate, reading } from '../tracking/tracker.js';
import { stepOf, type Step } from './changes.js';
import { running } from './code.js';
import type { Engine } from './engine.js';

type Listener = (step: Step) => void;

interface Subscription {
  listener: Listener | null;
}

const LONGEST_ECHO = 100_000;

/** Observers are shared by all worlds, so they wait while any world is in the middle of a step. */
let observersAreWaiting = false;

export class Effects {
  /** Read by whatever may depend on anything in the world. */
  readonly anyChange = new Cell(() => this.#revision);
  readonly #engine: Engine;
  readonly #subscriptions = new Set<Subscription>();
  /** A listener may make a step of its own. That is told after this one, to everyone. */
  #untold: (() => void)[] = [];
  #revision = 0;
  #flushing = false;
  /** How many steps listeners have made in answer to one from outside. */
  #echoes = 0;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  subscribe(listener: Listener): () => void {
    const subscription: Subscription = { listener };
    this.#subscriptions.add(subscription);
    return () => {
      subscription.listener = null;
      this.#subscriptions.delete(subscription);
    };
  }

  publish(kind: Step['kind'], entries: readonly Entry[]): void {
    this.announce(kind, entries);
    this.flush();
  }

  /** Lines up all that a step causes outside, for the next `flush`. */
  announce(kind: Step['kind'], entries: readonly Entry[]): void {
    this.#revision++;
    this.#echoes = this.#flushing ? this.#echoes + 1 : 0;
    invalidate(this.anyChange);
    for (const tap of this.#engine.taps) tap.committed?.(kind, entries);
    if (this.#subscriptions.size > 0) this.#lineUp(stepOf(kind, entries));
    if (this.#engine.classes.hasAgendas) this.#followAgendas(kind, entries);
  }

  #followAgendas(kind: Step['kind'], entries: readonly Entry[]): void {
    for (const entry of entries) {
      if (entry instanceof Write && entry.slot === AGENDA_SLOT) {
        this.followAgenda(entry.instance, kind === 'do');
      }
    }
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

  /** Stops listeners that answer every step with another. */
  requireRest(): void {
    if (!this.#flushing || this.#echoes < LONGEST_ECHO) return;
    throw new Error(
      `The world never comes to rest: subscribers or observers made ${LONGEST_ECHO} steps in a row`,
    );
  }

  /** After a step that kept nothing, during which another world may have made one. */
  resume(): void {
    if (observersAreWaiting) this.flush();
  }

  flush(): void {
    if (this.#flushing) return;
    const engine = this.#engine;
    const { source } = running;
    const { sender } = engine;
    const { watcher } = reading;
    this.#flushing = true;
    running.source = engine.sender = reading.watcher = null;
    try {
      engine.scheduler.wind();
      this.#tell();
    } finally {
      running.source = source;
      engine.sender = sender;
      reading.watcher = watcher;
      this.#flushing = false;
    }
  }

  stop(): void {
    for (const subscription of this.#subscriptions) subscription.listener = null;
    this.#subscriptions.clear();
    this.#engine.scheduler.stop();
    this.#engine.activities.stop();
  }

  #lineUp(step: Step): void {
    for (const subscription of this.#subscriptions) {
      const tell = (): void => subscription.listener?.(step);
      // The first push to an empty array would make room for 17.
      if (this.#untold.length === 0 && !this.#flushing) this.#untold = [tell];
      else this.#untold.push(tell);
    }
  }

  #tell(): void {
    const { onError } = this.#engine;
    const untold = this.#untold;
    let told = 0;
    try {
      do {
        while (told < untold.length) {
          try {
            untold[told++]!();
          } catch (error) {
            // The step stands, so its caller must not see this as the step's failure.
            onError(error);
          }
        }
        observersAreWaiting = running.steps > 0;
        if (!observersAreWaiting && mayWakeObservers()) wakeObservers(onError);
      } while (told < untold.length);
    } finally {
      // Should `onError` throw, the rest are told with the next step.
      if (told > 0) this.#untold = told === untold.length ? [] : untold.slice(told);
    }
  }
}
