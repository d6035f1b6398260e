// The server's time, as near as a client can tell. The client's own clock may be hours out.

export class ServerTime {
  #offset = 0;

  now(): number {
    return Math.floor(performance.now() + this.#offset);
  }

  /** Starts afresh, since `performance.now()` may have stood still while the device slept. */
  set(stamp: number): void {
    this.#offset = stamp - performance.now();
  }

  /** A message is always late, so the one that was least late tells most. */
  refine(stamp: number): void {
    this.#offset = Math.max(this.#offset, stamp - performance.now());
  }
}
