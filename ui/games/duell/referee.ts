// Puts the player's wishes to the model, in their name, and keeps its reason for refusing one.

import type { ReactiveControllerHost } from 'lit';
import type { Outcome, World } from 'ruleloom/runtime';
import type { Tournament } from '../../../generated/duell/index.js';
import { viewerOf } from './layout.js';

export class Referee {
  /** A new object for each refusal. */
  complaint: { readonly reason: string } | null = null;
  readonly #host: ReactiveControllerHost;
  /** The answer that is awaited. Any that comes after the player has gone on is out of date. */
  #question: Promise<unknown> | null = null;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  /** Also tells why a room never answered. */
  async heed(game: Tournament, ask: (world: World) => Promise<Outcome<boolean>>): Promise<void> {
    const world = game.$world;
    const person = world.isView ? null : viewerOf(game);
    const question = person ? world.as(person, () => ask(world)) : ask(world);
    this.#question = question;
    const reason = await question.then(
      (outcome) => (outcome.ok ? null : outcome.refusal.message),
      (error: unknown) => (error instanceof Error ? error.message : String(error)),
    );
    if (this.#question !== question) return;
    this.complaint = reason === null ? null : { reason };
    this.#host.requestUpdate();
  }

  forget(): void {
    this.complaint = this.#question = null;
  }
}
