// One try at being in a room: back to a seat that this browser holds, or else in under a name.

import type { Model } from 'ruleloom/runtime';
import { messageOf } from '../../runtime/values/message.js';
import {
  describeRoom,
  hasSeat,
  JoinError,
  joinRoom,
  type JoinedRoom,
  type JoinErrorCode,
} from '../../rooms/client/index.js';
import { rememberName } from './name.js';

export type Progress =
  | { readonly kind: 'joining' }
  | { readonly kind: 'naming'; readonly reason: string | null; readonly isBusy: boolean }
  | { readonly kind: 'seated'; readonly room: JoinedRoom }
  | { readonly kind: 'misplaced'; readonly game: string }
  | { readonly kind: 'refused'; readonly reason: string; readonly code: JoinErrorCode | null };

export interface Destination {
  readonly model: Model;
  readonly game: string;
  readonly url: string;
  readonly code: string;
}

/** Whether another name, or a new seat, might still get in. */
function isAboutSeat(error: unknown): error is JoinError {
  return error instanceof JoinError && ['join-closed', 'player-online'].includes(error.code);
}

export class Visit {
  readonly destination: Destination;
  readonly #onChange: () => void;
  #progress: Progress = { kind: 'joining' };
  #isOver = false;

  /** Without a seat or a `name`, it comes to `naming`. */
  constructor(destination: Destination, name: string | null, onChange: () => void) {
    this.destination = destination;
    this.#onChange = onChange;
    this.#arrive(name).catch((error: unknown) => this.#refuse(error));
  }

  get progress(): Progress {
    return this.#progress;
  }

  get room(): JoinedRoom | null {
    return this.#progress.kind === 'seated' ? this.#progress.room : null;
  }

  joinAs(name: string): void {
    if (this.#progress.kind !== 'naming' || this.#progress.isBusy) return;
    this.#become({ kind: 'naming', reason: null, isBusy: true });
    this.#enter(name).then(
      () => rememberName(name),
      (error: unknown) => {
        const isPassing =
          error instanceof JoinError && ['unreachable', 'unavailable'].includes(error.code);
        if (isPassing || isAboutSeat(error)) this.ask(messageOf(error));
        else this.#refuse(error);
      },
    );
  }

  /** Asks for a name, saying what was wrong with the last. */
  ask(reason: string | null): void {
    this.#become({ kind: 'naming', reason, isBusy: false });
  }

  /** Disconnects, and keeps the seat. */
  end(): void {
    this.#isOver = true;
    this.room?.close();
  }

  async #arrive(name: string | null): Promise<void> {
    const { url, code, game } = this.destination;
    const info = await describeRoom({ url, code });
    if (this.#isOver) return;
    if (info.game !== game) return this.#become({ kind: 'misplaced', game: info.game });
    const isSeated = hasSeat({ url, code });
    let reason: string | null = null;
    try {
      if (isSeated || name) return await this.#enter(isSeated ? undefined : name!);
    } catch (error) {
      if (!isAboutSeat(error)) throw error;
      reason = error.message;
    }
    if (info.isOpen) this.ask(reason);
    else throw new JoinError('join-closed', reason ?? info.reason ?? '');
  }

  async #enter(name: string | undefined): Promise<void> {
    const { model, url, code } = this.destination;
    const room = await joinRoom(model, { url, code, name });
    if (this.#isOver) return room.close();
    room.onConnection(() => this.#isOver || this.#onChange());
    this.#become({ kind: 'seated', room });
  }

  #refuse(error: unknown): void {
    const code = error instanceof JoinError ? error.code : null;
    this.#become({ kind: 'refused', reason: messageOf(error), code });
  }

  #become(progress: Progress): void {
    if (this.#isOver) return;
    this.#progress = progress;
    this.#onChange();
  }
}
