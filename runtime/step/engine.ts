// The inside of a world: its state, and the step that makes each change whole.

import { systemClock, type Clock } from '../clock.js';
import type { Entity } from '../entity.js';
import { Activities } from '../machines/activities.js';
import { Queue, type Message } from '../machines/mailbox.js';
import { Scheduler } from '../machines/scheduler.js';
import type { TriggerWatcher } from '../machines/watches.js';
import type { Classes } from '../model/classes.js';
import type { Attribute } from '../model/members.js';
import { Extents } from '../store/extents.js';
import { Counter, Journal, type Entry } from '../store/journal.js';
import { Lookups } from '../store/lookups.js';
import { reading } from '../tracking/tracker.js';
import { Chance, unguessableSeed } from '../values/chance.js';
import { cannotChangeView, type Viewing } from '../view/viewing.js';
import type { World, WorldOptions } from '../world.js';
import { requireWritable, running } from './code.js';
import { Effects } from './effects.js';
import { History } from './history.js';
import { judgeInvariants, type Check } from './invariants.js';
import { resetMeter, spend, type StepLimit } from './meter.js';
import { settle } from './settle.js';
import { requireStack } from './stack.js';
import { judgeStructure } from './structure.js';
import type { Tap } from './taps.js';

const DEFAULT_HISTORY = 1000;

function call<Result>(work: () => Result): Result {
  return work();
}

export class Engine {
  readonly world: World;
  readonly classes: Classes;
  clock: Clock;
  readonly onError: (error: unknown) => void;
  readonly stepLimit: StepLimit | null;

  readonly journal = new Journal();
  readonly extents: Extents;
  readonly lookups = new Lookups();
  chance: Chance;
  readonly nextId = new Counter(1);
  /** Orders the timers that share a deadline. */
  readonly nextTimer = new Counter(1);
  readonly serials = new Map<Attribute, Counter>();

  taps: readonly Tap[] = [];
  readonly history: History;
  readonly effects = new Effects(this);
  readonly scheduler = new Scheduler(this);
  readonly activities = new Activities(this);

  /** What the next step must look at before it ends. */
  dirtyChecks: Check[] = [];
  dirtyWatches: TriggerWatcher[] = [];
  /** Events that model code has sent to queued machines in this step. */
  readonly queued = new Queue<Message>(this.journal);

  sender: Entity | null = null;
  /** Whose view is being worked out. */
  viewer: Entity | null = null;
  /** Set if the world holds only a view. */
  view: Viewing | null = null;
  inStep = false;
  /** Entities from this id on were created in the step under way. */
  firstNewId = 1;
  #depth = 0;
  #now: number | null = null;
  #outerEngine: Engine | null = null;

  constructor(world: World, classes: Classes, options: WorldOptions) {
    this.world = world;
    this.classes = classes;
    this.clock = options.clock ?? systemClock;
    this.onError = options.onError ?? ((error) => console.error(error));
    this.stepLimit = options.stepLimit ?? null;
    this.extents = new Extents(classes);
    this.chance = new Chance(this, String(options.seed ?? unguessableSeed()));
    this.history = new History(this, options.history ?? DEFAULT_HISTORY);
  }

