// Remembers a browser's seats. A tab has its own, so that two tabs can be two players; and the
// browser has them all, so that a player can come back after closing the tab.

import * as z from 'zod/mini';

/** `localStorage` is one. */
export interface SeatStorage {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
}

/** Until `welcome` has come, only the ticket can find the seat. */
export interface Claim {
  readonly name?: string;
  readonly ticket?: string;
  readonly playerId?: string;
}

const KEY = 'ruleloom:seats';
const MOST_KEPT = 200;

const text = z.optional(z.string());
const storedSeats = z.object({
  format: z.literal(1),
  seats: z.array(z.object({ room: z.string(), name: text, ticket: text, playerId: text })),
});

type Stored = z.infer<typeof storedSeats>['seats'];

export function newSecret(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** A browser may forbid storage, or have it full. A player can then still play, until a reload. */
function unlessForbidden<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

function read(storage: SeatStorage | undefined): Stored {
  return (
    unlessForbidden(() => storedSeats.parse(JSON.parse(storage?.getItem(KEY) ?? '')).seats) ?? []
  );
}

function isSameSeat(one: Claim, other: Claim): boolean {
  return (['ticket', 'playerId'] as const).some((key) => one[key] && one[key] === other[key]);
}

export class Seats {
  readonly #room: string;
  readonly #tab: SeatStorage | undefined;
  readonly #browser: SeatStorage | undefined;

  /** A `storage` that is given stands for the tab's. With null, nothing is remembered. */
  constructor(origin: string, code: string, storage: SeatStorage | null | undefined) {
    const isOurs = storage === undefined && typeof document !== 'undefined';
    this.#room = `${origin}/room/${code}`;
    this.#tab = isOurs ? unlessForbidden(() => sessionStorage) : (storage ?? undefined);
    this.#browser = isOurs ? unlessForbidden(() => localStorage) : undefined;
  }

  /** The tab's, then the browser's under that name, or under any if none is given. Latest first. */
  claims(name: string | undefined): Claim[] {
    const isHere = ({ room }: Stored[number]): boolean => room === this.#room;
    const own = read(this.#tab).filter(isHere);
    const others = read(this.#browser)
      .filter((seat) => isHere(seat) && (name === undefined || seat.name === name))
      .filter((seat) => !own.some((one) => isSameSeat(one, seat)));
    return [...own, ...others].map(({ name, ticket, playerId }) => ({ name, ticket, playerId }));
  }

  remember(claim: Claim): void {
    this.#replace(claim, [{ ...claim, room: this.#room }]);
  }

  forget(claim: Claim): void {
    this.#replace(claim, []);
  }

  #replace(claim: Claim, replacement: Stored): void {
    for (const storage of [this.#tab, this.#browser]) {
      const others = read(storage).filter((seat) => !isSameSeat(seat, claim));
      const seats = [...replacement, ...others].slice(0, MOST_KEPT);
      unlessForbidden(() =>
        seats.length > 0
          ? storage?.setItem(KEY, JSON.stringify({ format: 1, seats }))
          : storage?.removeItem(KEY),
      );
    }
  }
}
