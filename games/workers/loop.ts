// Asks for animation frames while there is something to do, and for none otherwise.

/** A window is one. */
export interface Frames {
  requestAnimationFrame(callback: (time: number) => void): number;
  cancelAnimationFrame(handle: number): void;
}

export class Loop {
  readonly #work: (elapsed: number) => boolean;
  #frames: Frames | null = null;
  #request: number | null = null;
  /** The time of the last frame, unless the loop has rested since. */
  #last: number | null = null;

  /** `work` gets the milliseconds since the last frame, and tells whether it needs another. */
  constructor(work: (elapsed: number) => boolean) {
    this.#work = work;
  }

  start(frames: Frames): void {
    this.stop();
    this.#frames = frames;
    this.wake();
  }

  stop(): void {
    if (this.#request !== null) this.#frames?.cancelAnimationFrame(this.#request);
    this.#frames = this.#request = this.#last = null;
  }

  /** Asks for a frame, unless the loop is stopped. */
  readonly wake = (): void => {
    this.#request ??= this.#frames?.requestAnimationFrame(this.#frame) ?? null;
  };

  readonly #frame = (time: number): void => {
    const elapsed = time - (this.#last ?? time);
    this.#request = this.#last = null;
    if (!this.#work(elapsed) || !this.#frames) return;
    this.#last = time;
    this.wake();
  };
}
