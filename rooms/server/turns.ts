// A room's queue. Joins, moves and timers take turns, and each turn is stored before anyone hears
// of it. If that fails, the room forgets what it has in memory, and opens what is stored.

import type { Company } from './company.js';
import { Computers } from './computers/computers.js';
import type { Game } from './game.js';
import type { House } from './house.js';
import { Ledger, Shut, type Fate } from './ledger.js';
import { wakeTimeOf } from './outlook.js';
import type { Table } from './table.js';

const FIRST_RETRY = 500;
const LONGEST_RETRY = 30_000;

export interface Premises {
  readonly house: House;
  readonly code: string;
  readonly game: Game;
  readonly company: Company;
  readonly onShut: (shut: Shut) => void;
}

export class Turns {
  readonly #premises: Premises;
  readonly #ledger: Ledger;
  readonly #computers: Computers;
  #table: Table | null = null;
  #shut: Shut | null = null;
  #queue: Promise<unknown> = Promise.resolve();
  #isWaking = false;
  #retry: { readonly handle: unknown } | null = null;
  #failures = 0;

  constructor(premises: Premises) {
    const { house, code, game } = (this.#premises = premises);
    this.#ledger = new Ledger(house, code);
    this.#computers = new Computers({
      game,
      mind: house.minds.get(game)!,
      clock: house.clock,
      report: (message, error) => this.#report(message, error),
      turn: (work) => this.take(work),
    });
  }

  /** Null while it runs. */
  get fate(): Fate | null {
    return this.#shut?.fate ?? null;
  }

  /** It is not open, and no retry will open it, so no timer of its own can ring. */
  get isDormant(): boolean {
    return !this.#table && !this.#retry;
  }

  /** Runs `task` between two turns. */
  enqueue<Result>(task: () => Result | Promise<Result>): Promise<Result> {
    const result = this.#queue.then(task);
    this.#queue = result.catch(() => {});
    return result;
  }

  /** `whenStored` runs once all that `work` did is stored, and before the next turn. */
  take<Done, Result = void>(
    work: (table: Table) => Done,
    whenStored?: (done: Done, table: Table) => Result,
  ): Promise<Result> {
    const { house, company } = this.#premises;
    return this.#attempt(async () => {
      await house.rota.wait();
      const isOpening = !this.#table;
      const table = this.#table ?? (await this.#open());
      table.fireTimers();
      table.markPresence((key) => company.at(key) !== undefined);
      await this.#commit(table);
      if (this.#shut) throw this.#shut;
      // Play need not wait for a full store to take this, and `rest` tries it again.
      if (isOpening) await this.#ledger.correctOutlook(table).catch(() => {});
      const done = work(table);
      await this.#commit(table);
      const result = whenStored?.(done, table) as Result;
      company.follow(table);
      this.#failures = 0;
      // Computers do not play on for nobody.
      this.#computers.playAt(company.isEmpty ? null : this.#table);
      return result;
    });
  }

  /** Reads what is stored without writing, which a full store still allows. A turn follows. */
  look<Seen>(read: (table: Table) => Seen): Promise<Seen> {
    return this.#attempt(async () => {
      const seen = read(this.#table ?? (await this.#open()));
      void this.catchUp();
      return seen;
    });
  }

  /** Opens the room if need be, fires the timers that are due, and brings presence up to date. */
  async catchUp(): Promise<void> {
    await this.take(() => {}).catch(() => {});
  }

  /** Makes sure that no other process has taken the room over, as one may after an outage. */
  confirm(): Promise<void> {
    return this.#attempt(async () => {
      if (this.#table && !(await this.#ledger.isCurrent())) this.#forget();
    });
  }

  /** Leaves memory, if `isWanted` says no, and no timer is due before `until`. */
  async rest(until: number, isWanted: () => boolean): Promise<void> {
    await this.#attempt(async () => {
      const table = this.#table;
      if (isWanted()) return;
      if (this.isDormant) this.#close(new Shut('resting'));
      if (!table) return;
      // An activity may have just made its last step.
      await this.#commit(table);
      if (this.#shut || (wakeTimeOf(table) ?? Infinity) < until) return;
      await this.#ledger.correctOutlook(table);
      if (!isWanted()) this.#close(new Shut('resting'));
    }).catch(() => {});
  }

  /** Deletes the room for good, unless it cannot be opened, or `isWanted` says so. */
  async end(isWanted: (changedAt: number) => boolean): Promise<void> {
    await this.#attempt(async () => {
      if (!this.#table) await this.#open();
      if (!isWanted(this.#ledger.changedAt)) await this.#end();
    }).catch(() => {});
  }

  /** Finishes the turns that are waiting. The model hears who has gone when it is next opened. */
  stop(): Promise<void> {
    return this.enqueue(() => this.#close(new Shut('stopped')));
  }

  #attempt<Result>(task: () => Promise<Result>): Promise<Result> {
    return this.enqueue(async () => {
      if (this.#shut) throw this.#shut;
      try {
        return await task();
      } catch (error) {
        if (error instanceof Shut) this.#close(error);
        else if (!this.fate) this.#recover(error);
        throw error;
      }
    });
  }

  async #open(): Promise<Table> {
    const { house, game, company } = this.#premises;
    const table = (this.#table = await this.#ledger.open({
      game,
      clock: house.clock,
      report: (message, error) => this.#report(message, error),
      wake: () => this.#wake(),
    }));
    company.catchUp(table);
    return table;
  }

  async #commit(table: Table): Promise<void> {
    if (table.root.$deleted) return this.#end();
    const changes = table.takeChanges();
    if (!changes) return;
    await this.#ledger.write(table, changes.step);
    this.#premises.company.update(changes.updates);
    this.#computers.follow();
  }

  #wake(): void {
    if (this.#isWaking) return;
    this.#isWaking = true;
    void this.enqueue(() => {
      this.#isWaking = false;
      // A room that has failed waits for its retry, and a move's step is stored by its own turn.
      if (this.#table?.needsTurn) void this.catchUp();
    });
  }

  #recover(error: unknown): void {
    // A store that stays down is reported once for each room, and not at every try.
    if (this.#table || this.#failures === 0) {
      this.#report('A step could not be stored, and was taken back', error, 'store-failed');
    }
    this.#forget();
    const wait = Math.min(FIRST_RETRY * 2 ** this.#failures++, LONGEST_RETRY);
    const handle = this.#premises.house.clock.setTimeout(() => void this.catchUp(), wait);
    this.#retry = { handle };
  }

  async #end(): Promise<void> {
    await this.#ledger.remove();
    this.#close(new Shut('ended'));
  }

  #close(shut: Shut): void {
    if (this.#shut) return;
    this.#shut = shut;
    this.#forget();
    this.#premises.onShut(shut);
  }

  #forget(): void {
    if (this.#retry) this.#premises.house.clock.clearTimeout(this.#retry.handle);
    this.#computers.playAt(null);
    this.#table?.dispose();
    this.#retry = this.#table = null;
  }

  #report(message: string, error?: unknown, event = 'model-failed'): void {
    const { house, code } = this.#premises;
    house.onTrouble({ room: code, event, message, error });
  }
}
