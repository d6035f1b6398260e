// A room's computer players, who are those in its root's `playedByServer`. Nothing is stored about
// them but what the model holds.

import { isEntity, type Entity } from '../../../runtime/entity.js';
import { Seat } from '../seat.js';
import type { Table } from '../table.js';
import { Computer, type Venue } from './computer.js';

export const PLAYED_BY_SERVER = 'playedByServer';

export function computersAt({ root }: Table, report: Venue['report']): Entity[] {
  try {
    return [Reflect.get(root, PLAYED_BY_SERVER) as unknown].flat().filter(isEntity);
  } catch (error) {
    report(`The model failed on ${PLAYED_BY_SERVER}`, error);
    return [];
  }
}

export class Computers {
  readonly #venue: Venue;
  readonly #byPlayer = new Map<Entity, Computer>();
  #table: Table | null = null;

  constructor(venue: Venue) {
    this.#venue = venue;
  }

  /** Null stops them all. */
  playAt(table: Table | null): void {
    if (table === this.#table) return;
    for (const computer of this.#byPlayer.values()) computer.stop();
    this.#byPlayer.clear();
    this.#table = table;
    this.follow();
  }

  /** Call it after every step, once that is stored. */
  follow(): void {
    const table = this.#table;
    if (!table) return;
    const players = computersAt(table, this.#venue.report);
    for (const [player, computer] of this.#byPlayer) {
      if (players.includes(player)) continue;
      computer.stop();
      this.#byPlayer.delete(player);
    }
    for (const player of players) {
      const known = this.#byPlayer.get(player);
      if (known) known.follow();
      else this.#byPlayer.set(player, this.#seat(table, player));
    }
  }

  #seat({ world, root }: Table, player: Entity): Computer {
    return new Computer(this.#venue, root, new Seat(world, '', player, null));
  }
}
