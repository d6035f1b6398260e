// One room. Joins, moves and timers take turns in one queue, and each turn is stored before anyone
// hears of it. If that fails, the room forgets what it has in memory, and opens what is stored.

import { isDeepStrictEqual } from 'node:util';
import type { Clock } from '../../runtime/clock.js';
import type { Move, MoveOutcome, View } from '../../runtime/view/view.js';
import {
  refusedByRoom,
  type Credentials,
  type Dismissal,
  type MoveId,
  type RoomInfo,
} from '../protocol.js';
import type { Mind } from './computers/computer.js';
import { Computers } from './computers/computers.js';
import { Denied, type Trouble } from './faults.js';
import type { Game } from './game.js';
import type { Guest } from './guest.js';
import { Damage, Ledger } from './ledger.js';
import type { Limits } from './limits.js';
import { readName } from './messages.js';
import type { Seat } from './seat.js';
import { newPlayerId, seatKeyOf } from './secrets.js';
import type { Store } from './store/store.js';
import type { Table } from './table.js';

/** What all the rooms of a server share. */
export interface House {
  readonly store: Store;
  readonly clock: Clock;
  readonly limits: Limits;
  readonly minds: ReadonlyMap<Game, Mind>;
  readonly onTrouble: (trouble: Trouble) => void;
}

const FIRST_RETRY = 500;
const LONGEST_RETRY = 30_000;

const NOT_STORED = 'The server could not store that, so nothing was changed. Try again';
const NO_SEAT = 'You are no longer in this room';

export class Room {
  readonly code: string;
  readonly game: Game;
  /** When it last stored anything. */
  changedAt: number;
  readonly #house: House;
  readonly #ledger: Ledger;
  readonly #computers: Computers;
  readonly #onEnd: () => void;
  /** By the key of their seat. */
  readonly #guests = new Map<string, Guest>();
  /** What each has been sent so far. */
  readonly #views = new WeakMap<Guest, View>();
  #table: Table | null = null;
  #state: 'running' | 'damaged' | 'ended' | 'stopped' = 'running';
  #queue: Promise<unknown> = Promise.resolve();
  #isWaking = false;
  #retry: { readonly handle: unknown } | null = null;
  #failures = 0;
  #info: RoomInfo | null = null;

