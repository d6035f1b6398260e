// Stops model code that runs away, in a world that has a limit. Each lap of a loop, each call of
// model code and each change is one unit of work. The error comes from between two writes, so the
// step is taken back like any other that throws.

import type { SourcePlace } from '../refusal.js';
import type { Engine } from './engine.js';

/** For one step, or for one reading of a rule outside a step. */
export interface StepLimit {
  readonly work: number;
  /** For code whose every unit is slow. */
  readonly seconds: number;
  /** How many more bytes the heap could take. */
  readonly freeMemory?: () => number;
}

/** The units between two reviews. A prime, so that reviews fall on every part of a loop in turn. */
const STRIDE = 251;
/** A write stays in the journal, so a step may make fewer of those. */
const WORK_PER_WRITE = 50;
/** In milliseconds. A longer gap between reviews may be a pause of the whole process. */
const LONGEST_GAP = 1000;
const BETWEEN_WEIGHINGS = 5;
const MOST_BYTES = 2 ** 29;
/**
 * One fault may be met in every view, in every list of options, and by every move that a player
 * repeats. So a place that keeps running away gets only a share of the limit, until it has had a rest.
 */
const REPEATS = { free: 3, share: 0.01, rest: 10_000 };

/** Its message holds no value of the world. */
export class Runaway extends Error {
  override readonly name = 'Runaway';
}

/** What the code under way has used. Nearly all steps end before the first review, and have none. */
class Usage {
  runaway: Runaway | null = null;
  #work = 0;
  #milliseconds = 0;
  #reviewedAt = performance.now();
  #weighAt = BETWEEN_WEIGHINGS;
  #leastFree: number | undefined;

  /** What it has too much of, if anything. */
  excess(limit: StepLimit, share: number, writes: number): string | null {
    const now = performance.now();
    this.#work += STRIDE;
    this.#milliseconds += Math.min(now - this.#reviewedAt, LONGEST_GAP);
    this.#reviewedAt = now;
    const { work, seconds, freeMemory } = limit;
    if (this.#work > work * share) return `went on for more than ${work * share} laps and calls`;
    if (writes * WORK_PER_WRITE > work * share) return `made ${writes} writes in one step`;
    if (this.#milliseconds > seconds * share * 1000) return `ran for over ${seconds * share} s`;
    return freeMemory && this.#isHoarding(freeMemory) ? 'was filling the memory' : null;
  }

  #isHoarding(freeMemory: () => number): boolean {
    if (this.#milliseconds < this.#weighAt) return false;
    this.#weighAt = this.#milliseconds + BETWEEN_WEIGHINGS;
    const free = freeMemory();
    return free < (this.#leastFree ??= Math.max(free / 2, free - MOST_BYTES));
  }
}

const meter: { left: number; usage: Usage | null } = { left: STRIDE, usage: null };

/** For each place that has run away: how often without a rest, and when it last did. */
const strikes = new WeakMap<Engine, Map<SourcePlace, { count: number; at: number }>>();

function strikesOf(engine: Engine, source: SourcePlace): number {
  const known = strikes.get(engine)?.get(source);
  return known && performance.now() - known.at < REPEATS.rest ? known.count : 0;
}

function strike(engine: Engine, source: SourcePlace): void {
  if (!strikes.has(engine)) strikes.set(engine, new Map());
  strikes.get(engine)!.set(source, { count: strikesOf(engine, source) + 1, at: performance.now() });
}

function review(engine: Engine | null, source: SourcePlace): void {
  if (engine?.stepLimit) {
    const usage = (meter.usage ??= new Usage());
    if (usage.runaway) throw usage.runaway;
    const share = strikesOf(engine, source) < REPEATS.free ? 1 : REPEATS.share;
    const excess = usage.excess(engine.stepLimit, share, engine.journal.entries.length);
    if (excess !== null) {
      strike(engine, source);
      throw (usage.runaway = new Runaway(`The code at ${source} ${excess}, and was stopped`));
    }
  }
  meter.left = STRIDE;
}

/** Call it where neither a step nor model code is under way. */
export function resetMeter(): void {
  meter.left = STRIDE;
  meter.usage = null;
}

/** Once this has thrown, it throws until the step is over, so the model's `catch` is no way on. */
export function spend(engine: Engine | null, source: SourcePlace): void {
  if (--meter.left < 0) review(engine, source);
}

/** Call it when model code returns, which may have caught the error. */
export function requireNoRunaway(engine: Engine, source: SourcePlace): void {
  if (meter.left < 0) review(engine, source);
}

const MOST_RESUMPTIONS = 10_000;

/** How often each world's activities have gone on since the event loop last turned. */
const resumptions = new Map<Engine, number>();

/** Stops an activity that awaits only what is settled already, and so lets nothing else run. */
export function countResumption(engine: Engine, source: SourcePlace): void {
  if (!engine.stepLimit || engine.stepLimit.work === Infinity) return;
  if (resumptions.size === 0) setTimeout(() => resumptions.clear());
  const count = (resumptions.get(engine) ?? 0) + 1;
  resumptions.set(engine, count);
  if (count <= MOST_RESUMPTIONS) return;
  resumptions.delete(engine);
  throw new Runaway(`The activity at ${source} never really waits, and was stopped`);
}
