// What the server and a model's thread say to one another.

/** Enough to make a world again, in another thread and under another model. */
export interface SavedWorld {
  /** The snapshot, as JSON. */
  readonly snapshot: string;
  readonly now: number;
  readonly paused: boolean;
  /** Why the snapshot is an older one: the world now holds something that cannot be saved. */
  readonly obstacle: string | null;
}

export interface Start {
  readonly type: 'start';
  readonly name: string;
  readonly sources: Readonly<Record<string, string>>;
  readonly from: SavedWorld | null;
}

export type ToThread =
  | Start
  | { readonly type: 'probe'; readonly message: unknown }
  | { readonly type: 'save' }
  | { readonly type: 'ping' };

export type FromThread =
  | { readonly type: 'loaded' }
  | { readonly type: 'started'; readonly losses: readonly string[] }
  | { readonly type: 'probe'; readonly message: unknown }
  /** Sent unasked after changes, in case the thread has to be stopped. */
  | { readonly type: 'checkpoint'; readonly saved: SavedWorld }
  | { readonly type: 'saved' }
  /** An error with no caller, such as a timer's. The world goes on. */
  | { readonly type: 'error'; readonly message: string; readonly stack: string }
  | { readonly type: 'pong' };
