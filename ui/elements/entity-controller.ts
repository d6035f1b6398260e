// Redraws an element when something that it read from a world has changed.

import type { ReactiveController, ReactiveElement } from 'lit';
import { observe, type Observer } from 'ruleloom/runtime';

/**
 * A controller's own hooks come too late for `willUpdate`, and `hostUpdated` is skipped when
 * `render` throws. So these methods are wrapped instead. Each has an observer to itself, since an
 * update that `shouldUpdate` declines leaves the last drawing, and what that read, in place.
 */
const PHASES = ['shouldUpdate', 'willUpdate', 'update'] as const;

/**
 * Binds an element to whatever entities, machines and worlds it reads while it updates.
 *
 * ```ts
 * class BookTitle extends LitElement {
 *   readonly entities = new EntityController(this);
 * }
 * ```
 */
export class EntityController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #observers: readonly Observer[];

  constructor(host: ReactiveElement) {
    this.#host = host;
    this.#observers = PHASES.map((phase) => this.#observe(phase));
    host.addController(this);
  }

  hostConnected(): void {
    // It has watched nothing while it was away.
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    for (const observer of this.#observers) observer.stop();
  }

  #observe(phase: (typeof PHASES)[number]): Observer {
    const host = this.#host;
    const observer = observe(() => host.requestUpdate());
    const method = Reflect.get(host, phase) as (changed: unknown) => unknown;
    Reflect.set(host, phase, (changed: unknown) => {
      try {
        return observer.track(() => method.call(host, changed));
      } finally {
        // Lit also updates an element that has been removed.
        if (!host.isConnected) observer.stop();
      }
    });
    return observer;
  }
}
