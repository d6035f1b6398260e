// What the two ends of a tunnel say to each other. No `playerId` is among it.

import type { Move, MoveOutcome, View, ViewUpdate } from '../../../runtime/view/view.js';
import type { Dismissal, MoveId } from '../../protocol.js';
import type { Application } from '../application.js';
import type { Denied } from '../faults.js';
import type { Tunnel } from './tunnel.js';

export interface Knock {
  readonly code: string;
  /** That of the game, where the guest is connected. */
  readonly version: string;
  readonly application: Application;
}

export type Admission = { readonly isNew: boolean } | Denied['data'];

/** The process that keeps the room. */
export interface Keeper {
  admit(knock: Knock): Promise<Admission>;
  release(isForGood: boolean): Promise<void>;
  play(request: { readonly move: Move; readonly id?: MoveId }): Promise<MoveOutcome>;
  ask(move: Move): Promise<MoveOutcome>;
  quit(none: null): Promise<MoveOutcome>;
  resend(none: null): Promise<void>;
}

/** The process that has the guest's connection. */
export interface Door {
  probe(none: null): Promise<boolean>;
  /** With the key of the seat. */
  welcome(key: string): void;
  show(view: View): void;
  update(update: ViewUpdate): void;
  dismiss(reason: Dismissal): void;
}

export type ToKeeper = Tunnel<Door, Keeper>;
export type ToDoor = Tunnel<Keeper, Door>;
