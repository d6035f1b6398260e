// Follows something that may change 60 times a second, at a pace that a reader can follow.

import type { ReactiveController, ReactiveElement } from 'lit';
import { windowOf } from './answer.js';

/** The wait doubles while changes keep coming, which leaves a busy page most of its time. */
const SHORTEST_WAIT = 60;
const LONGEST_WAIT = 250;

interface Source {
  subscribe(listener: () => void): () => void;
}

export class Pace implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #changed: () => void;
  #source: Source | null = null;
  #unsubscribe: (() => void) | null = null;
  #timer: number | null = null;
  #isOwed = false;

  /** `changed` is called at once for a first change, and at intervals for those that follow. */
  constructor(host: ReactiveElement, changed: () => void) {
    this.#host = host;
    this.#changed = changed;
    host.addController(this);
  }

  /** Call it on each update. */
  follow(source: Source): void {
    if (source === this.#source || !this.#host.isConnected) return;
    this.hostDisconnected();
    this.#source = source;
    this.#unsubscribe = source.subscribe(() => this.#note());
  }

  hostConnected(): void {
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    this.#unsubscribe?.();
    if (this.#timer !== null) windowOf(this.#host).clearTimeout(this.#timer);
    this.#source = this.#unsubscribe = this.#timer = null;
  }

  #note(wait = SHORTEST_WAIT): void {
    this.#isOwed = this.#timer !== null;
    if (this.#isOwed) return;
    this.#timer = windowOf(this.#host).setTimeout(() => {
      this.#timer = null;
      if (this.#isOwed) this.#note(Math.min(2 * wait, LONGEST_WAIT));
    }, wait);
    this.#changed();
  }
}
