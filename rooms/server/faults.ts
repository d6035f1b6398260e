// How a server says no, and how it tells its operator of trouble.

import type { Denial } from '../protocol.js';

/** A connection is turned away. Socket.IO sends the client its `message` and `data`. */
export class Denied extends Error {
  readonly data: { readonly code: Denial; readonly reason: string };

  constructor(code: Denial, reason: string) {
    super(reason);
    this.data = { code, reason };
  }
}

/** An HTTP request is refused, with a message for whoever sent it. */
export class RequestFault extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** Something that went wrong on the server. It holds no `playerId`. */
export interface Trouble {
  /** The room's code, if it happened in one. */
  readonly room: string | null;
  readonly message: string;
  readonly error?: unknown;
}

export function printTrouble({ room, message, error }: Trouble): void {
  const text = room === null ? message : `Room ${room}: ${message}`;
  console.error(text, ...(error === undefined ? [] : [error]));
}
