// Token buckets. They go by the real time, whatever clock the rooms have.

export interface Rate {
  readonly perSecond: number;
  /** The most that can be saved up. */
  readonly burst: number;
}

export class Allowance {
  readonly #rate: Rate;
  #left: number;
  #filledAt = performance.now();

  constructor(rate: Rate) {
    this.#rate = rate;
    this.#left = rate.burst;
  }

  /** The seconds until there is something to spend: 0 if there is now. */
  get wait(): number {
    const { perSecond, burst } = this.#rate;
    if (burst === Infinity) return 0;
    const now = performance.now();
    this.#left = Math.min(this.#left + ((now - this.#filledAt) / 1000) * perSecond, burst);
    this.#filledAt = now;
    return this.#left >= 1 ? 0 : (1 - this.#left) / perSecond;
  }

  /** False if there is nothing left. */
  spend(): boolean {
    if (this.wait > 0) return false;
    this.#left--;
    return true;
  }
}

const MOST_KEYS = 50_000;

/**
 * An allowance for each key. Those that have not been used for longest are forgotten, which helps
 * only someone who has so many addresses that each could have started afresh anyway.
 */
export class Allowances {
  readonly #rate: Rate;
  readonly #generationSize: number;
  #recent = new Map<string, Allowance>();
  #older = new Map<string, Allowance>();

  constructor(rate: Rate, mostKeys = MOST_KEYS) {
    this.#rate = rate;
    this.#generationSize = mostKeys / 2;
  }

  of(key: string): Allowance {
    let allowance = this.#recent.get(key);
    if (allowance) return allowance;
    allowance = this.#older.get(key) ?? new Allowance(this.#rate);
    if (this.#recent.size >= this.#generationSize) {
      this.#older = this.#recent;
      this.#recent = new Map();
    }
    this.#recent.set(key, allowance);
    return allowance;
  }
}