  get now(): number {
    reading.watcher?.readVolatile('the time');
    if (!this.inStep) return Math.floor(this.clock.now());
    return (this.#now ??= Math.floor(this.clock.now()));
  }

  /**
   * Runs `work` whole or not at all: as a step of its own, or as a savepoint in the one under way.
   * A timer's step passes its deadline as `now`.
   */
  atomically<Result>(work: () => Result, now: number | null = null): Result {
    if (this.inStep) return this.change(call, work, null, null);
    this.#requireChangeable();
    return this.#step(call, work, null, null, now);
  }

  /** As `atomically`, for the busiest callers, which pass arguments so as to make no closure. */
  change<A, B, C, Result>(work: (a: A, b: B, c: C) => Result, a: A, b: B, c: C): Result {
    this.#requireChangeable();
    if (!this.inStep) return this.#step(work, a, b, c, null);
    if (running.source !== null) spend(this, running.source);
    const savepoint = this.journal.entries.length;
    this.#depth++;
    try {
      return work(a, b, c);
    } catch (error) {
      this.journal.rewind(savepoint);
      throw error;
    } finally {
      this.#depth--;
    }
  }

  /** Runs `work`, then takes back all that it did. */
  rehearse<Result>(work: () => Result): Result {
    if (this.view) throw cannotChangeView();
    requireWritable();
    // What would happen depends on more than the reads of one trial.
    reading.watcher?.readCell(this.effects.anyChange);
    const isOutermost = !this.inStep;
    const savepoint = this.journal.entries.length;
    const { watcher } = reading;
    if (isOutermost) this.#open(null);
    reading.watcher = null;
    try {
      return work();
    } finally {
      reading.watcher = watcher;
      this.#takeBack(savepoint, isOutermost);
    }
  }

  /** Fills an empty world, judging all of it. That is no step: nobody is told, and it stays. */
  load<Result>(fill: () => Result): Result {
    this.#open(null);
    this.firstNewId = 1;
    try {
      const result = fill();
      const objection = judgeStructure(this) ?? judgeInvariants(this) ?? settle(this);
      if (objection) throw objection.word();
      this.journal.close();
      return result;
    } finally {
      this.#close();
    }
  }

  /** Makes a recorded step's writes again, and judges them. No action runs, and nobody is told. */
  replay(write: () => void): Entry[] {
    this.#open(null);
    this.firstNewId = 1;
    try {
      write();
      const objection = judgeStructure(this) ?? judgeInvariants(this);
      if (objection) throw objection.word();
      return this.journal.close();
    } finally {
      this.#takeBack(0, true);
    }
  }

  as<Result>(sender: Entity | null, work: () => Result): Result {
    const outer = this.sender;
    this.sender = sender;
    try {
      return work();
    } finally {
      this.sender = outer;
    }
  }

  viewing<Result>(viewer: Entity | null, work: () => Result): Result {
    const outer = this.viewer;
    this.viewer = viewer;
    try {
      return this.as(null, work);
    } finally {
      this.viewer = outer;
    }
  }

  serial(attribute: Attribute): Counter {
    let counter = this.serials.get(attribute);
    if (!counter) this.serials.set(attribute, (counter = new Counter(1)));
    return counter;
  }

  #requireChangeable(): void {
    if (this.view !== null) throw cannotChangeView();
    requireWritable();
    requireStack(this.#depth);
  }

  #step<A, B, C, Result>(
    work: (a: A, b: B, c: C) => Result,
    a: A,
    b: B,
    c: C,
    now: number | null,
  ): Result {
    let result: Result;
    this.#open(now);
    this.#depth++;
    try {
      result = work(a, b, c);
      if (this.journal.entries.length > 0) this.#finish();
    } catch (error) {
      this.#abandon(error);
      throw error;
    } finally {
      this.#depth--;
    }
    this.#commit();
    return result;
  }

  #abandon(error: unknown): void {
    try {
      for (const tap of this.taps) tap.failed?.(error, this.journal.entries);
    } finally {
      this.#takeBack(0, true);
    }
  }

  #open(now: number | null): void {
    this.inStep = true;
    this.firstNewId = this.nextId.value;
    this.#now = now;
    this.#outerEngine = running.engine;
    running.engine = this;
    if (running.steps++ === 0 && running.source === null) resetMeter();
  }

  #close(): void {
    this.inStep = false;
    this.queued.reset();
    running.engine = this.#outerEngine;
    running.steps--;
    this.#outerEngine = null;
  }

  #finish(): void {
    this.effects.requireRest();
    const objection = settle(this);
    if (objection) throw objection.word();
    for (const tap of this.taps) tap.judge?.(this.journal.entries);
  }

  #takeBack(savepoint: number, isOutermost: boolean): void {
    try {
      this.journal.rewind(savepoint);
    } finally {
      if (isOutermost) this.#close();
    }
    if (isOutermost) this.effects.resume();
  }

  #commit(): void {
    this.#close();
    if (this.journal.entries.length === 0) return this.effects.resume();
    const entries = this.journal.close();
    this.history.record(entries);
    this.effects.publish('do', entries);
  }
}
