// Connects Socket.IO clients to their rooms.

import type { Server as HttpServer } from 'node:http';
import { Server } from 'socket.io';
import { WebSocketServer } from 'ws';
import type { MoveOutcome } from '../../runtime/view/view.js';
import { refusedByRoom } from '../protocol.js';
import type { RoomAccess } from './access.js';
import type { Directory } from './directory.js';
import { Denied } from './faults.js';
import { Allowance } from './limits.js';
import { credentials, faultIn, moveMessage } from './messages.js';
import { isWelcomeOrigin } from './origins.js';
import type { House } from './room.js';
import { SocketGuest, type GuestSocket } from './socket-guest.js';

/** With these, a connection that has silently died counts as gone within 20 seconds. */
const PING_INTERVAL = 10_000;
const PING_TIMEOUT = 10_000;

export interface SocketOptions extends Omit<House, 'store' | 'minds'> {
  readonly directory: Directory;
  readonly origins: readonly string[];
  readonly probeTimeout: number;
}

function outcomeOf(
  room: RoomAccess,
  guest: SocketGuest,
  name: unknown,
  message: unknown,
): MoveOutcome | Promise<MoveOutcome> {
  if (name === 'quit') return room.quit(guest);
  if (name !== 'move' && name !== 'ask')
    return refusedByRoom('There is no such message', 0, 'type');
  const { data, error } = moveMessage.safeParse(message);
  if (error) return refusedByRoom(faultIn('In the message', error.issues), 0, 'type');
  const { id, ...move } = data;
  return name === 'move' ? room.play(guest, move, id) : room.ask(guest, move);
}

function listen(
  socket: GuestSocket,
  room: RoomAccess,
  guest: SocketGuest,
  perSecond: number,
): void {
  const allowance = new Allowance(perSecond);
  let isResending = false;
  socket.onAny((name: unknown, ...args: unknown[]) => {
    const last = args.at(-1);
    const reply = typeof last === 'function' ? (last as (answer: unknown) => void) : () => {};
    const isAllowed = allowance.spend();
    if (name === 'time') return reply(guest.stamp);
    if (name === 'sync') {
      if (isResending || !isAllowed) return;
      isResending = true;
      return void room.resend(guest).then(() => (isResending = false));
    }
    const outcome = isAllowed
      ? outcomeOf(room, guest, name, args[0])
      : refusedByRoom('You are sending too fast. Wait a moment');
    guest.answer(outcome, reply);
  });
}

async function admit(
  socket: GuestSocket,
  guest: SocketGuest,
  options: SocketOptions,
): Promise<void> {
  const given = credentials.parse({ ...socket.handshake.auth });
  await options.directory.opened;
  const room = await options.directory.find(given.code);
  if (!room) throw new Denied('room-not-found', 'There is no room with this code');
  if (given.version !== undefined && given.version !== room.game.version) {
    const reason = `This room plays another version of ${room.game.name}. Reload the page`;
    throw new Denied('outdated', reason);
  }
  const isNewcomer = await room.admit(guest, given);
  listen(socket, room, guest, options.limits.messagesPerSecond);
  const dependsOnWelcome = isNewcomer && given.ticket === undefined;
  guest.onEnd(() => void room.release(guest, dependsOnWelcome && !guest.isAccepted));
}

export function attachSockets(http: HttpServer, options: SocketOptions): Server {
  const { origins, limits, onTrouble } = options;
  const io = new Server(http, {
    serveClient: false,
    // Its own `require('ws')` finds no server under the `import` condition, which test runners set.
    wsEngine: WebSocketServer,
    maxHttpBufferSize: limits.messageBytes,
    pingInterval: PING_INTERVAL,
    pingTimeout: PING_TIMEOUT,
    cors: { origin: [...origins] },
    // CORS does not bind WebSockets.
    allowRequest: (request, decide) => decide(null, isWelcomeOrigin(request, origins)),
  });
  const guests = new WeakMap<object, SocketGuest>();
  io.use((socket, next) => {
    const guest = new SocketGuest(socket, options);
    guests.set(socket, guest);
    admit(socket, guest, options).then(
      () => next(),
      (error: unknown) => {
        guest.abandon();
        if (error instanceof Denied) return next(error);
        onTrouble({ room: null, message: 'A connection could not be taken', error });
        next(new Denied('unavailable', 'Something went wrong on the server'));
      },
    );
  });
  io.on('connection', (socket) => guests.get(socket)?.accept());
  return io;
}
