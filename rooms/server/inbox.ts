// Takes the messages of one admitted connection to its room, as fast and as many as it may send.

import type { MoveOutcome } from '../../runtime/view/view.js';
import { refusedByRoom } from '../protocol.js';
import type { RoomAccess } from './access.js';
import { Allowance } from './allowance.js';
import type { Limits } from './limits.js';
import { faultIn, moveMessage } from './messages.js';
import type { SocketGuest } from './socket-guest.js';

const SECONDS_SAVED = 4;
/** What a waiting message takes beside its arguments. */
const MESSAGE_BYTES = 1024;

const TOO_FAST = 'You are sending too fast. Wait a moment';

export class Inbox {
  readonly #room: RoomAccess;
  readonly #guest: SocketGuest;
  readonly #allowance: Allowance;
  readonly #mostWaiting: number;
  /** In bytes. A slow store must not let messages pile up. */
  #waiting = 0;
  #isResending = false;

  constructor(room: RoomAccess, guest: SocketGuest, limits: Required<Limits>) {
    const perSecond = limits.messagesPerSecond;
    this.#room = room;
    this.#guest = guest;
    this.#allowance = new Allowance({ perSecond, burst: perSecond * SECONDS_SAVED });
    this.#mostWaiting = limits.backlogBytes;
  }

  take(name: unknown, args: readonly unknown[]): void {
    const last = args.at(-1);
    const reply = typeof last === 'function' ? (last as (answer: unknown) => void) : () => {};
    const isAllowed = this.#allowance.spend();
    if (name === 'time') return reply(this.#guest.stamp);
    if (name === 'sync') return isAllowed ? this.#resend() : undefined;
    const isTaken = isAllowed && this.#waiting <= this.#mostWaiting;
    this.#guest.answer(isTaken ? this.#outcomeOf(name, args[0]) : refusedByRoom(TOO_FAST), reply);
  }

  #resend(): void {
    if (this.#isResending) return;
    this.#isResending = true;
    void this.#room.resend(this.#guest).then(() => (this.#isResending = false));
  }

  #outcomeOf(name: unknown, message: unknown): MoveOutcome | Promise<MoveOutcome> {
    const room = this.#room;
    const guest = this.#guest;
    if (name === 'quit') return this.#whileWaiting(0, room.quit(guest));
    if (name !== 'move' && name !== 'ask') {
      return refusedByRoom('There is no such message', 0, 'type');
    }
    const { data, error } = moveMessage.safeParse(message);
    if (error) return refusedByRoom(faultIn('In the message', error.issues), 0, 'type');
    const { id, ...move } = data;
    const size = JSON.stringify(move.args).length;
    return this.#whileWaiting(
      size,
      name === 'move' ? room.play(guest, move, id) : room.ask(guest, move),
    );
  }

  #whileWaiting(size: number, outcome: Promise<MoveOutcome>): Promise<MoveOutcome> {
    const settle = (): number => (this.#waiting -= size + MESSAGE_BYTES);
    this.#waiting += size + MESSAGE_BYTES;
    void outcome.then(settle, settle);
    return outcome;
  }
}
