// A game kept under one key of a storage such as `localStorage`. `docs/quoridor.md` has the format.

import type { Entity } from 'ruleloom/runtime';

const SAVE_FORMAT = 1;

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
  | { readonly kind: 'damaged' }
  | { readonly kind: 'newer' }
  /** The model does not accept the snapshot: the rules have changed, or the data has. */
  | { readonly kind: 'unfit'; readonly reason: string };

function parse(text: string): Partial<Record<'format' | 'game' | 'snapshot', unknown>> {
  try {
    return Object(JSON.parse(text)) as object;
  } catch {
    return {};
  }
}

function decode<Game>(savable: Savable<Game>, text: string): Opened<Game> {
  const { format, game: name, snapshot } = parse(text);
  if (name !== savable.name || typeof format !== 'number') return { kind: 'damaged' };
  if (format > SAVE_FORMAT) return { kind: 'newer' };
  if (format !== SAVE_FORMAT || !snapshot) return { kind: 'damaged' };
  try {
    const game = savable.restore(snapshot);
    return game ? { kind: 'game', game } : { kind: 'damaged' };
  } catch (error) {
    return { kind: 'unfit', reason: error instanceof Error ? error.message : String(error) };
  }
}

function encode(name: string, game: Entity): string {
  return JSON.stringify({ format: SAVE_FORMAT, game: name, snapshot: game.$world.snapshot() });
}

export class GameSlot<Game extends Entity> {
  readonly key: string;
  readonly #savable: Savable<Game>;
  readonly #storage: SaveStorage;
  /** The text last read or written that is known to open. */
  #sound: string | null = null;

  constructor(savable: Savable<Game>, storage: SaveStorage, key: string) {
    this.#savable = savable;
    this.#storage = storage;
    this.key = key;
  }

  /** Whether it holds anything but the game that was last opened or saved here. */
  get hasChanged(): boolean {
    try {
      return this.#storage.getItem(this.key) !== this.#sound;
    } catch {
      return true;
    }
  }

  /** Writes nothing, so a save that does not open now may still open later. */
  open(): Opened<Game> {
    let text: string | null;
    try {
      text = this.#storage.getItem(this.key);
    } catch {
      return { kind: 'blocked' };
    }
    const opened: Opened<Game> = text === null ? { kind: 'empty' } : decode(this.#savable, text);
    this.#sound = opened.kind === 'game' ? text : null;
    return opened;
  }

  /** Tells whether it could save. A save that does not open is first copied to a spare key. */
  save(game: Game): boolean {
    const text = encode(this.#savable.name, game);
    try {
      const old = this.#storage.getItem(this.key);
      if (old !== null && old !== this.#sound && decode(this.#savable, old).kind !== 'game')
        this.#keep(old);
      this.#storage.setItem(this.key, text);
    } catch {
      return false;
    }
    this.#sound = text;
    return true;
  }

  #keep(text: string): void {
    for (let number = 1; ; number++) {
      const key = `${this.key}.kept-${number}`;
      if ((this.#storage.getItem(key) ?? text) === text) return this.#storage.setItem(key, text);
    }
  }
}
