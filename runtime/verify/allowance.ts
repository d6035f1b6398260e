// Keeps a search within its steps, its time and its memory.

import type { AnyScenario } from './scenario.js';

const DEFAULT = { steps: 600_000, seconds: 40, megabytes: 512 };
/** Asking for the heap's size costs as much as several moves. */
const WEIGH_EVERY = 512;
const WEIGH_EVERY_MS = 20;
const TELL_EVERY_MS = 200;
/** What may be spent beyond the time on making a finding's run short. */
const GRACE = { share: 0.25, seconds: 1 };

interface Host {
  readonly process?: { memoryUsage?(): { readonly heapUsed: number } };
}

function heapMegabytes(): number {
  return ((globalThis as Host).process?.memoryUsage?.().heapUsed ?? 0) / 2 ** 20;
}

export class Allowance {
  steps = 0;
  readonly #most: typeof DEFAULT;
  readonly #began = performance.now();
  readonly #heapAtStart = heapMegabytes();
  readonly #tell: () => void;
  #told = 0;
  #weighed = { steps: 0, elapsed: 0, isFull: false };
  #elapsed = 0;

  constructor({ steps, seconds, megabytes }: AnyScenario, tell: () => void) {
    const isGiven = steps !== undefined || seconds !== undefined;
    this.#most = {
      steps: steps ?? (isGiven ? Infinity : DEFAULT.steps),
      seconds: seconds ?? (isGiven ? Infinity : DEFAULT.seconds),
      megabytes: megabytes ?? DEFAULT.megabytes,
    };
    this.#tell = tell;
  }

  /** How much of the steps or of the time is used, whichever is more. */
  get share(): number {
    return Math.max(this.steps / this.#most.steps, this.#elapsed / 1000 / this.#most.seconds);
  }

  get isOverdue(): boolean {
    return this.#elapsed / 1000 > this.#most.seconds * (1 + GRACE.share) + GRACE.seconds;
  }

  /** About how many more steps there will be. */
  get left(): number {
    return this.share > 0 ? (this.steps * (1 - this.share)) / this.share : Infinity;
  }

  /** The budget that runs out first, in words. */
  get tightest(): string {
    const { steps, seconds } = this.#most;
    const isSteps = this.steps / steps >= this.share;
    return isSteps ? `${steps.toLocaleString('en')} steps` : `${seconds} seconds`;
  }

  get memory(): string {
    return `${this.#most.megabytes} MB`;
  }

  spend(steps = 1): void {
    this.steps += steps;
    this.#elapsed = performance.now() - this.#began;
    if (this.#elapsed < this.#told + TELL_EVERY_MS) return;
    this.#told = this.#elapsed;
    this.#tell();
  }

  /** For whoever keeps positions. Garbage counts too, so it errs on the safe side. */
  isHeapFull(): boolean {
    const [steps, elapsed, last] = [this.steps, this.#elapsed, this.#weighed];
    if (steps >= last.steps + WEIGH_EVERY || elapsed >= last.elapsed + WEIGH_EVERY_MS) {
      const isFull = heapMegabytes() - this.#heapAtStart > this.#most.megabytes;
      this.#weighed = { steps, elapsed, isFull };
    }
    return this.#weighed.isFull;
  }
}
