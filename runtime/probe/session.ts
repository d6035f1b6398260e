// One world under inspection: its timeline, and a clock that goes where the timeline does.

import type { Clock } from '../clock.js';
import type { Engine } from '../step/engine.js';
import { addTap } from '../step/taps.js';
import { describe } from '../values/types.js';
import { engineOf, type World } from '../world.js';
import type { ClockCommand } from './probe.js';
import { MOST_TIMEOUTS, SteeredClock } from './steered-clock.js';
import { Timeline } from './timeline.js';

/** The last millisecond that a `Date` can hold. */
export const END_OF_TIME = 8.64e15;

export class Session {
  readonly world: World;
  readonly engine: Engine;
  readonly clock: SteeredClock;
  readonly timeline: Timeline;
  /** Unique even among processes, since a page may outlive the one that it talks to. */
  readonly edition = `${Date.now().toString(36)}-${Math.random().toString(36).slice(2)}`;
  readonly #ownClock: Clock;
  readonly #untap: () => void;
  /** The clock as it was when the world left its last moment. */
  #present: { readonly now: number; readonly paused: boolean } | null = null;

  /** Unless the world was made with a steered `clock`, it is given one that follows its own. */
  constructor(world: World, onChange: () => void, clock?: SteeredClock) {
    this.world = world;
    this.engine = engineOf(world);
    this.#ownClock = this.engine.clock;
    this.clock = clock ?? new SteeredClock(this.#ownClock);
    this.engine.scheduler.useClock(this.clock);
    this.timeline = new Timeline(this.engine, (hasBranched) => {
      if (hasBranched) this.#settleHere();
      onChange();
    });
    this.#untap = addTap(this.engine, { updating: () => this.travel(this.timeline.last) });
  }

  /** The time of the last moment's world, wherever this one is. */
  get presentTime(): number {
    return Math.floor(this.#present?.now ?? this.clock.now());
  }

  travel(number: number): void {
    const { clock, timeline } = this;
    const { first, last, cursor } = timeline;
    if (!Number.isInteger(number) || number < first || number > last) {
      throw new RangeError(
        `There is no moment ${describe(number)}: they go from ${first} to ${last}`,
      );
    }
    if (number === cursor) return;
    const present = (this.#present ??= { now: clock.now(), paused: clock.paused });
    clock.pause(number === last ? present.now : timeline.timeAt(number));
    if (number === last) this.#present = null;
    // The world's timeout was set by the time that has just been left.
    this.engine.scheduler.useClock(clock);
    timeline.travel(number);
    if (number === last && !present.paused) clock.resume();
  }

  steer(command: ClockCommand): void {
    const { clock } = this;
    if (this.engine.view)
      throw new Error("A view's time is its room's, and cannot be changed here");
    if (command.kind === 'pause') return clock.pause();
    if (command.kind === 'resume') return clock.resume();
    const time =
      command.kind === 'advance'
        ? clock.now() + command.milliseconds
        : this.engine.scheduler.nextDeadline;
    if (time === null) throw new Error('No timer is running');
    if (command.kind === 'advance' && !(command.milliseconds >= 0 && time <= END_OF_TIME)) {
      throw new RangeError(`The clock cannot advance by ${describe(command.milliseconds)} ms`);
    }
    this.#advanceTo(time);
  }

  #advanceTo(time: number): void {
    const { clock } = this;
    const { paused } = clock;
    clock.pause();
    try {
      // A timeout that was set while the time ran may be a tick later than its deadline.
      this.engine.scheduler.useClock(clock);
      if (clock.advanceTo(time)) return;
      throw new Error(`The clock stopped short, after timers had fired ${MOST_TIMEOUTS} times`);
    } finally {
      if (!paused) clock.resume();
    }
  }

  /** Leaves the world at its last moment, and running. It keeps any time that it has gained. */
  end(): void {
    this.travel(this.timeline.last);
    this.timeline.stop();
    this.#untap();
    if (this.clock.catchUp() && this.engine.clock === this.clock) {
      this.engine.scheduler.useClock(this.#ownClock);
    }
  }

  /** A step made in the past makes that the present. */
  #settleHere(): void {
    const wasRunning = this.#present?.paused === false;
    this.#present = null;
    // Not at once: the step may be a timer's, in the middle of an advance.
    if (wasRunning) queueMicrotask(() => this.#present ?? this.clock.resume());
  }
}
