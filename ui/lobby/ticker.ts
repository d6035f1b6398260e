// Redraws an element each time the seconds to a deadline change.

import type { ReactiveController, ReactiveElement } from 'lit';

const SECOND = 1000;
const SHORTEST_WAIT = 50;

export class Ticker implements ReactiveController {
  readonly #host: ReactiveElement;
  #stop: (() => void) | null = null;

  constructor(host: ReactiveElement) {
    (this.#host = host).addController(this);
  }

  hostDisconnected(): void {
    this.#stop?.();
  }

  /** The whole seconds in `left` milliseconds. Call it in each drawing that shows them. */
  seconds(left: number): number {
    const host = this.#host;
    const view = host.ownerDocument.defaultView;
    this.#stop?.();
    if (view && host.isConnected && left > 0) {
      const wait = Math.max(left % SECOND, SHORTEST_WAIT);
      const handle = view.setTimeout(() => host.requestUpdate(), wait);
      this.#stop = () => view.clearTimeout(handle);
    }
    return Math.max(Math.ceil(left / SECOND), 0);
  }
}
