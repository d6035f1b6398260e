// The guests who are in a room, and what each has been sent.

import { isDeepStrictEqual } from 'node:util';
import type { View } from '../../runtime/view/view.js';
import type { MoveId } from '../protocol.js';
import type { Guest } from './guest.js';
import type { Seat } from './seat.js';
import type { Changes, Table } from './table.js';

interface Place {
  readonly guest: Guest;
  view: View;
  /** Its seat's last moves that are known to be stored. */
  moves: readonly MoveId[];
}

export class Company {
  /** By the key of their seat. */
  readonly #places = new Map<string, Place>();

  get isEmpty(): boolean {
    return this.#places.size === 0;
  }

  at(key: string): Guest | undefined {
    return this.#places.get(key)?.guest;
  }

  /** Empty for a guest without a seat. */
  keyOf(guest: Guest): string {
    for (const [key, place] of this.#places) if (place.guest === guest) return key;
    return '';
  }

  /** Whether a move was stored earlier, which can be told even while the store is failing. */
  hasMade(guest: Guest, id: MoveId | undefined): boolean {
    const moves = this.#places.get(this.keyOf(guest))?.moves ?? [];
    return moves.some(({ series, number }) => series === id?.series && number >= id.number);
  }

  /** Seats the guest, or sends one who is seated all of their view again. */
  show(guest: Guest, { key, moves, projection: { view } }: Seat): void {
    this.#places.set(key, { guest, view, moves });
    guest.show(view);
  }

  remove(guest: Guest): void {
    this.#places.delete(this.keyOf(guest));
  }

  /** Gives them all, and keeps none. */
  clear(): Guest[] {
    const guests = [...this.#places.values()].map(({ guest }) => guest);
    this.#places.clear();
    return guests;
  }

  update(updates: Changes['updates']): void {
    for (const [seat, update] of updates) {
      const place = this.#places.get(seat.key);
      if (!place) continue;
      place.view = seat.projection.view;
      place.guest.update(update);
    }
  }

  /** For a table that was opened afresh, which may hold a step that nobody has heard of. */
  catchUp({ seats }: Table): void {
    for (const [key, { guest, view }] of this.#places) {
      const seat = seats.get(key);
      if (seat && !isDeepStrictEqual(seat.projection.view, view)) this.show(guest, seat);
    }
  }

  /** Call it after a turn, once that is stored. Those whose seats are gone are dismissed. */
  follow({ seats }: Table): void {
    for (const [key, place] of this.#places) {
      const seat = seats.get(key);
      if (seat) {
        place.moves = seat.moves;
        continue;
      }
      this.#places.delete(key);
      place.guest.dismiss('removed');
    }
  }
}
