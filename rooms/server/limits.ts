// How much a server takes.

export interface Limits {
  /** The size of a socket's message, or of a request's body. */
  readonly messageBytes: number;
  /** In characters. */
  readonly nameLength: number;
  /** From one connection. It may save up four seconds' worth. */
  readonly messagesPerSecond: number;
  readonly playersPerRoom: number;
  readonly rooms: number;
  /** How many computer players of one game think at once. */
  readonly computersThinking?: number;
  /** How long one of them may take. */
  readonly thinkingSeconds?: number;
}

export const DEFAULT_LIMITS: Required<Limits> = {
  messageBytes: 256 * 1024,
  nameLength: 64,
  messagesPerSecond: 500,
  playersPerRoom: 200,
  rooms: 10_000,
  computersThinking: 4,
  thinkingSeconds: 30,
};

const SECONDS_SAVED = 4;

/** A token bucket. */
export class Allowance {
  readonly #perSecond: number;
  #left: number;
  #filledAt = performance.now();

  constructor(perSecond: number) {
    this.#perSecond = perSecond;
    this.#left = perSecond * SECONDS_SAVED;
  }

  /** False if there is nothing left. */
  spend(): boolean {
    const now = performance.now();
    const earned = ((now - this.#filledAt) / 1000) * this.#perSecond;
    this.#left = Math.min(this.#left + earned, this.#perSecond * SECONDS_SAVED);
    this.#filledAt = now;
    if (this.#left < 1) return false;
    this.#left--;
    return true;
  }
}