  constructor(house: House, code: string, game: Game, changedAt: number, onEnd: () => void) {
    this.code = code;
    this.game = game;
    this.changedAt = changedAt;
    this.#house = house;
    this.#ledger = new Ledger(house.store, code, house.clock);
    this.#computers = new Computers({
      game,
      mind: house.minds.get(game)!,
      clock: house.clock,
      report: (message, error) => this.#report(message, error),
      turn: (work) => this.#turn(work),
    });
    this.#onEnd = onEnd;
  }

  get isEmpty(): boolean {
    return this.#guests.size === 0;
  }

  get isPublic(): boolean {
    const root = this.#table?.root;
    return root !== undefined && Reflect.get(root, 'isPublic') === true;
  }

  get info(): RoomInfo {
    const table = this.#table;
    if (this.#info) return this.#info;
    const reason = table
      ? (this.#whyFull(table) ?? table.reception.whyClosed)
      : this.#denial.message;
    const players = table ? table.seats.size + this.#computers.countAt(table) : 0;
    return (this.#info = {
      code: this.code,
      game: this.game.name,
      players,
      isOpen: !reason,
      reason,
    });
  }

  /** Opens the room if need be, fires the timers that are due, and brings presence up to date. */
  async catchUp(): Promise<void> {
    await this.#turn(() => {}).catch(() => {});
  }

  /** Gives the guest a seat and tells whether it is a new one, or throws a `Denied`. */
  async admit(guest: Guest, credentials: Credentials): Promise<boolean> {
    const { name, playerId, ticket } = credentials;
    const newId = newPlayerId(this.code, ticket);
    const ids = playerId === undefined ? [newId] : [playerId, newId];
    // The probe may take seconds, for which the others in the room should not wait.
    const former = ids.map((id) => this.#guests.get(seatKeyOf(id))).find(Boolean);
    const isOnline = new Denied('player-online', 'This player is already in the room');
    if (await former?.probe()) throw isOnline;

    const findSeat = (table: Table): { id: string; seat: Seat; isNew: boolean } | Denied => {
      const known = ids.find((id) => table.seats.has(seatKeyOf(id)));
      const id = known ?? newId;
      const key = seatKeyOf(id);
      const present = this.#guests.get(key);
      if (present?.isConnected && present !== former) return isOnline;
      if (!guest.isConnected) return new Denied('unavailable', 'The connection has ended');
      const seat = table.seats.get(key) ?? this.#seatNewcomer(table, key, name, playerId);
      if (typeof seat === 'string') return new Denied('join-closed', seat);
      table.markPresence((other) => other === key || this.#guests.has(other));
      return { id, seat, isNew: known === undefined };
    };
    const result = await this.#turn(findSeat, (found, table) => {
      if (found instanceof Denied) return found;
      const { id, seat, isNew } = found;
      if (!table.seats.has(seat.key)) return new Denied('join-closed', NO_SEAT);
      this.#guests.get(seat.key)?.dismiss('replaced');
      this.#guests.set(seat.key, guest);
      guest.welcome(id);
      this.#show(guest, seat);
      return isNew;
    }).catch(() => this.#denial);
    // Another has come in meanwhile. It may be this player's own earlier try, and dead by now.
    if (result === isOnline && guest.isConnected) return this.admit(guest, credentials);
    if (result instanceof Denied) throw result;
    return result;
  }

  /** The guest's connection has ended. With `isForGood`, nobody could ever claim its seat. */
  async release(guest: Guest, isForGood: boolean): Promise<void> {
    if (isForGood) await this.quit(guest);
    void this.#enqueue(() => this.#guests.delete(this.#keyOf(guest)));
    await this.catchUp();
  }

  async play(guest: Guest, move: Move, id?: MoveId): Promise<MoveOutcome> {
    const makeMove = (table: Table, seat: Seat): MoveOutcome => {
      const recalled = table.recall(seat, id);
      const outcome = recalled ?? table.play(seat, move, true);
      if (outcome.ok && !recalled && id) seat.noteMove(id);
      return outcome;
    };
    // A store may fail after it has kept the move, so what it holds has the last word.
    const outcome =
      (await this.#asPlayer(guest, makeMove)) ??
      (await this.#asPlayer(guest, (table, seat) => table.recall(seat, id)));
    return outcome ?? refusedByRoom(NOT_STORED, move.entity);
  }

  async ask(guest: Guest, move: Move): Promise<MoveOutcome> {
    const outcome = await this.#asPlayer(guest, (table, seat) => table.play(seat, move, false));
    return outcome ?? refusedByRoom(NOT_STORED, move.entity);
  }

  /** Gives up the guest's seat, if the model lets it. */
  async quit(guest: Guest): Promise<MoveOutcome> {
    const outcome = await this.#asPlayer(guest, (table, seat) => table.leave(seat), 'left');
    return outcome ?? refusedByRoom(NOT_STORED);
  }

  /** Sends the guest all of its view again. */
  async resend(guest: Guest): Promise<void> {
    await this.#turn(
      () => {},
      (_, table) => {
        const seat = table.seats.get(this.#keyOf(guest));
        if (seat) this.#show(guest, seat);
      },
    ).catch(() => {});
  }

  /** Finishes the turns that are waiting. The model hears who has gone when it is next opened. */
  stop(): Promise<void> {
    return this.#enqueue(() => this.#shut('stopped'));
  }

  /** Deletes the room for good. */
  end(): Promise<void> {
    return this.#enqueue(() => this.#end());
  }

  get #denial(): Denied {
    if (this.#state === 'ended') return new Denied('room-not-found', 'This room has ended');
    const problem = this.#state === 'damaged' ? 'is damaged' : 'cannot be opened just now';
    return new Denied('unavailable', `This room ${problem}`);
  }

  #requireRunning(): void {
    if (this.#state !== 'running') throw this.#denial;
  }

  #whyFull(table: Table): string | null {
    return table.seats.size >= this.#house.limits.playersPerRoom ? 'This room is full' : null;
  }

  #seatNewcomer(table: Table, key: string, name?: string, playerId?: string): Seat | string {
    if (name === undefined && playerId !== undefined) return NO_SEAT;
    const read = readName(name ?? '', this.#house.limits.nameLength);
    return 'fault' in read ? read.fault : (this.#whyFull(table) ?? table.join(key, read.name));
  }

  /** Empty for a guest without a seat. */
  #keyOf(guest: Guest): string {
    for (const [key, other] of this.#guests) if (other === guest) return key;
    return '';
  }

  /** Gives null if the turn failed. */
  #asPlayer(
    guest: Guest,
    work: (table: Table, seat: Seat) => MoveOutcome | null,
    farewell?: Dismissal,
  ): Promise<MoveOutcome | null> {
    const withSeat = (table: Table): MoveOutcome | null => {
      const seat = table.seats.get(this.#keyOf(guest));
      return seat ? work(table, seat) : refusedByRoom(NO_SEAT);
    };
    const finish = (outcome: MoveOutcome | null): MoveOutcome | null => {
      if (farewell && outcome?.ok) guest.dismiss(farewell);
      return outcome;
    };
    return this.#turn(withSeat, finish).catch(() => null);
  }

  #enqueue<Result>(task: () => Result | Promise<Result>): Promise<Result> {
    const result = this.#queue.then(task);
    this.#queue = result.catch(() => {});
    return result;
  }

  /** `whenStored` runs once all that `work` did is stored, and before the next turn. */
  #turn<Done, Result = void>(
    work: (table: Table) => Done,
    whenStored?: (done: Done, table: Table) => Result,
  ): Promise<Result> {
    return this.#enqueue(async () => {
      this.#requireRunning();
      try {
        const table = this.#table ?? (await this.#open());
        table.fireTimers();
        table.markPresence((key) => this.#guests.has(key));
        await this.#commit(table);
        this.#requireRunning();
        const done = work(table);
        await this.#commit(table);
        const result = whenStored?.(done, table) as Result;
        this.#failures = 0;
        return result;
      } catch (error) {
        if (this.#state === 'running') this.#recover(error);
        throw error;
      } finally {
        this.#dismissUnseated();
        // Computers do not play on for nobody.
        this.#computers.playAt(this.isEmpty ? null : this.#table);
      }
    });
  }

  async #open(): Promise<Table> {
    const table: Table = await this.#ledger.open({
      game: this.game,
      clock: this.#house.clock,
      report: (message, error) => this.#report(message, error),
      wake: () => this.#wake(),
    });
    this.#table = table;
    this.#info = null;
    for (const [key, guest] of this.#guests) {
      const seat = table.seats.get(key);
      if (!seat || isDeepStrictEqual(seat.projection.view, this.#views.get(guest))) continue;
      this.#show(guest, seat);
    }
    return table;
  }

  #show(guest: Guest, { projection: { view } }: Seat): void {
    this.#views.set(guest, view);
    guest.show(view);
  }

  async #commit(table: Table): Promise<void> {
    if (table.root.$deleted) return this.#end();
    const changes = table.takeChanges();
    if (!changes) return;
    await this.#ledger.write(table, changes.step);
    this.changedAt = this.#house.clock.now();
    this.#info = null;
    for (const [seat, update] of changes.updates) {
      const guest = this.#guests.get(seat.key);
      if (!guest) continue;
      this.#views.set(guest, seat.projection.view);
      guest.update(update);
    }
    this.#computers.follow();
  }

  #dismissUnseated(): void {
    for (const [key, guest] of this.#guests) {
      if (this.#table?.seats.has(key) ?? true) continue;
      this.#guests.delete(key);
      guest.dismiss('removed');
    }
  }

  #wake(): void {
    if (this.#isWaking) return;
    this.#isWaking = true;
    void this.#enqueue(() => {
      this.#isWaking = false;
      // A room that has failed waits for its retry.
      if (this.#table) void this.catchUp();
    });
  }

  #recover(error: unknown): void {
    const { clock } = this.#house;
    if (error instanceof Damage) {
      this.#report(`It is damaged, and is left as it is. ${error.message}`);
      return this.#shut('damaged');
    }
    this.#report('A step could not be stored, and was taken back', error);
    this.#forget();
    const wait = Math.min(FIRST_RETRY * 2 ** this.#failures++, LONGEST_RETRY);
    this.#retry = { handle: clock.setTimeout(() => void this.catchUp(), wait) };
  }

  async #end(): Promise<void> {
    await this.#ledger.remove();
    this.#shut('ended');
    for (const guest of this.#guests.values()) guest.dismiss('ended');
    this.#guests.clear();
    this.#onEnd();
  }

  #shut(state: 'damaged' | 'ended' | 'stopped'): void {
    this.#state = state;
    this.#forget();
  }

  #forget(): void {
    if (this.#retry) this.#house.clock.clearTimeout(this.#retry.handle);
    this.#computers.playAt(null);
    this.#table?.dispose();
    this.#retry = this.#table = this.#info = null;
  }

  #report(message: string, error?: unknown): void {
    this.#house.onTrouble({ room: this.code, message, error });
  }
}
