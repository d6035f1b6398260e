// Tells an element of each step of a world, for as long as the element is in the page.

import type { LitElement, ReactiveController } from 'lit';
import type { Step, World } from 'ruleloom/runtime';

export class Following implements ReactiveController {
  readonly #host: LitElement;
  readonly #listener: (step: Step) => void;
  #world: World | undefined;
  #unsubscribe: (() => void) | undefined;

  constructor(host: LitElement, world: World | undefined, listener: (step: Step) => void) {
    this.#host = host;
    this.#world = world;
    this.#listener = listener;
    host.addController(this);
  }

  /** Follows another world in the place of the last, or none. */
  turnTo(world: World | undefined): void {
    this.#world = world;
    if (this.#host.isConnected) this.hostConnected();
  }

  hostConnected(): void {
    this.#unsubscribe?.();
    this.#unsubscribe = this.#world?.subscribe((step) => {
      this.#listener(step);
      this.#host.requestUpdate();
    });
  }

  hostDisconnected(): void {
    this.#unsubscribe?.();
  }
}
