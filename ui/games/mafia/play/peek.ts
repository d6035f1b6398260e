// Which secret a player has uncovered. It is covered again after a few seconds, and when the page is
// put away.

import type { ReactiveController, ReactiveElement } from 'lit';

/** For how many milliseconds each is shown. A `choice` is the mark on whoever was just tapped. */
const SECRETS = { role: 6000, whisper: 6000, everything: 12_000, choice: 1200 };

export type Secret = keyof typeof SECRETS;

export class Peek implements ReactiveController {
  readonly #host: ReactiveElement;
  #shown: Secret | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(host: ReactiveElement) {
    (this.#host = host).addController(this);
  }

  get shown(): Secret | null {
    return this.#shown;
  }

  hostConnected(): void {
    this.#host.ownerDocument.addEventListener('visibilitychange', this.cover);
  }

  hostDisconnected(): void {
    this.#host.ownerDocument.removeEventListener('visibilitychange', this.cover);
    this.cover();
  }

  show(secret: Secret): void {
    clearTimeout(this.#timer);
    this.#shown = secret;
    this.#timer = setTimeout(this.cover, SECRETS[secret]);
    this.#host.requestUpdate();
  }

  toggle(secret: Secret): void {
    if (this.#shown === secret) this.cover();
    else this.show(secret);
  }

  readonly cover = (): void => {
    if (!this.#shown) return;
    clearTimeout(this.#timer);
    this.#shown = null;
    this.#host.requestUpdate();
  };
}
