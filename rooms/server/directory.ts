// Finds a server's rooms by their codes. Only those that are in use are in memory.

import { describe } from '../../runtime/values/types.js';
import { normalCode, type RoomInfo } from '../protocol.js';
import type { RoomAccess } from './access.js';
import { receiveForwarded } from './cluster/forwarded-guest.js';
import { RemoteRoom } from './cluster/remote-room.js';
import { Switchboard } from './cluster/switchboard.js';
import { Denied, RequestFault } from './faults.js';
import type { Game } from './game.js';
import type { House } from './house.js';
import { glance, outlookOf } from './outlook.js';
import { Residents } from './residents.js';
import { Retention } from './retention.js';
import { denialFor, Room } from './room.js';
import { Rounds } from './rounds.js';
import { newCode } from './secrets.js';
import type { StoredRoom } from './store/format.js';
import { newRoom } from './table.js';

const MOST_LISTED = 100;

export class Directory {
  readonly residents: Residents;
  readonly #house: House;
  readonly #games: ReadonlyMap<string, Game>;
  readonly #retention: Retention;
  #rounds: Rounds | null = null;
  #switchboard: Switchboard | null = null;
  readonly #creations = new Set<Promise<unknown>>();
  #markOpen = (): void => {};
  /** Until then, the store cannot be asked. */
  readonly opened = new Promise<void>((resolve) => (this.#markOpen = resolve));

  constructor(house: House, games: ReadonlyMap<string, Game>) {
    this.#house = house;
    this.#games = games;
    this.residents = new Residents(house, games);
    this.#retention = new Retention(house, this.residents);
  }

  /** Opens the store, and then those rooms that are overdue, or had players when they stopped. */
  async open(): Promise<void> {
    const { store, onTrouble } = this.#house;
    await store.open([...this.#games.keys()]);
    for (const name of new Set((await store.list()).map(({ game }) => game))) {
      const message = `The rooms of ${describe(name)} are left as they are: it is not hosted here`;
      if (!this.#games.has(name)) onTrouble({ room: null, event: 'game-not-hosted', message });
    }
    store.peers?.onFailure((error) => {
      const message = 'Messages between processes are being lost';
      onTrouble({ room: null, event: 'store-failed', message, error });
    });
    const find = (code: string): Promise<RoomAccess | undefined> => this.find(code);
    this.#switchboard =
      store.peers && new Switchboard(store.peers, (tunnel) => receiveForwarded(tunnel, find));
    this.#rounds = new Rounds(this.#house, this.residents, this.#retention, this.#switchboard);
    // A visitor need not wait for the other rooms.
    this.#markOpen();
    await this.#rounds.start();
  }

  /** Throws a `Denied` if the store is failing. */
  async find(typed: string): Promise<Room | RemoteRoom | undefined> {
    const code = normalCode(typed);
    if (!/^\w{1,64}$/.test(code)) return undefined;
    const found = await this.residents.claim(code).catch((error: unknown) => {
      throw error instanceof Denied ? error : this.#failed(error, denialFor(null));
    });
    if (!found || found instanceof Room) return found?.visit();
    return new RemoteRoom(this.#house, code, found.game, () =>
      this.#switchboard!.dial(found.keeper),
    );
  }

  async describe(code: string): Promise<RoomInfo | undefined> {
    const room = await this.find(code).catch(() => {
      throw new RequestFault(503, denialFor(null).message);
    });
    return room?.describe();
  }

  /** The public rooms that take newcomers, those that changed last first. */
  async list(): Promise<RoomInfo[]> {
    const listed = await this.#house.store.listed(MOST_LISTED).catch((error: unknown) => {
      throw this.#failed(error, new RequestFault(503, 'The rooms cannot be listed just now'));
    });
    return listed
      .filter(({ code }) => !this.residents.isUnusable(code))
      .map((listing) => ({ ...listing, isOpen: true, reason: null }));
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
    const creation = this.#store(game, newRoom({ game, clock, report }, settings));
    this.#creations.add(creation);
    return creation.finally(() => this.#creations.delete(creation));
  }

  /** From this call on, no room hears of anything new, such as the connections that are dropped. */
  async close(): Promise<void> {
    const stopping = [this.#rounds?.stop(), this.#retention.stop(), this.residents.close()];
    await Promise.allSettled([...stopping, ...this.#creations]);
    await this.#switchboard?.close();
  }

  /** The room is left in the store, so that it is its first visitor's process that keeps it. */
  async #store(game: Game, room: StoredRoom): Promise<string> {
    const { store, clock, limits } = this.#house;
    const time = Math.floor(clock.now());
    const text = JSON.stringify(room);
    const outlook = glance(this.#house, game, room, outlookOf);
    const first = { sequence: 0, text, isSnapshot: true, time, ...outlook };
    try {
      for (let most = limits.rooms; most >= 1;) {
        const code = newCode();
        const creation = await store.create(code, game.name, first, most);
        if (creation === 'full') {
          // Under a limit that was lowered, a new room still costs only one old one.
          most = Math.max(limits.rooms, await store.count());
          if (!(await this.#retention.makeWay())) break;
        }
        if (creation !== 'created') continue;
        await this.#rounds?.expect(code, outlook.wakeAt);
        return code;
      }
    } catch (error) {
      throw this.#failed(error, new RequestFault(503, 'The room could not be stored. Try again'));
    }
    throw new RequestFault(503, 'This server has as many rooms as it can hold');
  }

  #failed(error: unknown, answer: Error): Error {
    this.#house.onTrouble({
      room: null,
      event: 'store-failed',
      message: 'The store has failed',
      error,
    });
    return answer;
  }
}
