// Reads and writes one room's entries, and decides when all of the room is written afresh.

import { messageOf } from '../../runtime/values/message.js';
import type { House } from './house.js';
import { outlookOf } from './outlook.js';
import { foldLog, type StoredRoom, type StoredStep } from './store/format.js';
import type { Claim, Outlook } from './store/store.js';
import { Table, Unfit, type Surroundings } from './table.js';

const ENTRIES_PER_SNAPSHOT = 100;

/** Why a room is no longer run by this process. */
export type Fate = 'damaged' | 'unfit' | 'ended' | 'moved' | 'resting' | 'stopped';

/** The room cannot go on here, and trying again will not help. */
export class Shut extends Error {
  readonly fate: Fate;

  constructor(fate: Fate, message = '') {
    super(message);
    this.fate = fate;
  }
}

export class Ledger {
  readonly #house: House;
  readonly #code: string;
  #sequence = 0;
  #changedAt = Infinity;
  #untilSnapshot = 0;
  #original: StoredRoom | null = null;
  /** What the store has. */
  #outlook: Outlook | null = null;

  constructor(house: House, code: string) {
    this.#house = house;
    this.#code = code;
  }

  /** The time of the last entry, once the room has been opened. */
  get changedAt(): number {
    return this.#changedAt;
  }

  async open(surroundings: Surroundings): Promise<Table> {
    const claim = await this.#claim();
    this.#outlook = claim;
    this.#changedAt = claim.changedAt;
    const log = await this.#house.store.load(this.#code);
    if (!log) throw new Shut('ended');
    try {
      const stored = foldLog(log);
      const table = new Table(surroundings, stored);
      for (const loss of table.losses) {
        const message = `The model has no room for part of it. ${loss}`;
        this.#house.onTrouble({ room: this.#code, event: 'room-loss', message });
      }
      this.#sequence = log.sequence;
      this.#original = table.isMigrated ? stored : null;
      // A changed model may have changed the world in opening it, which no patch tells.
      this.#untilSnapshot = 0;
      return table;
    } catch (error) {
      throw new Shut(error instanceof Unfit ? 'unfit' : 'damaged', messageOf(error));
    }
  }

  /** False if another process has written since. It throws a `Shut` if one still keeps the room. */
  async isCurrent(): Promise<boolean> {
    return (await this.#claim()).sequence === this.#sequence;
  }

  /** Call it while the table is just as the step left it. */
  async write(table: Table, step: StoredStep): Promise<void> {
    const { store, clock, limits } = this.#house;
    const isSnapshot = this.#untilSnapshot === 0;
    const text = JSON.stringify(isSnapshot ? table.whole : step);
    const outlook = outlookOf(table, limits);
    const time = Math.floor(clock.now());
    await store.append(this.#code, {
      sequence: this.#sequence + 1,
      text,
      isSnapshot,
      ...(this.#original && { original: JSON.stringify(this.#original) }),
      time,
      ...outlook,
    });
    this.#sequence++;
    this.#changedAt = time;
    this.#untilSnapshot = (isSnapshot ? ENTRIES_PER_SNAPSHOT : this.#untilSnapshot) - 1;
    this.#original = null;
    this.#outlook = outlook;
  }

  /** The stored outlook may be that of an older format, another model or other limits. */
  async correctOutlook(table: Table): Promise<void> {
    const { store, limits } = this.#house;
    const [was, is] = [this.#outlook, outlookOf(table, limits)];
    if (was?.wakeAt === is.wakeAt && was.listedPlayers === is.listedPlayers) return;
    await store.note(this.#code, this.#sequence, is);
    this.#outlook = is;
  }

  remove(): Promise<void> {
    return this.#house.store.remove(this.#code, this.#sequence);
  }

  async #claim(): Promise<Claim> {
    const claim = await this.#house.store.claim(this.#code);
    if (!claim) throw new Shut('ended');
    if (claim.keeper !== null) throw new Shut('moved');
    return claim;
  }
}
