// Where rooms are kept. A store holds texts in order, and knows nothing of what they say.

export interface Entry {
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

export interface RoomLog {
  /** That of the last entry which the store took. */
  readonly sequence: number;
  /** In order, from the last snapshot. */
  readonly entries: readonly Pick<Entry, 'sequence' | 'text'>[];
}

/** A write happens whole or not at all, and is on the disk when its promise resolves. */
export interface Store {
  list(): Promise<RoomRecord[]>;
  /** False if the code is taken. */
  create(code: string, game: string, first: Entry): Promise<boolean>;
  load(code: string): Promise<RoomLog | null>;
  /** Rejects unless the entry follows the room's last, so two writers can never both succeed. */
  append(code: string, entry: Entry): Promise<void>;
  remove(code: string): Promise<void>;
  close(): Promise<void>;
}
