// All the rooms of a server, by their codes.

import { describe } from '../../runtime/values/types.js';
import { normalCode, type RoomInfo } from '../protocol.js';
import { RequestFault } from './faults.js';
import type { Game } from './game.js';
import { Room, type House } from './room.js';
import { newCode } from './secrets.js';
import { newRoom } from './table.js';

/** A full server deletes a room that has been still for this long, to make way for a new one. */
const ABANDONED_AFTER = 7 * 24 * 60 * 60 * 1000;
const MOST_LISTED = 100;

export class Directory {
  readonly #house: House;
  readonly #games: ReadonlyMap<string, Game>;
  readonly #rooms = new Map<string, Room>();
  readonly #creations = new Set<Promise<unknown>>();
  #markOpen = (): void => {};
  /** Until then, a room that is not found may still be stored. */
  readonly opened = new Promise<void>((resolve) => (this.#markOpen = resolve));

  constructor(house: House, games: ReadonlyMap<string, Game>) {
    this.#house = house;
    this.#games = games;
  }

  /** Opens every stored room, so that its timers need no visitor. */
  async open(): Promise<void> {
    const { store, onTrouble } = this.#house;
    await store.open([...this.#games.keys()]);
    const strangers = new Set<string>();
    for (const { code, game: name, changedAt } of await store.list()) {
      const game = this.#games.get(name);
      if (game) await this.#add(code, game, changedAt).catchUp();
      else strangers.add(name);
    }
    for (const name of strangers) {
      const message = `The rooms of ${describe(name)} are left as they are: it is not hosted here`;
      onTrouble({ room: null, message });
    }
    this.#markOpen();
  }

  find(code: string): Promise<Room | undefined> {
    return Promise.resolve(this.resident(code));
  }

  resident(code: string): Room | undefined {
    return this.#rooms.get(normalCode(code));
  }

  describe(code: string): Promise<RoomInfo | undefined> {
    return Promise.resolve(this.resident(code)?.info);
  }

  /** The public rooms that take newcomers, those that changed last first. */
  list(): Promise<RoomInfo[]> {
    const found: RoomInfo[] = [];
    const rooms = [...this.#rooms.values()].filter((room) => room.isPublic);
    for (const room of rooms.sort((a, b) => b.changedAt - a.changedAt)) {
      if (room.info.isOpen && found.push(room.info) === MOST_LISTED) break;
    }
    return Promise.resolve(found);
  }

  /** Gives the new room's code, or throws a `RequestFault`. */
  async create(name: string, settings: Readonly<Record<string, unknown>>): Promise<string> {
    const game = this.#games.get(name);
    if (!game) {
      const known = [...this.#games.keys()].join(', ');
      throw new RequestFault(400, `There is no game ${describe(name)} here. There is ${known}`);
    }
    const { clock, onTrouble } = this.#house;
    const report = (message: string, error?: unknown): void =>
      onTrouble({ room: null, message, error });
    const creation = this.#store(game, JSON.stringify(newRoom({ game, clock, report }, settings)));
    this.#creations.add(creation);
    return creation.finally(() => this.#creations.delete(creation));
  }

  /** From this call on, no room hears of anything new, such as the connections that are dropped. */
  async close(): Promise<void> {
    const stopAll = (): Promise<void>[] => [...this.#rooms.values()].map((room) => room.stop());
    await Promise.allSettled([...stopAll(), ...this.#creations]);
    await Promise.all(stopAll());
  }

  async #store(game: Game, text: string): Promise<string> {
    const { store, clock, limits } = this.#house;
    const time = Math.floor(clock.now());
    if (this.#rooms.size + this.#creations.size >= limits.rooms) await this.#makeWay(time);
    for (;;) {
      const code = newCode();
      const first = { sequence: 0, text, isSnapshot: true, time, wakeAt: 0, listedPlayers: null };
      if ((await store.create(code, game.name, first, Infinity)) !== 'created') continue;
      await this.#add(code, game, time).catchUp();
      return code;
    }
  }

  async #makeWay(now: number): Promise<void> {
    const [oldest] = [...this.#rooms.values()]
      .filter((room) => room.isEmpty && now - room.changedAt > ABANDONED_AFTER)
      .sort((a, b) => a.changedAt - b.changedAt);
    if (!oldest) throw new RequestFault(503, 'This server has as many rooms as it can hold');
    this.#rooms.delete(oldest.code);
    await oldest.end();
  }

  #add(code: string, game: Game, changedAt: number): Room {
    const room = new Room(this.#house, code, game, changedAt, () => this.#rooms.delete(code));
    this.#rooms.set(code, room);
    return room;
  }
}
