// Reads and writes one room's entries, and decides when all of the room is written afresh.

import type { Clock } from '../../runtime/clock.js';
import { messageOf } from '../../runtime/values/message.js';
import { foldLog, type StoredRoom, type StoredStep } from './store/format.js';
import type { Store } from './store/store.js';
import { Table, type Surroundings } from './table.js';

const ENTRIES_PER_SNAPSHOT = 100;

/** What is stored cannot be opened, and trying again will not help. */
export class Damage extends Error {}

export class Ledger {
  readonly #store: Store;
  readonly #code: string;
  readonly #clock: Clock;
  #sequence = 0;
  #untilSnapshot = 0;
  #original: StoredRoom | null = null;

  constructor(store: Store, code: string, clock: Clock) {
    this.#store = store;
    this.#code = code;
    this.#clock = clock;
  }

  async open(surroundings: Surroundings): Promise<Table> {
    const log = await this.#store.load(this.#code);
    if (!log) throw new Damage('It is no longer in the database');
    try {
      const stored = foldLog(log);
      const table = new Table(surroundings, stored);
      for (const loss of table.losses) surroundings.report(loss);
      this.#sequence = log.sequence;
      this.#original = table.losses.length > 0 ? stored : null;
      // A changed model may have changed the world in opening it, which no patch tells.
      this.#untilSnapshot = 0;
      return table;
    } catch (error) {
      throw new Damage(messageOf(error));
    }
  }

  /** Call it while the table is just as the step left it. */
  async write(table: Table, step: StoredStep): Promise<void> {
    const isSnapshot = this.#untilSnapshot === 0;
    await this.#store.append(this.#code, {
      sequence: this.#sequence + 1,
      text: JSON.stringify(isSnapshot ? table.whole : step),
      isSnapshot,
      wakeAt: 0,
      listedPlayers: null,
      ...(this.#original && { original: JSON.stringify(this.#original) }),
      time: Math.floor(this.#clock.now()),
    });
    this.#sequence++;
    this.#untilSnapshot = (isSnapshot ? ENTRIES_PER_SNAPSHOT : this.#untilSnapshot) - 1;
    this.#original = null;
  }

  remove(): Promise<void> {
    return this.#store.remove(this.#code, this.#sequence);
  }
}
