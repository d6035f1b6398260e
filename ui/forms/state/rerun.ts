// Asks a desk again and again, one question at a time, so that no answer overtakes another.

export class Rerun {
  readonly #task: () => Promise<void>;
  #running: Promise<void> | null = null;
  #isWanted = false;

  /** `task` must not reject. */
  constructor(task: () => Promise<void>) {
    this.#task = task;
  }

  /** Resolves once a run that began after this call has ended. Calls in a burst share one. */
  request(): Promise<void> {
    this.#isWanted = true;
    return (this.#running ??= this.#run());
  }

  async #run(): Promise<void> {
    await Promise.resolve();
    while (this.#isWanted) {
      this.#isWanted = false;
      await this.#task();
    }
    this.#running = null;
  }
}
