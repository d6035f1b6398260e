// What the inspector shows: worlds, and XState actors that no model wrote.

import type { Statechart } from '../../runtime/description/description.js';
import type { Probe } from '../../runtime/probe/probe.js';

export interface ActorMoment {
  readonly number: number;
  readonly time: number;
  /** The event's type. */
  readonly title: string;
  /** The event, and the context after it, as indented JSON. */
  readonly event: string;
  readonly context: string;
  /** The paths of the active states after it. */
  readonly active: readonly string[];
  /** The ids of the transitions that it seems to have taken. */
  readonly taken: readonly string[];
}

/** An XState 5 actor or an XState 4 service. */
export interface ForeignActor {
  readonly version: 4 | 5;
  /** Null for logic that is no machine, such as a promise's. */
  readonly chart: Statechart | null;
  readonly status: 'active' | 'done' | 'error' | 'stopped';
  /** The latest 1,000, oldest first. The last is the present. */
  readonly moments: readonly ActorMoment[];
  /** Null where the protocol has no way back. */
  readonly send: ((event: { readonly type: string }) => void) | null;
  subscribe(listener: () => void): () => void;
}

export type Subject = { readonly id: string; readonly name: string } & (
  | { readonly kind: 'world'; readonly probe: Probe }
  | { readonly kind: 'actor'; readonly actor: ForeignActor }
);

/** A fault in a model, with its source. */
export interface Fault {
  readonly severity: 'error' | 'warning';
  readonly message: string;
  /** Such as `models/library/loans.ump:12:3`; null if it has no place. */
  readonly place: string | null;
  /** As the terminal shows it, without colours: the lines, a caret, and any suggestion. */
  readonly text: string;
}

/** How the last save of one model went, in `ruleloom dev`. */
export interface Build {
  readonly model: string;
  /** Counts the saves. */
  readonly number: number;
  readonly faults: readonly Fault[];
  /** Whether an earlier version of the model is the one that runs. */
  readonly isStale: boolean;
  /** What the new model could not keep, a sentence each. */
  readonly losses: readonly string[];
}
