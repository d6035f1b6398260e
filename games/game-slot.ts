// A game kept under one key of a storage such as `localStorage`. `docs/formats.md` has the format.

import type { Entity } from 'ruleloom/runtime';
import { damagedSave, faultOfSave, readSave, writeSave } from '../runtime/snapshot/browser-save.js';
import { Slot } from '../runtime/snapshot/slot.js';

/** Either method may throw, as a browser's do when storage is blocked or full. */
export interface SaveStorage {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
}

/** What a slot needs of a game. */
export interface Savable<Game> {
  readonly name: string;
  /** The game in a snapshot, if it has one. Throws if the model does not accept the snapshot. */
  restore(snapshot: unknown): Game | undefined;
}

export type Opened<Game> =
  | { readonly kind: 'game'; readonly game: Game }
  | { readonly kind: 'empty' }
  | { readonly kind: 'blocked' }
  | { readonly kind: 'damaged'; readonly reason?: string }
  | { readonly kind: 'newer'; readonly reason?: string }
  /** The model does not accept the snapshot: the rules have changed, or the data has. */
  | { readonly kind: 'unfit'; readonly reason: string };

function decode<Game>(savable: Savable<Game>, text: string): Opened<Game> {
  try {
    const { name, snapshot } = readSave('game', text);
    const game = name === savable.name ? savable.restore(snapshot) : undefined;
    if (game) return { kind: 'game', game };
    throw damagedSave(`it holds no game of ${savable.name}`);
  } catch (error) {
    const { kind, message } = faultOfSave(error);
    return { kind, reason: message };
  }
}

export class GameSlot<Game extends Entity> {
  readonly key: string;
  readonly #savable: Savable<Game>;
  /** It knows only texts that open. */
  readonly #slot: Slot;

  constructor(savable: Savable<Game>, storage: SaveStorage, key: string) {
    this.#savable = savable;
    this.#slot = new Slot(storage, key);
    this.key = key;
  }

  /** Whether it holds anything but the game that was last opened or saved here. */
  get hasChanged(): boolean {
    return this.#slot.hasChanged;
  }

  /** Writes nothing, so a save that does not open now may still open later. */
  open(): Opened<Game> {
    let text: string | null;
    try {
      text = this.#slot.read();
    } catch {
      return { kind: 'blocked' };
    }
    const opened: Opened<Game> = text === null ? { kind: 'empty' } : decode(this.#savable, text);
    this.#slot.acknowledge(opened.kind === 'game' ? text : null);
    return opened;
  }

  /** Tells whether it could save. A save that does not open is first copied to a spare key. */
  save(game: Game): boolean {
    const old = this.#slot.news();
    if (old !== null && decode(this.#savable, old).kind !== 'game') this.#slot.preserve(old);
    return this.#slot.write(writeSave('game', this.#savable.name, game.$world.snapshot()));
  }
}
