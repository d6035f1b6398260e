// Remembers the results of a pure function from one run to the next, and no longer.

export class Memo<Value extends object | string> {
  #earlier = new Map<string, Value>();
  #current = new Map<string, Value>();

  get size(): number {
    return this.#earlier.size + this.#current.size;
  }

  /** `key` must hold all that `compute` depends on. */
  get(key: string, compute: () => Value): Value {
    const value = this.#current.get(key) ?? this.#earlier.get(key) ?? compute();
    this.#current.set(key, value);
    return value;
  }

  /** Ends a run, and forgets whatever it did not ask for. */
  sweep(): void {
    this.#earlier = this.#current;
    this.#current = new Map();
  }
}
