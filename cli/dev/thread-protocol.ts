// What the server and a model's thread say to one another.

import type { Rename } from '../../runtime/migration/renames.js';

/** Enough to make a world again, in another thread and under another model. */
export interface Still {
  /** The snapshot, as JSON. */
  readonly snapshot: string;
  /** Of a snapshot that was set aside: the `was` clauses of the models that it has skipped. */
  readonly renames?: readonly Rename[];
  readonly now: number;
  readonly paused: boolean;
  /** Why the snapshot is an older one: the world now holds something that cannot be saved. */
  readonly obstacle: string | null;
  /** How many moments follow it, if it was in the past. */
  readonly later: number;
}

/** A model's own world, and that of any imported run in front of it. */
export interface SavedWorld extends Still {
  readonly run: Still | null;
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
