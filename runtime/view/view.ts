// What one viewer may know of a world, and how that changes: all plain JSON data, with that
// viewer's own ids.

import type { Json, JsonObject } from '../desk/desk.js';
import type { RefusalKind, SourcePlace } from '../refusal.js';

export const VIEW_FORMAT = 1;

/** For one that is still being put together. */
export type Writable<Shape> = { -readonly [Key in keyof Shape]: Shape[Key] };

export interface ViewEntity {
  readonly id: number;
  readonly class: string;
  /** As in a snapshot, without what is hidden; and the derived values that have a `visible`. */
  readonly values: JsonObject;
  /** The to-many ends that may hold more than is shown. */
  readonly partial?: readonly string[];
  readonly timers?: readonly {
    readonly machine: string;
    readonly event: string;
    readonly deadline: number;
  }[];
  /** What the viewer can send it now. */
  readonly options?: readonly ViewOption[];
}

export interface ViewOption {
  readonly event: string;
  readonly args: JsonObject;
  readonly open?: true;
  /** For an open one, the values of those arguments that can be listed. */
  readonly choices?: Readonly<Record<string, readonly Json[]>>;
}

/** What one entity may know of a world, as plain JSON data. */
export interface View {
  readonly format: typeof VIEW_FORMAT;
  readonly model: { readonly name: string };
  /** The viewer's own id. */
  readonly viewer: number;
  readonly entities: readonly ViewEntity[];
}

/** An event that a transition took. */
export interface ViewEvent {
  readonly entity: number;
  readonly event: string;
  /** Without those that hold a hidden entity. */
  readonly args: JsonObject;
  readonly sender: number | null;
}

/** From one view to the next. */
export interface ViewUpdate {
  /** New ones whole. Of others, the values that differ, and each list that does. */
  readonly entities: readonly (ViewEntity & { readonly hidden?: readonly string[] })[];
  readonly gone: readonly number[];
  readonly log: readonly ViewEvent[];
}

/** An event that a viewer sends. */
export interface Move {
  readonly entity: number;
  readonly event: string;
  readonly args: JsonObject;
}

export type MoveOutcome =
  | { readonly ok: true }
  | {
      readonly ok: false;
      readonly refusal: {
        readonly kind: RefusalKind;
        readonly message: string;
        readonly entity: number;
        readonly source: SourcePlace;
      };
    };

/** A viewer's ids, to be stored with a room. It must never be sent to anyone. */
export interface StoredAliases {
  readonly next: number;
  /** Stretches of ids that count up together: the world's first, the viewer's first, how many. */
  readonly runs: readonly (readonly [number, number, number])[];
  /** Groups of the viewer's ids, whose entities they cannot tell apart. */
  readonly twins?: readonly (readonly number[])[];
}
