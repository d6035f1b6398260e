// How a server says no, and how it tells its operator of trouble.

import type { Denial } from '../protocol.js';

/** A connection is turned away. Socket.IO sends the client its `message` and `data`. */
export class Denied extends Error {
  readonly data: { readonly code: Denial; readonly reason: string; readonly retryAfter?: number };

  constructor(code: Denial, reason: string, retryAfter?: number) {
    super(reason);
    this.data = { code, reason, ...(retryAfter !== undefined && { retryAfter }) };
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

/** An address has had its share. */
export class TooMany extends RequestFault {
  /** In seconds. */
  readonly retryAfter: number;

  constructor(excess: string, retryAfter: number) {
    super(429, `${excess}. Try again in ${retryAfter} second${retryAfter === 1 ? '' : 's'}`);
    this.retryAfter = retryAfter;
  }

  /** Its code is one after which every client dials again. */
  get denial(): Denied {
    return new Denied('unavailable', this.message, this.retryAfter);
  }
}

/** Something that went wrong on the server. It holds no `playerId`. */
export interface Trouble {
  /** The room's code, if it happened in one. */
  readonly room: string | null;
  /** Its first sentence holds no secret. The rest may quote the room's data. */
  readonly message: string;
  /** Its message may quote the room's data. */
  readonly error?: unknown;
  /** What the log calls it. */
  readonly event?: string;
}
