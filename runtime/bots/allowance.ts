// What is left of a search's budget. It also lets the thread's other work through.

import type { Budget, ChooseOptions } from './bot.js';

const DEFAULT: Budget = { milliseconds: 1000 };

/** The longest that a search holds its thread, in milliseconds. */
const SLICE = 10;

function isGiven({ nodes, milliseconds }: Budget): boolean {
  return nodes !== undefined || milliseconds !== undefined;
}

export function requirePositive(settings: Readonly<Record<string, unknown>>): void {
  for (const [name, value] of Object.entries(settings)) {
    if (value === undefined || (typeof value === 'number' && value > 0)) continue;
    const shown = typeof value === 'number' ? value : JSON.stringify(value);
    throw new RangeError(`A bot's ${name} must be a number above 0, not ${shown}`);
  }
}

/** Unlike a timeout, a message is neither delayed when nested nor throttled in a hidden tab. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

export class Allowance {
  readonly #signal: AbortSignal | undefined;
  readonly #deadline: number;
  #nodes: number;
  #now = performance.now();
  #sliceEnd = this.#now + SLICE;

  constructor(options: ChooseOptions, settings: Budget) {
    const { nodes, milliseconds } = [options, settings].find(isGiven) ?? DEFAULT;
    requirePositive({ nodes, milliseconds });
    this.#signal = options.signal;
    this.#nodes = nodes ?? Infinity;
    this.#deadline = this.#now + (milliseconds ?? Infinity);
  }

  get isSpent(): boolean {
    return this.#nodes <= 0 || this.#now >= this.#deadline;
  }

  /** Counts a node. It rejects once the search has been cancelled. */
  async spend(): Promise<void> {
    this.#nodes--;
    this.#now = performance.now();
    if (this.#now >= this.#sliceEnd) {
      await nextTask();
      this.#sliceEnd = performance.now() + SLICE;
    }
    this.#signal?.throwIfAborted();
  }
}
