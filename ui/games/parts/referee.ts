// Puts the player's wishes to the model, in their name, and keeps its reason for refusing one.

import type { ReactiveControllerHost } from 'lit';
import { Refusal, type Entity, type Outcome } from 'ruleloom/runtime';
import { messageOf } from '../../../runtime/values/message.js';

/** A new object for each refusal. */
export interface Complaint {
  /** In the model's words. */
  readonly reason: string;
}

export class Referee {
  complaint: Complaint | null = null;
  readonly #host: ReactiveControllerHost;
  readonly #viewer: () => Entity | null;
  /** The answer that is awaited. Any that comes after the player has gone on is out of date. */
  #question: Promise<unknown> | null = null;

  /** `viewer` gives null where two people share the screen. */
  constructor(host: ReactiveControllerHost, viewer: () => Entity | null) {
    this.#host = host;
    this.#viewer = viewer;
  }

  /** Also tells why a room never answered. */
  async heed(ask: () => Promise<Outcome<boolean>>): Promise<void> {
    const viewer = this.#viewer();
    const question = viewer && !viewer.$world.isView ? viewer.$world.as(viewer, ask) : ask();
    this.#question = question;
    const reason = await question.then(({ refusal }) => refusal?.message ?? null, messageOf);
    if (this.#question === question) this.complain(reason);
  }

  /** For a change that is no event, such as a take-back. */
  attempt(change: () => void): void {
    try {
      change();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.complain(error.message);
    }
  }

  /** Null takes the last complaint away. */
  complain(reason: string | null): void {
    this.forget();
    if (reason !== null) this.complaint = { reason };
    this.#host.requestUpdate();
  }

  /** Asks for no drawing, so it can be called during one. */
  forget(): void {
    this.complaint = this.#question = null;
  }
}
