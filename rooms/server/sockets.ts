// Connects Socket.IO clients to their rooms.

import type { Server as HttpServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { Server } from 'socket.io';
import type { Credentials } from '../protocol.js';
import type { RoomAccess } from './access.js';
import { patienceOf } from './connections.js';
import { Denied } from './faults.js';
import type { Premises } from './front.js';
import { Inbox } from './inbox.js';
import { boundedWebSockets, type Session } from './line.js';
import { Lines } from './lines.js';
import { credentials } from './messages.js';
import { isWelcomeOrigin } from './origins.js';
import { SocketGuest, type GuestSocket } from './socket-guest.js';

/** With these, a connection that has silently died counts as gone within 20 seconds. */
const PING_INTERVAL = 10_000;
const PING_TIMEOUT = 10_000;

/** In milliseconds. A guesser's refusals all take this long, so that none tells of a room. */
const EVEN_DELAY = 250;

interface Caller {
  readonly socket: GuestSocket;
  readonly guest: SocketGuest;
  readonly address: string;
}

async function enter(
  room: RoomAccess,
  { socket, guest }: Caller,
  given: Credentials,
  { limits }: Premises,
): Promise<void> {
  if (given.version !== undefined && given.version !== room.game.version) {
    const reason = `This room plays another version of ${room.game.name}. Reload the page`;
    throw new Denied('outdated', reason);
  }
  const isNewcomer = await room.admit(guest, given);
  const inbox = new Inbox(room, guest, limits);
  socket.onAny((name: unknown, ...args: unknown[]) => inbox.take(name, args));
  const dependsOnWelcome = isNewcomer && given.ticket === undefined;
  guest.onEnd(() => void room.release(guest, dependsOnWelcome && !guest.isAccepted));
}

async function admit(caller: Caller, premises: Premises): Promise<void> {
  const { directory, gate } = premises;
  const excess = gate.count('attemptsPerMinute', caller.address);
  if (excess) throw excess.denial;
  const given = credentials.parse({ ...caller.socket.handshake.auth });
  await directory.opened;
  const start = performance.now();
  const room = await directory.find(given.code);
  const guessing = gate.countCode(caller.address, Boolean(room));
  if (!guessing) {
    if (!room) throw new Denied('room-not-found', 'There is no room with this code');
    return enter(room, caller, given, premises);
  }
  // Those who share a router with a guesser can still come back to their seats.
  try {
    const mayHaveSeat = (given.playerId ?? given.ticket) !== undefined;
    const nameless = { ...given, name: undefined };
    if (room && mayHaveSeat) return await enter(room, caller, nameless, premises);
  } catch (error) {
    if (!(error instanceof Denied)) throw error;
  }
  await sleep(Math.max(0, start + EVEN_DELAY - performance.now()), null, { ref: false });
  throw guessing.denial;
}

export function attachSockets(http: HttpServer, premises: Premises): Server {
  const { origins, limits, gate, log } = premises;
  const io = new Server(http, {
    serveClient: false,
    wsEngine: boundedWebSockets(limits),
    maxHttpBufferSize: limits.messageBytes,
    connectTimeout: patienceOf(limits),
    pingInterval: PING_INTERVAL,
    pingTimeout: PING_TIMEOUT,
    cors: { origin: [...origins] },
    // CORS does not bind WebSockets.
    allowRequest: (request, decide) => decide(null, isWelcomeOrigin(request, origins)),
  });
  const lines = new Lines(io, limits, gate);
  const guests = new WeakMap<Session, SocketGuest>();
  io.use((socket, next) => {
    // Socket.IO takes any number of requests to connect while the first is being judged.
    if (guests.get(socket.conn)?.isConnected) {
      return next(new Denied('unavailable', 'This connection is already joining a room'));
    }
    const guest = new SocketGuest(socket, premises);
    guests.set(socket.conn, guest);
    admit({ socket, guest, address: lines.addressOf(socket.conn) }, premises).then(
      () => next(),
      (error: unknown) => {
        guest.abandon();
        if (error instanceof Denied) return next(error);
        const message = 'A connection could not be taken';
        log.trouble({ room: null, event: 'connection-failed', message, error });
        next(new Denied('unavailable', 'Something went wrong on the server'));
      },
    );
  });
  io.on('connection', (socket) => guests.get(socket.conn)?.accept());
  return io;
}
