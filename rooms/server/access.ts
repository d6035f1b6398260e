// A room as a connection reaches it, whether this process keeps it or another does.

import type { Move, MoveOutcome } from '../../runtime/view/view.js';
import type { Credentials, MoveId } from '../protocol.js';
import type { Game } from './game.js';
import type { Guest } from './guest.js';

export interface RoomAccess {
  readonly code: string;
  readonly game: Game;
  /** Gives the guest a seat and tells whether it is a new one, or throws a `Denied`. */
  admit(guest: Guest, credentials: Credentials): Promise<boolean>;
  /** The guest's connection has ended. With `isForGood`, nobody could ever claim its seat. */
  release(guest: Guest, isForGood: boolean): Promise<void>;
  play(guest: Guest, move: Move, id?: MoveId): Promise<MoveOutcome>;
  ask(guest: Guest, move: Move): Promise<MoveOutcome>;
  /** Gives up the guest's seat, if the model lets it. */
  quit(guest: Guest): Promise<MoveOutcome>;
  /** Sends the guest all of its view again. */
  resend(guest: Guest): Promise<void>;
}
