// Lets only so many rooms begin a turn in one lap of the event loop. Node accepts one connection a
// lap (libuv does since 1.45), so a server that took every waiting move first would let hardly
// anybody in while it was busy.

/** At half a millisecond for a move, about sixty connections a second still get in. */
export const TURNS_PER_LAP = 32;

export class Rota {
  /** A room has one turn under way at most, so a talkative room cannot crowd the others out. */
  readonly #waiting: (() => void)[] = [];
  #begun = 0;

  /** Resolves once a turn may begin. */
  wait(): Promise<void> {
    if (this.#begun === TURNS_PER_LAP) return new Promise((begin) => this.#waiting.push(begin));
    this.#count();
    return Promise.resolve();
  }

  #count(): void {
    if (this.#begun++ === 0) setImmediate(() => this.#nextLap());
  }

  #nextLap(): void {
    this.#begun = 0;
    for (const begin of this.#waiting.splice(0, TURNS_PER_LAP)) {
      this.#count();
      begin();
    }
  }
}
