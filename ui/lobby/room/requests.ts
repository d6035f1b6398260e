// Sends an element's events to a room's root, and keeps the reason why the last did not happen.

import type { ReactiveElement } from 'lit';
import { messageOf } from '../../../runtime/values/message.js';
import type { JoinedRoom } from '../../../rooms/client/index.js';

export class Requests {
  readonly #host: ReactiveElement;
  #complaint: string | null = null;

  constructor(host: ReactiveElement) {
    this.#host = host;
  }

  get complaint(): string | null {
    return this.#complaint;
  }

  complain(reason: string | null): void {
    this.#complaint = reason;
    this.#host.requestUpdate();
  }

  /** Whether the model took it. It never rejects. */
  async send({ world, root }: JoinedRoom, event: string, args = {}): Promise<boolean> {
    const reason = await world
      .send(root, event, args)
      .then((outcome) => (outcome.ok ? null : outcome.refusal.message), messageOf);
    this.complain(reason);
    return reason === null;
  }
}
