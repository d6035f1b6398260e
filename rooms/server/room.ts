// One room that this process keeps: what its guests can do, each as a turn.

import type { Move, MoveOutcome } from '../../runtime/view/view.js';
import { refusedByRoom, type Credentials, type MoveId, type RoomInfo } from '../protocol.js';
import type { RoomAccess } from './access.js';
import { applicationOf, type Application, type Title } from './application.js';
import { Company } from './company.js';
import { Denied } from './faults.js';
import type { Game } from './game.js';
import type { Guest } from './guest.js';
import type { House } from './house.js';
import type { Fate, Shut } from './ledger.js';
import { readName } from './messages.js';
import { vacancyOf, whyFull } from './outlook.js';
import type { Seat } from './seat.js';
import { InDoubt } from './store/store.js';
import type { Table } from './table.js';
import { Turns } from './turns.js';

/** An empty room leaves memory this long after a visit, unless a timer is due as soon. */
export const IDLE_TIME = 60_000;

export const NOT_STORED = 'The server could not store that, so nothing was changed. Try again';
const NO_SEAT = 'You are no longer in this room';

export function denialFor(fate: Fate | null): Denied {
  if (fate === 'ended') return new Denied('room-not-found', 'This room has ended');
  if (fate === 'damaged') return new Denied('unavailable', 'This room is damaged');
  const problem =
    fate === 'unfit' ? 'does not fit this version of the game' : 'cannot be opened just now';
  return new Denied('unavailable', `This room ${problem}`);
}

export class Room implements RoomAccess {
  readonly code: string;
  readonly game: Game;
  readonly #house: House;
  readonly #company = new Company();
  readonly #turns: Turns;
  #visitedAt = -Infinity;

  /** Nothing is read until its first turn. After `onShut`, it takes a new `Room` to go on. */
  constructor(house: House, code: string, game: Game, onShut: (shut: Shut) => void) {
    this.code = code;
    this.game = game;
    this.#house = house;
    const company = this.#company;
    const sendAway = (shut: Shut): void => {
      onShut(shut);
      // A server that stops still has answers to send, and drops its connections itself.
      for (const guest of shut.fate === 'stopped' ? [] : company.clear()) {
        if (shut.fate === 'ended') guest.dismiss('ended');
        else guest.drop();
      }
    };
    this.#turns = new Turns({ house, code, game, company, onShut: sendAway });
  }

  /** As after a visitor who was turned away before it was opened. */
  get isDormant(): boolean {
    return this.#turns.isDormant;
  }

  /** Keeps it in memory for a while. */
  visit(): this {
    this.#visitedAt = this.#house.clock.now();
    return this;
  }

