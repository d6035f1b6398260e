// One world, which goes to any position that a search has found by undoing and redoing journals.

import { Refusal, type Clock, type World } from '../index.js';
import {
  addTap,
  agendaOf,
  Budget,
  byDeadline,
  engineOf,
  Existence,
  Firing,
  fireTimer,
  hasBy,
  messageOf,
  problemOf,
  running,
  settle,
  takeNow,
  Transient,
  undo,
  type Args,
  type Engine,
  type Entry,
  type Instance,
  type ModelEvent,
  type RunningTimer,
} from '../workings.js';
import { SteeredChance, type Draw } from './chance.js';
import type { Dice } from './digest.js';
import { failureOf, STEP_LIMIT, type Failure } from './failure.js';
import { isRoom, Room, seatsAfter, type Seat } from './room.js';
import { makeRoot } from './root.js';
import { ScenarioError, type AnyScenario, type Generated } from './scenario.js';

const START_TIME = Date.UTC(2030, 0, 1);
/** A reason is code too, and may throw. Wording one is slow, so only this many for each event are. */
const REASONS_WORDED = 50;

export interface Sending {
  readonly kind: 'send';
  readonly instance: Instance;
  readonly event: ModelEvent;
  readonly args: Args;
  readonly sender: Instance | null;
  /** The milliseconds that pass first, which stop short of the next timer. */
  readonly delay?: number;
}

/** A timer's move lets time pass until the next one fires. */
export type Move = Sending | { readonly kind: 'timer' };

/** Where one run of moves leads. Many spots may be the same position. */
export interface Spot {
  readonly parent: Spot | null;
  readonly move: Move | null;
  readonly draws: readonly Draw[];
  /** For the start, those of the whole set-up. */
  readonly entries: readonly Entry[];
  readonly depth: number;
  readonly now: number;
  readonly seats: readonly Seat[];
}

export class Stage {
  readonly generated: Generated;
  readonly scenario: AnyScenario;
  readonly world: World;
  readonly engine: Engine;
  readonly chance: SteeredChance;
  readonly root: unknown;
  readonly room: Room | null;
  readonly start: Spot;
  readonly hasSetUpDrawn: boolean;
  /** Which of its step's creations an entity was. That tells apart the cells of a new board. */
  readonly births = new WeakMap<Instance, number>();
  /** The errors that had no caller. */
  readonly strays: unknown[] = [];
  /** Why it may matter when a move is made, in words. */
  readonly timings = new Set<string>();
  /** How often code has read the time, or a move's timer has raced with another. */
  timesMinded = 0;
  here: Spot;
  now = START_TIME;
  readonly #worded = new Map<ModelEvent, number>();

