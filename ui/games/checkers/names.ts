// Whose names a new game takes. A file's players are only guests: the next game goes back to the
// names that the board had before, also after a reload.

import type { Game } from '../../../generated/checkers/index.js';

const NAMES_FORMAT = 1;

type Pair = readonly [string, string];

interface Visit {
  readonly guests: Pair;
  readonly hosts: Pair;
}

function isPair(value: unknown): value is Pair {
  return (
    Array.isArray(value) && value.length === 2 && value.every((one) => typeof one === 'string')
  );
}

export class Names {
  readonly #element: Element & { readonly storageKey: string | null };
  #visit: Visit | null = null;

  constructor(element: Element & { readonly storageKey: string | null }) {
    this.#element = element;
  }

  /** The names for the game that follows this one. */
  after({ black, red }: Game): Pair {
    const visit = this.#stored() ?? this.#visit;
    const areGuests = visit?.guests[0] === black.name && visit.guests[1] === red.name;
    return areGuests ? visit.hosts : [black.name, red.name];
  }

  /** Call it when a file's game takes the place of another. */
  noteOpened({ black, red }: Game, replaced: Game): void {
    this.#visit = { guests: [black.name, red.name], hosts: this.after(replaced) };
    const text = JSON.stringify({ format: NAMES_FORMAT, ...this.#visit });
    this.#inStorage((storage, key) => storage.setItem(key, text));
  }

  #stored(): Visit | null {
    const stored = this.#inStorage((storage, key): unknown =>
      JSON.parse(storage.getItem(key) ?? ''),
    );
    const { format, guests, hosts } = Object(stored) as Record<string, unknown>;
    return format === NAMES_FORMAT && isPair(guests) && isPair(hosts) ? { guests, hosts } : null;
  }

  /** Where storage is blocked, or the text is missing or damaged, the names last for this page. */
  #inStorage<Value>(use: (storage: Storage, key: string) => Value): Value | null {
    const { storageKey, ownerDocument } = this.#element;
    try {
      return storageKey
        ? use(ownerDocument.defaultView!.localStorage, `${storageKey}.names`)
        : null;
    } catch {
      return null;
    }
  }
}
