// A map that stays quick when one key is added and deleted again and again, as attempts do. A large
// `Map` does not: it walks past every earlier deletion of a key until it is next resized.

const SPARE = 32;

export class Table<Key, Value extends object> {
  /** A deleted key stays, with no value, until such keys outnumber the rest. */
  #entries = new Map<Key, Value | undefined>();
  #size = 0;

  get(key: Key): Value | undefined {
    return this.#entries.get(key);
  }

  set(key: Key, value: Value): void {
    if (!this.#entries.get(key)) this.#size++;
    this.#entries.set(key, value);
  }

  delete(key: Key): void {
    if (!this.#entries.get(key)) return;
    this.#size--;
    this.#entries.set(key, undefined);
    if (this.#entries.size <= 2 * this.#size + SPARE) return;
    const kept = new Map<Key, Value>();
    for (const [known, value] of this.#entries) if (value) kept.set(known, value);
    this.#entries = kept;
  }
}
