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
    socket.on('connect_error', (error: Error & { data?: { code?: Denial } }) => {
      const code = error.data?.code;
      fail(code ? new JoinError(code, error.message) : unreachable(origin, error));
    });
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
