// A connection as a room sees it, whatever carries it.

import type { Dismissal } from '../protocol.js';
import type { View, ViewUpdate } from '../../runtime/view/view.js';

export interface Guest {
  /** False once the connection is known to have ended. */
  readonly isConnected: boolean;
  /** Finds out whether anybody is still at the other end. */
  probe(): Promise<boolean>;
  welcome(playerId: string): void;
  show(view: View): void;
  update(update: ViewUpdate): void;
  dismiss(reason: Dismissal): void;
  /** Ends the connection at once, with no answers, so that its client dials again. */
  drop(): void;
}
