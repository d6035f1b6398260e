// Puts the rooms, the sockets and the routes together as one server.

import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { systemClock, type Clock } from '../../runtime/clock.js';
import type { PlayerOf, RootOf } from '../../runtime/model/model.js';
import type { ComputerPlayer } from './computers/contract.js';
import { mindsOf } from './computers/minds.js';
import { Directory } from './directory.js';
import { openFront, type FrontOptions } from './front.js';
import { Game, type GeneratedModule } from './game.js';
import { limitsOf, type Limits } from './limits.js';
import { Log, type LogOptions } from './log.js';
import { withStepLimit } from './step-limit.js';
import { SqliteStore } from './store/sqlite.js';
import type { Store } from './store/store.js';

type Games = Readonly<Record<string, GeneratedModule>>;

export interface RoomServerOptions<Hosted extends Games = Games> extends FrontOptions, LogOptions {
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
  readonly limits?: Partial<Limits>;
  /** The time of the rooms and their timers. */
  readonly clock?: Clock;
  /** @internal In place of `database`. */
  readonly store?: Store;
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
  const { clock = systemClock } = options;
  const limits = limitsOf(options.limits);
  const log = new Log(options);
  const onTrouble = log.trouble;
  const games = new Map(
    Object.entries(options.games).map(([name, generated]) => [
      name,
      new Game(name, withStepLimit(generated, limits)),
    ]),
  );
  const minds = mindsOf(games, options.computers ?? {}, limits);
  const store = options.store ?? new SqliteStore(options.database);
  const directory = new Directory({ store, clock, limits, minds, onTrouble }, games);
  const { http, io, dropConnections } = openFront(options, { directory, limits, clock, log });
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
        dropConnections();
        await closed;
        await store.close();
      })()),
  };
}
