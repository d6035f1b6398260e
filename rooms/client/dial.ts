// Makes one connection to a room, as far as its first view.

import { io, type Socket } from 'socket.io-client';
import type {
  ClientMessages,
  Credentials,
  Denial,
  ServerMessages,
  ViewMessage,
} from '../protocol.js';
import { JoinError, unreachable } from './errors.js';

const PATIENCE = 15_000;

export type RoomSocket = Socket<ServerMessages, ClientMessages>;

export interface Line {
  readonly socket: RoomSocket;
  readonly playerId: string;
  readonly first: ViewMessage;
}

interface ConnectError extends Error {
  readonly data?: { readonly code?: Denial; readonly retryAfter?: number };
  /** The HTTP status, if a handshake by polling was refused. */
  readonly description?: unknown;
}

const REFUSED_HANDSHAKES = new Map<unknown, string>([
  [429, 'Too many have tried to connect from your network. Try again soon'],
  [503, 'The server cannot take another connection now'],
]);

function joinErrorOf(error: ConnectError, origin: string): JoinError {
  const { code, retryAfter } = error.data ?? {};
  if (code) return new JoinError(code, error.message, { retryAfter });
  const reason = REFUSED_HANDSHAKES.get(error.description);
  return reason
    ? new JoinError('unavailable', reason, { cause: error })
    : unreachable(origin, error);
}

/**
 * Rejects with a `JoinError`. `take` is called at once with the first view, since the next message
 * may be in the same packet, and would be gone by the time a promise had resolved.
 */
export function dial<Taken>(
  origin: string,
  credentials: Credentials,
  take: (line: Line) => Taken,
  signal?: AbortSignal,
): Promise<Taken> {
  return new Promise((resolve, reject) => {
    const socket: RoomSocket = io(origin, {
      auth: credentials,
      forceNew: true,
      reconnection: false,
      transports: ['websocket', 'polling'],
      tryAllTransports: true,
    });
    const finish = (): void => {
      clearTimeout(timeout);
      signal?.removeEventListener('abort', giveUp);
      socket.off();
    };
    const fail = (error: Error): void => {
      finish();
      socket.disconnect();
      reject(error);
    };
    const giveUp = (): void => fail(unreachable(origin));
    const timeout = setTimeout(giveUp, PATIENCE);
    signal?.addEventListener('abort', giveUp);
    socket.on('disconnect', giveUp);
    socket.on('connect_error', (error) => fail(joinErrorOf(error, origin)));
    socket.once('welcome', ({ playerId }) => {
      socket.once('view', (first) => {
        finish();
        try {
          resolve(take({ socket, playerId, first }));
        } catch (error) {
          fail(error as Error);
        }
      });
    });
  });
}