  constructor(generated: Generated, scenario: AnyScenario) {
    const clock: Clock = {
      now: () => this.now,
      setTimeout: () => null,
      clearTimeout: () => {},
    };
    const onError = (error: unknown): void => void this.strays.push(error);
    const seed = scenario.seed ?? 1;
    this.generated = generated;
    this.scenario = scenario;
    this.world = generated.model.createWorld({
      seed,
      clock,
      history: 0,
      onError,
      stepLimit: STEP_LIMIT,
    });
    const engine = (this.engine = engineOf(this.world));
    // Timers are moves here, and activities wait for the outside, so neither may run by itself.
    this.world.dispose();

    let seats: readonly Seat[] = [];
    const steps: (readonly Entry[])[] = [];
    const untap = addTap(engine, {
      committed: (_kind, entries) => {
        seats = seatsAfter(seats, entries);
        steps.push(entries);
      },
    });
    this.root = this.#setUp();
    untap();
    // The runtime's own timers ask the engine, so only the model's code comes this way.
    Object.defineProperty(this.world, 'now', { get: () => this.#tellTime() });

    const drawn = engine.chance.draws.value;
    this.hasSetUpDrawn = drawn > 0;
    engine.chance = this.chance = new SteeredChance(engine, engine.chance.seed);
    this.chance.draws.value = drawn;
    const room = engine.extents.everything().find(isRoom);
    this.room = room ? new Room(room, scenario.players, seats.length) : null;
    const origin = { parent: null, move: null, draws: [], depth: 0 };
    this.here = this.start = { ...origin, entries: steps.flat(), now: this.now, seats };
  }

  goTo(target: Spot): void {
    const ahead: Spot[] = [];
    let from = this.here;
    for (let to = target; from !== to;) {
      if (to.depth > from.depth) {
        ahead.push(to);
        to = to.parent!;
      } else {
        for (let index = from.entries.length - 1; index >= 0; index--) undo(from.entries[index]!);
        from = from.parent!;
      }
    }
    for (const { entries } of ahead.reverse()) for (const entry of entries) entry.redo();
    this.here = target;
    this.now = target.now;
  }

  nextTimer(): { readonly instance: Instance; readonly timer: RunningTimer } | null {
    let next = null;
    for (const instance of this.engine.extents.everything()) {
      for (const timer of agendaOf(instance).timers) {
        if (!next || byDeadline(timer, next.timer) < 0) next = { instance, timer };
      }
    }
    return next;
  }

  /** Within a step. */
  fireNextTimer(): boolean {
    const next = this.nextTimer();
    if (!next) return false;
    this.now = Math.max(this.now, next.timer.deadline);
    fireTimer(next.instance, next.timer);
    return true;
  }

  /** Has `fire` fire each timer that is due at once, and throws where a running world would. */
  ringOut(fire: () => boolean): void {
    const budget = new Budget('steps');
    for (let next = this.nextTimer(); next?.timer.deadline === this.now; next = this.nextTimer()) {
      budget.spend(next.instance, next.timer.trigger.rule.source);
      if (!fire()) return;
    }
  }

  /** Where a move leads from a spot, or null if it is refused. The world stays at that spot. */
  try(from: Spot, move: Move, script: readonly Draw[], dice?: Dice): Spot | Failure | null {
    this.goTo(from);
    this.chance.steer(script, dice);
    if (move.kind === 'timer') return this.rehearse(move, () => this.fireNextTimer());
    if (!this.wait(move)) return null;
    const sender = move.sender?.entity ?? null;
    return this.engine.as(sender, () => this.rehearse(move, () => this.#take(move)));
  }

  /** Lets a move's delay pass, unless a timer would fire first. */
  wait({ delay }: Sending): boolean {
    if (!delay) return true;
    if (this.now + delay >= (this.nextTimer()?.timer.deadline ?? Infinity)) return false;
    this.now += delay;
    return true;
  }

  /** As `try`, for any work, which tells whether it was done. */
  rehearse(move: Move | null, work: () => boolean): Spot | Failure | null {
    const { engine, here } = this;
    const firstOrder = engine.nextTimer.value;
    return engine.rehearse(() => {
      try {
        if (!work()) return null;
        const objection = settle(engine);
        if (!objection && move?.kind === 'send') this.#noteRace(firstOrder);
        if (!objection) return this.#spotAfter(move);
        if (move?.kind === 'timer') throw objection.word();
        if (move) this.#sound(move.event, objection);
        return null;
      } catch (error) {
        return error instanceof Refusal && move?.kind !== 'timer' ? null : failureOf(error);
      } finally {
        this.now = here.now;
      }
    });
  }

  #tellTime(): number {
    if (running.source !== null) this.#mindTime(`the code at ${running.source} reads the time`);
    return this.engine.now;
  }

  /** Had the move been made later, a timer that it starts might fire after an older one. */
  #noteRace(firstOrder: number): void {
    const { nextTimer, extents } = this.engine;
    if (nextTimer.value === firstOrder) return;
    const timers = extents.everything().flatMap((instance) => agendaOf(instance).timers);
    const started = timers.find(({ order }) => order >= firstOrder);
    if (!started || !timers.some(({ order }) => order < firstOrder)) return;
    this.#mindTime(`the timer at ${started.trigger.rule.source} can start while another runs`);
  }

  #mindTime(reason: string): void {
    this.timesMinded++;
    this.timings.add(reason);
  }

  #take({ instance, event, args, sender }: Sending): boolean {
    const objection = takeNow(instance, event, args);
    if (objection) this.#sound(event, objection);
    if (objection || !this.room || !sender) return !objection;
    const firing = this.engine.journal.entries.find((entry) => entry instanceof Firing);
    return firing?.plans.some((plan) => plan?.taken.some(hasBy)) ?? false;
  }

  #sound(event: ModelEvent, objection: { word(): Refusal }): void {
    const count = this.#worded.get(event) ?? 0;
    if (count >= REASONS_WORDED) return;
    objection.word();
    this.#worded.set(event, count + 1);
  }

  #spotAfter(move: Move | null): Spot {
    const { here, now } = this;
    const entries = this.engine.journal.entries.filter((entry) => !(entry instanceof Transient));
    let born = 0;
    for (const entry of entries) {
      if (entry instanceof Existence && entry.created) this.births.set(entry.instance, born++);
    }
    const seats = this.room ? seatsAfter(here.seats, entries) : here.seats;
    const draws = this.chance.drawn;
    return { parent: here, move, draws, entries, depth: here.depth + 1, now, seats };
  }

  #setUp(): unknown {
    const { scenario, world, generated } = this;
    let root: unknown;
    try {
      root = scenario.setUp ? scenario.setUp(world, generated) : makeRoot(world, scenario.root!);
    } catch (error) {
      if (error instanceof ScenarioError) throw error;
      const { source } = problemOf(error);
      const reason = `${messageOf(error)}${source ? ` (${source})` : ''}`;
      throw new ScenarioError(`The set-up failed: ${reason}`, { cause: error });
    }
    if (root instanceof Promise) throw new ScenarioError("A scenario's setUp cannot be async.");
    return root;
  }
}
