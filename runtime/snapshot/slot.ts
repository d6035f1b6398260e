// One key of a storage such as `localStorage`, which others may write too.

/** Either method may throw, as a browser's do when storage is blocked or full. */
export interface TextStorage {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
}

export class Slot {
  readonly key: string;
  readonly #storage: TextStorage;
  /** The text that was last read or written here. */
  #known: string | null = null;
  /** Texts that must be safe under spare keys before anything is written. */
  #precious: string[] = [];

  constructor(storage: TextStorage, key: string) {
    this.#storage = storage;
    this.key = key;
  }

  /** Throws if storage cannot be read. */
  read(): string | null {
    return this.#storage.getItem(this.key);
  }

  /** Whether it holds anything but what was last acknowledged or written here. */
  get hasChanged(): boolean {
    try {
      return this.read() !== this.#known;
    } catch {
      return true;
    }
  }

  /** What someone else has stored since; null if nothing, or if storage cannot be read. */
  news(): string | null {
    try {
      const text = this.read();
      return text === this.#known ? null : text;
    } catch {
      return null;
    }
  }

  /** Notes that a text has been read, so that it is no longer news. */
  acknowledge(text: string | null): void {
    this.#known = text;
  }

  /** Has the next `write` copy a text to a spare key first. */
  preserve(text: string): void {
    if (!this.#precious.includes(text)) this.#precious.push(text);
  }

  /** Tells whether it could. A null only makes the copies. */
  write(text: string | null): boolean {
    try {
      for (const old of this.#precious) this.#keep(old);
      this.#precious = [];
      if (text === null) return true;
      // What cannot be read must not be overwritten.
      this.read();
      this.#storage.setItem(this.key, text);
    } catch {
      return false;
    }
    this.#known = text;
    return true;
  }

  #keep(text: string): void {
    for (let number = 1; ; number++) {
      const key = `${this.key}.kept-${number}`;
      if ((this.#storage.getItem(key) ?? text) === text) return this.#storage.setItem(key, text);
    }
  }
}
