// Keeps the screen on, in browsers that allow it.

import type { ReactiveController, ReactiveElement } from 'lit';

export class WakeLock implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #isWanted: () => boolean;
  #held: Promise<WakeLockSentinel | null> | null = null;

  constructor(host: ReactiveElement, isWanted: () => boolean) {
    this.#isWanted = isWanted;
    (this.#host = host).addController(this);
  }

  hostConnected(): void {
    this.#host.ownerDocument.addEventListener('visibilitychange', this.#settle);
  }

  hostDisconnected(): void {
    this.#host.ownerDocument.removeEventListener('visibilitychange', this.#settle);
    this.#settle();
  }

  hostUpdated(): void {
    this.#settle();
  }

  /** A hidden page loses its lock, so it asks again each time it is shown. */
  readonly #settle = (): void => {
    const { isConnected, ownerDocument } = this.#host;
    if (isConnected && !ownerDocument.hidden && this.#isWanted()) {
      // A page without HTTPS has no `wakeLock`, and a phone that saves power refuses.
      const { wakeLock }: Partial<Navigator> = ownerDocument.defaultView?.navigator ?? {};
      this.#held ??= wakeLock?.request('screen').catch(() => null) ?? null;
    } else {
      void this.#held?.then((sentinel) => sentinel?.release());
      this.#held = null;
    }
  };
}
