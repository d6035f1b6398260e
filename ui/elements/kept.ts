// A costly value that an element keeps from one drawing to the next.

import type { ReactiveController, ReactiveElement } from 'lit';
import { observe, type Observer } from 'ruleloom/runtime';
import { isSame } from '../../runtime/values/plain.js';

export class Kept<Value> implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #observer: Observer;
  #latest: { readonly inputs: readonly unknown[]; readonly value: Value } | null = null;

  constructor(host: ReactiveElement) {
    this.#host = host;
    this.#observer = observe(() => {
      this.#latest = null;
      host.requestUpdate();
    });
    host.addController(this);
  }

  /** Computes it again only if one of `inputs`, or a value that it read from a world, has changed. */
  get(inputs: readonly unknown[], compute: () => Value): Value {
    if (this.#latest && isSame(inputs, this.#latest.inputs)) return this.#latest.value;
    this.#latest = null;
    try {
      return (this.#latest = { inputs, value: this.#observer.track(compute) }).value;
    } finally {
      if (!this.#host.isConnected) this.hostDisconnected();
    }
  }

  hostDisconnected(): void {
    this.#observer.stop();
    this.#latest = null;
  }
}
