// Keeps a game in `localStorage`, and follows what other tabs save there. It knows no game.

import type { ReactiveController, ReactiveElement } from 'lit';
import type { Entity } from 'ruleloom/runtime';
import type { GameSlot, SaveStorage } from '../../../games/game-slot.js';

/** What went wrong with the save. */
export interface Notice {
  readonly kind: 'blocked' | 'damaged' | 'newer' | 'unfit';
  readonly key: string;
  readonly reason?: string;
}

type SlotClass<Game extends Entity> = new (storage: SaveStorage, key: string) => GameSlot<Game>;

type Host<Game> = ReactiveElement & { game: Game | null; readonly storageKey: string | null };

export class Saving<Game extends Entity> implements ReactiveController {
  notice: Notice | null = null;
  readonly #host: Host<Game>;
  readonly #Slot: SlotClass<Game>;
  #slot: GameSlot<Game> | null = null;
  #followed: Game | null = null;
  #unsubscribe: (() => void) | undefined;
  #view: Window | null = null;
  #isFailing = false;

  constructor(host: Host<Game>, Slot: SlotClass<Game>) {
    this.#host = host;
    this.#Slot = Slot;
    host.addController(this);
  }

  hostConnected(): void {
    this.#view = this.#host.ownerDocument.defaultView;
    this.#view?.addEventListener('storage', this.#catchUp);
    this.#catchUp();
  }

  hostDisconnected(): void {
    this.#view?.removeEventListener('storage', this.#catchUp);
    this.#unsubscribe?.();
  }

  hostUpdate(): void {
    const { game, storageKey } = this.#host;
    const key = (this.#isLocal && storageKey) || undefined;
    if (key !== this.#slot?.key) {
      // Where storage is blocked, even naming it throws.
      const storage: SaveStorage = {
        getItem: (name) => this.#view!.localStorage.getItem(name),
        setItem: (name, text) => this.#view!.localStorage.setItem(name, text),
      };
      this.#slot = key ? new this.#Slot(storage, key) : null;
      this.notice = null;
      this.#open();
    } else if (game !== this.#followed) {
      this.#follow();
      this.#save();
    }
  }

  #follow(): void {
    const { game, isConnected } = this.#host;
    this.#unsubscribe?.();
    this.#followed = game;
    const isWanted = this.#slot !== null && isConnected;
    this.#unsubscribe = isWanted ? game?.$world.subscribe(() => this.#save()) : undefined;
  }

  #save(): void {
    const { game } = this.#host;
    if (!this.#slot || !game || !this.#isLocal) return;
    const hasFailed = !this.#slot.save(game);
    if (hasFailed !== this.#isFailing) {
      this.tell(hasFailed ? { kind: 'blocked', key: this.#slot.key } : null);
    }
    this.#isFailing = hasFailed;
  }

  tell(notice: Notice | null): void {
    this.notice = notice;
    this.#host.requestUpdate();
  }

  /** A room's game is its server's to keep. */
  get #isLocal(): boolean {
    return this.#host.game?.$world.isView === false;
  }

  readonly #catchUp = (): void => {
    if (this.#isLocal && this.#slot?.hasChanged) this.#open();
    else if (this.#followed) this.#follow();
  };

  #open(): void {
    if (this.#slot) {
      const opened = this.#slot.open();
      if (opened.kind === 'game') this.#host.game = opened.game;
      this.#isFailing = opened.kind === 'blocked';
      const isSound = opened.kind === 'game' || opened.kind === 'empty';
      this.tell(isSound ? null : { ...opened, key: this.#slot.key });
    }
    this.#follow();
  }
}
