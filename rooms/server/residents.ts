// The rooms that this process keeps, and has in memory.

import type { Game } from './game.js';
import type { House } from './house.js';
import type { Shut } from './ledger.js';
import { denialFor, Room } from './room.js';

/** A room that another process keeps. */
export interface Elsewhere {
  readonly game: Game;
  readonly keeper: number;
}

export class Residents {
  readonly #house: House;
  readonly #games: ReadonlyMap<string, Game>;
  readonly #rooms = new Map<string, Room>();
  /** The last claim or release of each room that is under way, so that none overtakes another. */
  readonly #errands = new Map<string, Promise<unknown>>();
  /** Those that could not be opened. Only a visitor makes this process try again. */
  readonly #unusable = new Set<string>();
  #isClosed = false;

  constructor(house: House, games: ReadonlyMap<string, Game>) {
    this.#house = house;
    this.#games = games;
  }

  get all(): Room[] {
    return [...this.#rooms.values()];
  }

  get(code: string): Room | undefined {
    return this.#rooms.get(code);
  }

  isUnusable(code: string): boolean {
    return this.#unusable.has(code) && !this.#rooms.has(code);
  }

  /** Null if there is no such room. */
  async claim(code: string): Promise<Room | Elsewhere | null> {
    const claim = async (): Promise<Room | Elsewhere | null> => {
      const known = this.#rooms.get(code);
      if (known) return known;
      const found = this.#isClosed ? null : await this.#house.store.claim(code);
      if (this.#isClosed) throw denialFor('stopped');
      if (!found) return null;
      const game = this.#games.get(found.game)!;
      if (found.keeper !== null) return { game, keeper: found.keeper };
      const room = new Room(this.#house, code, game, (shut) => this.#leave(code, shut));
      this.#rooms.set(code, room);
      return room;
    };
    return this.#rooms.get(code) ?? this.#inOrder(code, claim);
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all(this.all.map((room) => room.stop()));
    await Promise.all(this.#errands.values());
  }

  #leave(code: string, { fate, message }: Shut): void {
    const { store, onTrouble } = this.#house;
    this.#rooms.delete(code);
    if (fate !== 'damaged' && fate !== 'unfit') this.#unusable.delete(code);
    else if (!this.#unusable.has(code)) {
      this.#unusable.add(code);
      const problem = fate === 'damaged' ? 'is damaged' : 'does not fit this version of the model';
      const text = `It ${problem}, and is left as it is. ${message}`;
      onTrouble({ room: code, event: `room-${fate}`, message: text });
    }
    // If this fails, the other processes send their visitors here, and the room opens again.
    if (fate !== 'ended') this.#inOrder(code, () => store.release(code)).catch(() => {});
  }

  #inOrder<Result>(code: string, errand: () => Promise<Result>): Promise<Result> {
    const result = Promise.resolve(this.#errands.get(code)).then(errand);
    const forget = (): void =>
      void (this.#errands.get(code) === last && this.#errands.delete(code));
    const last = result.then(forget, forget);
    this.#errands.set(code, last);
    return result;
  }
}
