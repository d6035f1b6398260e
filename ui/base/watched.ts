// A part of a template that watches what it reads, and is redrawn without the rest.

import { noChange } from 'lit';
import { AsyncDirective, directive } from 'lit/async-directive.js';
import { observe } from 'ruleloom/runtime';

class Watched extends AsyncDirective {
  readonly #observer = observe(() => this.#schedule());
  #inputs: readonly unknown[] | null = null;
  #draw: () => unknown = () => null;
  #isStale = false;

  render(inputs: readonly unknown[], draw: () => unknown): unknown {
    const isSame = this.#inputs?.every((input, index) => Object.is(input, inputs[index]));
    this.#inputs = inputs;
    this.#draw = draw;
    return isSame && !this.#isStale ? noChange : this.#run();
  }

  protected override disconnected(): void {
    this.#observer.stop();
  }

  protected override reconnected(): void {
    this.#schedule();
  }

  #run(): unknown {
    this.#isStale = false;
    try {
      return this.#observer.track(this.#draw);
    } finally {
      if (!this.isConnected) this.#observer.stop();
    }
  }

  #schedule(): void {
    this.#isStale = true;
    queueMicrotask(() => this.#isStale && this.isConnected && this.setValue(this.#run()));
  }
}

/** Calls `draw` again only when one of `inputs`, or a value that it read from a world, changes. */
export const watched = directive(Watched);
