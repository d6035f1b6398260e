// Keeps an element's game in `localStorage`, and follows what other tabs save there.

import type { ReactiveController, ReactiveElement } from 'lit';
import { SaveSlot, type SaveStorage } from '../../../games/quoridor/save.js';
import type { Game } from '../../../generated/quoridor/index.js';
import { noticeOf, type Notice } from './wording.js';

type Host = ReactiveElement & { game: Game; readonly storageKey: string | null };

// Where storage is blocked, even naming `localStorage` throws.
const browserStorage: SaveStorage = {
  getItem: (key) => localStorage.getItem(key),
  setItem: (key, value) => localStorage.setItem(key, value),
};

export class Saving implements ReactiveController {
  readonly #host: Host;
  #notice: Notice | null = null;
  #slot: SaveSlot | null = null;
  #followed: Game | null = null;
  #unsubscribe: (() => void) | null = null;
  #failed = false;

  constructor(host: Host) {
    this.#host = host;
    host.addController(this);
  }

  get notice(): Notice | null {
    return this.#notice;
  }

  dismiss(): void {
    this.#tell(null);
  }

  hostConnected(): void {
    window.addEventListener('storage', this.#catchUp);
    this.#catchUp();
  }

  hostDisconnected(): void {
    window.removeEventListener('storage', this.#catchUp);
    this.#unsubscribe?.();
  }

  hostUpdate(): void {
    // A room's game is its server's to keep.
    const key = (!this.#host.game.$world.isView && this.#host.storageKey) || undefined;
    if (key !== this.#slot?.key) {
      this.#slot = key ? new SaveSlot(browserStorage, key) : null;
      this.#notice = null;
      this.#open();
    } else if (this.#host.game !== this.#followed) {
      this.#follow(this.#host.game);
      this.#save();
    }
  }

  readonly #catchUp = (): void => {
    if (this.#slot?.hasChanged) this.#open();
    else if (this.#followed) this.#follow(this.#followed);
  };

  #open(): void {
    const slot = this.#slot;
    if (slot) {
      const opened = slot.open();
      if (opened.kind === 'game') this.#host.game = opened.game;
      this.#failed = opened.kind === 'blocked';
      this.#tell(noticeOf(opened, slot.key));
    }
    this.#follow(this.#host.game);
  }

  #follow(game: Game): void {
    this.#unsubscribe?.();
    this.#followed = game;
    const isWanted = this.#slot !== null && this.#host.isConnected;
    this.#unsubscribe = isWanted ? game.$world.subscribe(() => this.#save()) : null;
  }

  #save(): void {
    const failed = this.#slot?.save(this.#host.game) === false;
    if (failed !== this.#failed)
      this.#tell(failed ? { kind: 'blocked', key: this.#slot!.key } : null);
    this.#failed = failed;
  }

  #tell(notice: Notice | null): void {
    this.#notice = notice;
    this.#host.requestUpdate();
  }
}
