// A room as one player has it: a replica of their view, and the state of its connection.

import type { Entity } from '../../runtime/entity.js';
import type { Model } from '../../runtime/model/model.js';
import { wakeObservers } from '../../runtime/tracking/observer.js';
import { Cell, invalidate, reading } from '../../runtime/tracking/tracker.js';
import { Replica } from '../../runtime/view/replica.js';
import { engineOf, type World } from '../../runtime/world.js';
import type { Line } from './dial.js';
import { Session, type Address } from './session.js';

/** The last two are final. An `outdated` page must be reloaded. */
export type Connection = 'online' | 'reconnecting' | 'outdated' | 'closed';

/**
 * Why a connection is `closed`: by `close()` or `leave()`; because the model removed the player;
 * because the seat was taken up elsewhere; or because the room is no more.
 */
export type Ending = 'closed' | 'left' | 'removed' | 'replaced' | 'ended';

export interface JoinedRoom<Root = Entity, Player = Entity, Viewed extends World = World> {
  /** What this player may know. It changes only by `send`, and by what the server tells it. */
  readonly world: Viewed;
  readonly root: Root;
  readonly me: Player;
  readonly code: string;
  /** This player's secret. Whoever has it can take the seat while it is offline. */
  readonly playerId: string;
  /** An observer sees the read. */
  readonly connection: Connection;
  /** Null unless `connection` is `closed`. An observer sees the read. */
  readonly ending: Ending | null;
  /** Calls `listener` on each change of `connection`, until the returned function is called. */
  readonly onConnection: (listener: (connection: Connection) => void) => () => void;
  /** Gives up the seat, and closes. If the model refuses, the player stays, and is told why. */
  readonly leave: () => Promise<{ readonly ok: boolean; readonly reason: string | null }>;
  /** Disconnects, and keeps the seat to come back to. */
  readonly close: () => void;
}

const FAREWELLS: Record<Ending | 'outdated', string> = {
  closed: 'The connection to the room is closed',
  left: 'You have left this room',
  removed: 'You are no longer in this room',
  replaced: 'You are now in this room somewhere else',
  ended: 'This room has ended',
  outdated: 'The game has been updated, so this page must be reloaded',
};

export class RoomClient implements JoinedRoom {
  readonly world: World;
  readonly root: Entity;
  readonly me: Entity;
  readonly code: string;
  readonly playerId: string;
  readonly #session: Session;
  readonly #forgetSeat: () => void;
  readonly #listeners = new Set<{ readonly listener: (connection: Connection) => void }>();
  readonly #cell = new Cell(() => this.#connection);
  #connection: Connection = 'online';
  #ending: Ending | null = null;

  constructor(model: Model, line: Line, place: Address & { readonly forgetSeat: () => void }) {
    const session = new Session(place, line, {
      reset: (view) => replica.reset(view),
      apply: (update) => replica.apply(update),
      connected: (isOnline) => this.#become(isOnline ? 'online' : 'reconnecting'),
      refused: (reason) => this.#end(reason),
    });
    const replica: Replica = new Replica(model, line.first.view, {
      play: (move, keep) => (keep ? session.outbox.move(move) : session.outbox.ask(move)),
      now: () => session.time.now(),
    });
    this.world = replica.world;
    this.me = replica.viewer;
    this.root = engineOf(replica.world).extents.all('Room')[0]!;
    this.code = place.code;
    this.playerId = line.playerId;
    this.#session = session;
    this.#forgetSeat = place.forgetSeat;
    session.start(line);
  }

  get connection(): Connection {
    reading.watcher?.readCell(this.#cell);
    return this.#connection;
  }

  get ending(): Ending | null {
    return this.connection === 'closed' ? this.#ending : null;
  }

  // These are bound, so that they can be taken out of the room like `world` and `me`.

  readonly onConnection: JoinedRoom['onConnection'] = (listener) => {
    const subscription = { listener };
    this.#listeners.add(subscription);
    return () => void this.#listeners.delete(subscription);
  };

  readonly leave: JoinedRoom['leave'] = async () => {
    const outcome = await this.#session.outbox.quit();
    if (!outcome.ok) return { ok: false, reason: outcome.refusal.message };
    this.#end('left');
    return { ok: true, reason: null };
  };

  readonly close = (): void => this.#end('closed');

  #end(reason: Ending | 'outdated'): void {
    if (this.#connection === 'closed' || this.#connection === 'outdated') return;
    const isSeatGone = reason === 'left' || reason === 'removed' || reason === 'ended';
    this.#session.stop();
    this.#session.outbox.close(FAREWELLS[reason], isSeatGone);
    if (isSeatGone) this.#forgetSeat();
    if (reason !== 'outdated') this.#ending = reason;
    this.#become(reason === 'outdated' ? reason : 'closed');
  }

  #become(connection: Connection): void {
    if (connection === this.#connection) return;
    const { onError } = engineOf(this.world);
    this.#connection = connection;
    invalidate(this.#cell);
    wakeObservers(onError);
    for (const { listener } of [...this.#listeners]) {
      try {
        listener(connection);
      } catch (error) {
        onError(error);
      }
    }
  }
}
