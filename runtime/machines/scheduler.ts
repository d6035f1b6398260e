// Waits for a world's committed timers, with one timeout of the clock, and fires each as a step.

import { LONGEST_TIMEOUT, type Clock } from '../clock.js';
import { Budget } from '../step/budget.js';
import type { Engine } from '../step/engine.js';
import type { Instance } from '../store/instance.js';
import type { RunningTimer } from './agenda.js';
import { Heap } from './heap.js';
import { byDeadline, cancelTimer, fireTimer, skipTimer } from './timers.js';

/** After this many overdue timers, other work gets a turn. */
const BATCH = 10_000;

interface Waiting {
  readonly instance: Instance;
  readonly timer: RunningTimer;
}

const soonestFirst = (a: Waiting, b: Waiting): number => byDeadline(a.timer, b.timer);

export class Scheduler {
  readonly #engine: Engine;
  readonly #running = new Map<Instance, readonly RunningTimer[]>();
  #count = 0;
  /** A cancelled timer stays here until it comes up, or until such timers are the majority. */
  #heap = new Heap(soonestFirst);
  #alarm: { readonly deadline: number; readonly handle: unknown } | null = null;
  #ringing = false;
  #stopped = false;
  /** Timers that start one another with no delay share an instant, and one budget. */
  #instant = { deadline: NaN, firstNewTimer: 0, budget: new Budget('steps') };

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  follow(instance: Instance, timers: readonly RunningTimer[]): void {
    const known = this.#running.get(instance) ?? [];
    for (const timer of timers) if (!known.includes(timer)) this.#heap.add({ instance, timer });
    this.#count += timers.length - known.length;
    if (timers.length > 0) this.#running.set(instance, timers);
    else this.#running.delete(instance);
    if (this.#heap.size > 2 * this.#count + 100) this.#sweep();
  }

  /** Sets the clock's timeout for the next deadline. */
  wind(): void {
    if (this.#ringing) return;
    const { clock } = this.#engine;
    const deadline = this.#next()?.timer.deadline;
    if (deadline === this.#alarm?.deadline) return;
    if (this.#alarm) clock.clearTimeout(this.#alarm.handle);
    this.#alarm = null;
    if (deadline === undefined) return;
    const wait = Math.min(Math.max(0, deadline - clock.now()), LONGEST_TIMEOUT);
    this.#alarm = { deadline, handle: clock.setTimeout(() => this.#ring(), wait) };
  }

  get nextDeadline(): number | null {
    return this.#next()?.timer.deadline ?? null;
  }

  /** Gives the world another clock, and waits by that. */
  useClock(clock: Clock): void {
    if (this.#alarm) this.#engine.clock.clearTimeout(this.#alarm.handle);
    this.#alarm = null;
    this.#engine.clock = clock;
    this.wind();
  }

  stop(): void {
    this.#stopped = true;
    this.wind();
  }

  #next(): Waiting | undefined {
    if (this.#stopped) return undefined;
    for (let next = this.#heap.least; next; next = this.#heap.least) {
      if (this.#running.get(next.instance)?.includes(next.timer)) return next;
      this.#heap.dropLeast();
    }
    return undefined;
  }

  #sweep(): void {
    const waiting = [...this.#running].flatMap(([instance, timers]) =>
      timers.map((timer) => ({ instance, timer })),
    );
    this.#heap = new Heap(soonestFirst, waiting);
  }

  #ring(): void {
    const engine = this.#engine;
    this.#alarm = null;
    // A simulated clock can be moved inside a step. The timers wait for that to end.
    if (engine.inStep) return queueMicrotask(() => this.#ring());
    this.#ringing = true;
    try {
      for (let fired = 0; fired < BATCH; fired++) {
        const next = this.#next();
        if (!next || next.timer.deadline > engine.clock.now()) break;
        this.#heap.dropLeast();
        engine.as(null, () => this.#fire(next));
      }
    } finally {
      this.#ringing = false;
      this.wind();
    }
  }

  /** The step's `now` is the deadline, so a late timer does what a punctual one would have. */
  #fire({ instance, timer }: Waiting): void {
    const engine = this.#engine;
    const fire = (): void => {
      this.#countIfImmediate(instance, timer);
      fireTimer(instance, timer);
    };
    const fallbacks = [() => skipTimer(instance, timer), () => cancelTimer(instance, timer)];
    for (const step of [fire, ...fallbacks]) {
      try {
        return engine.atomically(step, timer.deadline);
      } catch (error) {
        engine.onError(error);
      }
    }
  }

  #countIfImmediate(instance: Instance, { deadline, order, trigger }: RunningTimer): void {
    if (deadline !== this.#instant.deadline) {
      const firstNewTimer = this.#engine.nextTimer.value;
      this.#instant = { deadline, firstNewTimer, budget: new Budget('steps') };
    }
    const { firstNewTimer, budget } = this.#instant;
    if (order >= firstNewTimer) budget.spend(instance, trigger.rule.source);
  }
}
