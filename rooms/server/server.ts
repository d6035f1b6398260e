// Puts the rooms, the sockets and the routes together as one server.

import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { setImmediate as nextTask } from 'node:timers/promises';
import { systemClock, type Clock } from '../../runtime/clock.js';
import type { Migration } from '../../runtime/migration/functions/migration.js';
import type { PlayerOf, RootOf } from '../../runtime/model/model.js';
import { own } from '../../runtime/values/plain.js';
import type { ComputerPlayer } from './computers/contract.js';
import { mindsOf } from './computers/minds.js';
import { Directory } from './directory.js';
import { openFront, type FrontOptions } from './front.js';
import { Game, type GeneratedModule } from './game.js';
import { limitsOf, type Limits } from './limits.js';
import { Log, type LogOptions } from './log.js';
import { Rota } from './rota.js';
import { withStepLimit } from './step-limit.js';
import { storeAt } from './store/address.js';
import type { Store } from './store/store.js';

/** In milliseconds: how long a server that stops waits for its database. Docker waits ten seconds. */
const CLOSING_PATIENCE = 8000;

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
  /**
   * The path of a SQLite file, which is made if need be; `:memory:`; or a `postgres://` address,
   * which any number of processes may share.
   */
  readonly database: string;
  /** Opens a stored room that a changed model has no room for, without what does not fit. */
  readonly acceptLosses?: boolean;
  /** By game: a migration that is not the model's own, as `restoreWorld` takes one. */
  readonly migrate?: { readonly [Name in keyof Hosted]?: Migration };
  readonly limits?: Partial<Limits>;
  /** The time of the rooms and their timers. */
  readonly clock?: Clock;
  /** @internal In place of `database`. */
  readonly store?: Store;
}

export interface RoomServer {
  /**
   * Listens, opens the database, and gives its address. Port 0 picks a free one. Only this computer
   * can reach it, unless `host` is another address, such as `0.0.0.0` for all. If the database
   * cannot be used, it closes the server, and rejects with a `DatabaseError`.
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
  const { clock = systemClock, acceptLosses, migrate = {} } = options;
  const limits = limitsOf(options.limits);
  const log = new Log(options);
  const onTrouble = log.trouble;
  const games = new Map(
    Object.entries(options.games).map(([name, generated]) => [
      name,
      new Game(name, withStepLimit(generated, limits), {
        acceptLosses,
        migrate: own(migrate, name) as Migration | undefined,
      }),
    ]),
  );
  const minds = mindsOf(games, options.computers ?? {}, limits);
  const warn = (message: string): void => onTrouble({ room: null, event: 'store-unsafe', message });
  const store = options.store ?? storeAt(options.database, warn);
  const house = { store, clock, limits, rota: new Rota(), minds, onTrouble };
  const directory = new Directory(house, games);
  const { http, io, dropConnections } = openFront(options, { directory, limits, clock, log });
  let opening: Promise<void> | undefined;
  let closing: Promise<void> | undefined;

  async function shutDown(): Promise<void> {
    await Promise.race([opening?.catch(() => {}), directory.opened]);
    await directory.close();
    // The answers to the last moves go first.
    await nextTask();
    const closed = io.close();
    await nextTask();
    // Neither an idle request nor a peer that never answers may hold the server up.
    dropConnections();
    await closed;
    await store.close();
  }

  function close(): Promise<void> {
    if (closing) return closing;
    const deadline = clock.setTimeout(() => store.abandon?.(), CLOSING_PATIENCE);
    return (closing = shutDown().finally(() => clock.clearTimeout(deadline)));
  }

  return {
    async listen(port, host = '127.0.0.1') {
      // The port comes first: a second server started by mistake must not touch the rooms.
      await once(http.listen(port, host), 'listening');
      const address = addressOf(http.address() as AddressInfo);
      await (opening ??= directory.open()).catch(async (error: unknown) => {
        await close();
        throw error;
      });
      return address;
    },
    close,
  };
}
