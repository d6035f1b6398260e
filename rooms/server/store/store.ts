// Where rooms are kept. A store holds texts in order, and knows nothing of what they say.

/** What a server must know of a room without opening it. */
export interface Outlook {
  /** When it must be opened even if nobody visits, as for a timer. */
  readonly wakeAt: number | null;
  /** How many players it has, if it is public and takes newcomers. */
  readonly listedPlayers: number | null;
}

export interface Entry extends Outlook {
  /** Counts a room's entries from 0. */
  readonly sequence: number;
  readonly text: string;
  /** It holds all of the room, so the entries before it can go. */
  readonly isSnapshot: boolean;
  /** All of the room as it was before a changed model dropped some of it, to be kept aside. */
  readonly original?: string;
  readonly time: number;
}

export interface RoomRecord {
  readonly code: string;
  readonly game: string;
  /** The time of its last entry. */
  readonly changedAt: number;
}

export interface Listing {
  readonly code: string;
  readonly game: string;
  readonly players: number;
}

export interface Claim extends Outlook {
  readonly game: string;
  /** That of its last entry. */
  readonly sequence: number;
  /** The time of that entry. */
  readonly changedAt: number;
  /** The other process that keeps it, or null if this one now does. */
  readonly keeper: number | null;
}

export interface RoomLog {
  /** That of the last entry which the store took. */
  readonly sequence: number;
  /** In order, from the last snapshot. */
  readonly entries: readonly Pick<Entry, 'sequence' | 'text'>[];
}

/** The processes that share a store, each known by a number. */
export interface Peers {
  readonly self: number;
  alive(): Promise<ReadonlySet<number>>;
  /** The codes of the rooms that this process keeps. */
  kept(): Promise<ReadonlySet<string>>;
  /** A message may be lost, or overtaken, but never comes twice. */
  send(to: number, text: string): void;
  onMessage(listener: (from: number, text: string) => void): void;
  /** Tells now and then why messages are being lost. */
  onFailure(listener: (error: unknown) => void): void;
}

/** A database cannot be opened. The message says which, and why. */
export class DatabaseError extends Error {
  override readonly name = 'DatabaseError';
}

/** A write may or may not have happened. The room's next `claim` waits until that is settled. */
export class InDoubt extends Error {
  /** That of its cause, for the log. */
  get code(): unknown {
    return Reflect.get(Object(this.cause) as object, 'code') as unknown;
  }
}

/**
 * A write happens whole or not at all, and is on the disk when its promise resolves. Only `list`
 * and `load` see the rooms of games that are not hosted.
 */
export interface Store {
  /** Null if one process has the store to itself. */
  readonly peers: Peers | null;
  /** Makes or upgrades the tables, for a server that hosts `games`. Throws a `DatabaseError`. */
  open(games: readonly string[]): Promise<void>;
  list(): Promise<RoomRecord[]>;
  count(): Promise<number>;
  /** Those that changed last come first. */
  listed(most: number): Promise<Listing[]>;
  /** The codes of those to be woken by then, the soonest first, but for other processes' rooms. */
  due(time: number): Promise<string[]>;
  /** The codes of those that last changed before then, the oldest first. */
  still(time: number): Promise<string[]>;
  /** It is `full` if it holds `most` rooms already. */
  create(code: string, game: string, first: Entry, most: number): Promise<Creation>;
  /** Makes this process the room's keeper, unless a living one is. Null if there is no room. */
  claim(code: string): Promise<Claim | null>;
  release(code: string): Promise<void>;
  load(code: string): Promise<RoomLog | null>;
  /**
   * Rejects unless the entry follows the room's last, so two writers can never both succeed. It
   * also rejects if another process has claimed the room.
   */
  append(code: string, entry: Entry): Promise<void>;
  /** Corrects the outlook, if the room's last entry is still `sequence`. */
  note(code: string, sequence: number, outlook: Outlook): Promise<void>;
  /** Rejects if the room has an entry after `sequence`. */
  remove(code: string, sequence: number): Promise<void>;
  close(): Promise<void>;
  /** Stops waiting for a database that is another program. All that is under way, or follows, fails. */
  abandon?(): void;
}

export type Creation = 'created' | 'taken' | 'full';
