// Puts the rooms, the sockets and the routes together as one server.

import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { systemClock, type Clock } from '../../runtime/clock.js';
import type { PlayerOf, RootOf } from '../../runtime/model/model.js';
import { answerApi, sendJson } from './api.js';
import type { ComputerPlayer } from './computers/contract.js';
import { mindsOf } from './computers/minds.js';
import { Directory } from './directory.js';
import { printTrouble, RequestFault, type Trouble } from './faults.js';
import { Game, type GeneratedModule } from './game.js';
import { DEFAULT_LIMITS, type Limits } from './limits.js';
import { plainPage } from './plain-page.js';
import { PROBE_TIMEOUT } from './socket-guest.js';
import { attachSockets } from './sockets.js';
import { SqliteStore } from './store/sqlite.js';
import type { Store } from './store/store.js';

type Games = Readonly<Record<string, GeneratedModule>>;

export interface RoomServerOptions<Hosted extends Games = Games> {
  /** By the names that `POST /api/rooms` knows them by. */
  readonly games: Hosted;
  /** How each game's computer players choose their moves. A game without one gets a default. */
  readonly computers?: {
    readonly [Name in keyof Hosted]?: ComputerPlayer<
      RootOf<Hosted[Name]['model']>,
      PlayerOf<Hosted[Name]['model']>
    >;
  };
  /** The path of a SQLite file, which is made if need be; or `:memory:`. */
  readonly database: string;
  /** Answers `/room/:code`, and every request that is not the server's own. */
  readonly pages?: (request: IncomingMessage, response: ServerResponse) => unknown;
  /** The other sites whose pages may use it, such as `https://example.com`. */
  readonly origins?: readonly string[];
  readonly limits?: Partial<Limits>;
  /** The time of the rooms and their timers. */
  readonly clock?: Clock;
  /** Takes what goes wrong, which is otherwise printed. */
  readonly onTrouble?: (trouble: Trouble) => void;
  /** @internal In place of `database`. */
  readonly store?: Store;
  /** @internal */
  readonly probeTimeout?: number;
}

export interface RoomServer {
  /**
   * Opens the stored rooms, listens, and gives its address. Port 0 picks a free one. Only this
   * computer can reach it, unless `host` is another address, such as `0.0.0.0` for all.
   */
  listen(port: number, host?: string): Promise<string>;
  /** Stores the moves that are under way, then drops every connection, and closes the database. */
  close(): Promise<void>;
}

function addressOf({ address, port }: AddressInfo): string {
  if (address === '::' || address === '0.0.0.0') return `http://localhost:${port}`;
  return `http://${address.includes(':') ? `[${address}]` : address}:${port}`;
}

/** Throws a `HostingError` for a model that is no Room, and a `DatabaseError` for a bad file. */
export function createRoomServer<Hosted extends Games>(
  options: RoomServerOptions<Hosted>,
): RoomServer {
  const { pages = plainPage, clock = systemClock, onTrouble = printTrouble } = options;
  const { probeTimeout = PROBE_TIMEOUT } = options;
  const origins = (options.origins ?? []).map((origin) => new URL(origin).origin);
  const limits = { ...DEFAULT_LIMITS, ...options.limits };
  const games = new Map(
    Object.entries(options.games).map(([name, generated]) => [name, new Game(name, generated)]),
  );
  const minds = mindsOf(games, options.computers ?? {}, limits);
  const store = options.store ?? new SqliteStore(options.database);
  const directory = new Directory({ store, clock, limits, minds, onTrouble }, games);
  const api = { directory, origins, largestBody: limits.messageBytes };

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    try {
      if (await answerApi(request, response, api)) return;
      await Promise.resolve(pages(request, response));
    } catch (error) {
      const isExpected = error instanceof RequestFault;
      if (!isExpected) onTrouble({ room: null, message: 'A request failed', error });
      const fault = isExpected
        ? error
        : new RequestFault(500, 'Something went wrong on the server');
      if (response.headersSent) response.destroy();
      else sendJson(response, fault.status, { error: fault.message });
    }
  }

  const http = createServer((request, response) => void answer(request, response));
  const io = attachSockets(http, { directory, origins, limits, clock, onTrouble, probeTimeout });
  const connections = new Set<{ destroy(): void }>();
  http.on('connection', (connection) => {
    connections.add(connection);
    connection.once('close', () => connections.delete(connection));
  });
  let opening: Promise<void> | undefined;
  let closing: Promise<void> | undefined;

  return {
    async listen(port, host = '127.0.0.1') {
      // The port comes first: a second server started by mistake must not touch the rooms.
      await once(http.listen(port, host), 'listening');
      await (opening ??= directory.open());
      return addressOf(http.address() as AddressInfo);
    },
    close: () =>
      (closing ??= (async () => {
        await opening?.catch(() => {});
        const stopped = directory.close();
        const closed = io.close();
        await stopped;
        // Neither an idle request nor a peer that never answers may hold the server up.
        for (const connection of connections) connection.destroy();
        await closed;
        await store.close();
      })()),
  };
}
