// What a room's server and its clients say to each other. `docs/rooms.md` describes it for readers.

import type { RefusalKind } from '../runtime/refusal.js';
import type { Move, MoveOutcome, View, ViewUpdate } from '../runtime/view/view.js';

export const PROTOCOL = 1;

/** The `auth` of a connection. Only `code` is always needed. */
export interface Credentials {
  readonly code: string;
  /** Without one, the connection can only come back to a seat. */
  readonly name?: string;
  readonly playerId?: string;
  /** A newcomer's own secret, which finds the seat again if `welcome` is lost. */
  readonly ticket?: string;
  /** What `versionOf` gives for the client's model. */
  readonly version?: string;
}

/** The `data.code` of a `connect_error`. */
export type Denial =
  'room-not-found' | 'player-online' | 'join-closed' | 'outdated' | 'unavailable';

/** Why the server ends a connection for good. */
export type Dismissal = 'left' | 'removed' | 'replaced' | 'ended';

/** Names a move, so that it can be sent again. Each `series` numbers its moves upwards. */
export interface MoveId {
  readonly series: string;
  readonly number: number;
}

/** `sequence` counts what this connection has been sent, and `now` is the server's time. */
interface Stamped {
  readonly sequence: number;
  readonly now: number;
}

/** `messageBytes` is the size past which a client's message costs it the connection. */
export type ViewMessage = Stamped & { readonly view: View; readonly messageBytes: number };
export type UpdateMessage = Stamped & { readonly update: ViewUpdate };

/** It holds once the client has applied all up to `sequence`. */
export type Answer = MoveOutcome & { readonly sequence: number };

export interface ServerMessages {
  welcome(message: { readonly playerId: string }): void;
  view(message: ViewMessage): void;
  update(message: UpdateMessage): void;
  dismissed(message: { readonly reason: Dismissal }): void;
}

export interface ClientMessages {
  move(message: Move & { readonly id?: MoveId }, reply: (answer: Answer) => void): void;
  ask(message: Move, reply: (answer: Answer) => void): void;
  quit(reply: (answer: Answer) => void): void;
  sync(): void;
  time(reply: (stamp: Stamped) => void): void;
}

/** What anyone who has a room's code may know of it. */
export interface RoomInfo {
  readonly code: string;
  readonly game: string;
  /** How many have a seat. */
  readonly players: number;
  /** Whether a newcomer could join now. */
  readonly isOpen: boolean;
  /** Why not, in the model's words. */
  readonly reason: string | null;
}

/** A code as people type it, in any case and with spaces or dashes, as the server keeps it. */
export function normalCode(typed: string): string {
  return typed.replace(/[\s-]/g, '').toUpperCase();
}

/** A refusal that comes from the room, and from no rule of the model. */
export function refusedByRoom(
  message: string,
  entity = 0,
  kind: RefusalKind = 'veto',
): MoveOutcome {
  return { ok: false, refusal: { kind, message, entity, source: 'room:0' } };
}