  async describe(): Promise<RoomInfo> {
    const vacancy = await this.#turns
      .take(nothing, (_, table) => vacancyOf(table, this.#house.limits))
      .catch(() => ({ players: 0, isOpen: false, reason: denialFor(this.#turns.fate).message }));
    return { code: this.code, game: this.game.name, ...vacancy };
  }

  admit(guest: Guest, credentials: Credentials): Promise<boolean> {
    return this.receive(guest, applicationOf(this.code, credentials));
  }

  /** Like `admit`, but it needs no player's secret. */
  async receive(guest: Guest, application: Application): Promise<boolean> {
    const { titles, name } = application;
    const company = this.#company;
    // The probe may take seconds, for which the others in the room should not wait.
    const former = titles.map(({ key }) => company.at(key)).find(Boolean);
    const isOnline = new Denied('player-online', 'This player is already in the room');
    if (await former?.probe()) throw isOnline;

    const findSeat = (table: Table): (Title & { seat: Seat; isNew: boolean }) | Denied => {
      const known = titles.find(({ key }) => table.seats.has(key));
      const { key, playerId } = known ?? titles.at(-1)!;
      const present = company.at(key);
      if (present?.isConnected && present !== former) return isOnline;
      if (!guest.isConnected) return new Denied('unavailable', 'The connection has ended');
      const seat = table.seats.get(key) ?? this.#seatNewcomer(table, key, name);
      if (typeof seat === 'string') return new Denied('join-closed', seat);
      table.markPresence((other) => other === key || company.at(other) !== undefined);
      return { key, playerId, seat, isNew: !known };
    };
    const welcome = (found: ReturnType<typeof findSeat>, table: Table): boolean | Denied => {
      if (found instanceof Denied) return found;
      if (this.#turns.fate) return denialFor(this.#turns.fate);
      if (!table.seats.has(found.key)) return new Denied('join-closed', NO_SEAT);
      company.at(found.key)?.dismiss('replaced');
      guest.welcome(found.playerId);
      company.show(guest, found.seat);
      return found.isNew;
    };
    // This guest may send a move again that another process has stored.
    const confirmed = this.#house.store.peers && this.#turns.confirm();
    const result = await Promise.resolve(confirmed)
      .then(() => this.#turns.take(findSeat, welcome))
      .catch(() => denialFor(this.#turns.fate));
    // Another has come in meanwhile. It may be this player's own earlier try, and dead by now.
    if (result === isOnline && guest.isConnected) return this.receive(guest, application);
    if (result instanceof Denied) throw result;
    return result;
  }

  async release(guest: Guest, isForGood: boolean): Promise<void> {
    this.visit();
    if (isForGood) await this.quit(guest);
    void this.#turns.enqueue(() => this.#company.remove(guest));
    await this.#turns.catchUp();
  }

  async play(guest: Guest, move: Move, id?: MoveId): Promise<MoveOutcome> {
    const makeMove = (table: Table, seat: Seat): MoveOutcome => {
      const recalled = table.recall(seat, id);
      const outcome = recalled ?? table.play(seat, move, true);
      if (outcome.ok && !recalled && id) seat.noteMove(id);
      return outcome;
    };
    try {
      return await this.#asPlayer(guest, makeMove);
    } catch (error) {
      // A store may fail after it has kept the move, so what it holds has the last word.
      const stored = await this.#turns
        .look((table) => {
          const seat = table.seats.get(this.#company.keyOf(guest));
          return seat && id && { outcome: table.recall(seat, id) };
        })
        .catch(nothing);
      if (stored?.outcome) return stored.outcome;
      const mayBeMade = !stored && (error instanceof InDoubt || this.#company.hasMade(guest, id));
      return this.#refuse(guest, mayBeMade, move.entity);
    }
  }

  ask(guest: Guest, move: Move): Promise<MoveOutcome> {
    return this.#asPlayer(guest, (table, seat) => table.play(seat, move, false)).catch(() =>
      this.#refuse(guest, false, move.entity),
    );
  }

  quit(guest: Guest): Promise<MoveOutcome> {
    const farewell = (): void => guest.dismiss('left');
    return this.#asPlayer(guest, (table, seat) => table.leave(seat), farewell).catch(
      (error: unknown) => this.#refuse(guest, error instanceof InDoubt),
    );
  }

  async resend(guest: Guest): Promise<void> {
    const show = (_: void, table: Table): void => {
      const seat = table.seats.get(this.#company.keyOf(guest));
      if (seat) this.#company.show(guest, seat);
    };
    await this.#turns.take(nothing, show).catch(nothing);
  }

  /** Opens it if need be, and fires the timers that are due. */
  catchUp(): Promise<void> {
    return this.#turns.catchUp();
  }

  /** For one that another process may have taken over. */
  confirm(): Promise<void> {
    return this.#turns.confirm().then(() => this.catchUp(), nothing);
  }

  async restIfIdle(): Promise<void> {
    const now = this.#house.clock.now();
    const isWanted = (): boolean => !this.#company.isEmpty || this.#visitedAt > now - IDLE_TIME;
    if (!isWanted()) await this.#turns.rest(now + IDLE_TIME, isWanted);
  }

  /** Deletes it for good if it is empty and unchanged `since`, and tells whether it is gone. */
  async endIfStill(since: number): Promise<boolean> {
    await this.#turns.end((changedAt) => changedAt >= since || !this.#company.isEmpty);
    return this.#turns.fate === 'ended';
  }

  stop(): Promise<void> {
    return this.#turns.stop();
  }

  #seatNewcomer(table: Table, key: string, name: string | null): Seat | string {
    if (name === null) return NO_SEAT;
    const { limits } = this.#house;
    const read = readName(name, limits.nameLength);
    return 'fault' in read ? read.fault : (whyFull(table, limits) ?? table.join(key, read.name));
  }

  #asPlayer(
    guest: Guest,
    work: (table: Table, seat: Seat) => MoveOutcome,
    whenMade?: () => void,
  ): Promise<MoveOutcome> {
    const withSeat = (table: Table): MoveOutcome => {
      const seat = table.seats.get(this.#company.keyOf(guest));
      return seat ? work(table, seat) : refusedByRoom(NO_SEAT);
    };
    return this.#turns.take(withSeat, (outcome) => {
      if (outcome.ok) whenMade?.();
      return outcome;
    });
  }

  /** A refusal must be true. If it might not be, the guest never gets it, and asks again. */
  #refuse(guest: Guest, mayBeMade: boolean, entity?: number): MoveOutcome {
    if (mayBeMade || this.#turns.fate === 'stopped') guest.drop();
    return refusedByRoom(NOT_STORED, entity);
  }
}

function nothing(): undefined {}
