// All that the inspector can ask of one world: its desk, and a timeline with a clock.

import type { Desk, Problem, Ref } from '../desk/desk.js';

export interface Status {
  /** What to call the world. */
  readonly name: string;
  /**
   * A program's own world is `live`, and that of `ruleloom dev` a `sandbox`. An imported `run`
   * stands in front of either until it is closed.
   */
  readonly origin: 'live' | 'sandbox' | 'run';
  /** Differs whenever the world has been replaced: its model, ids and moments are then new. */
  readonly edition: string;
  /** How many entities each class has, without those of its subclasses. */
  readonly counts: Readonly<Record<string, number>>;
  /**
   * Moments are numbered on. `first` is the start, which has no `Moment`. The world is as it was
   * just after `cursor`. A step made before `last` replaces those that followed.
   */
  readonly timeline: { readonly first: number; readonly cursor: number; readonly last: number };
  /** While it is not paused, `now` goes on as real time does. */
  readonly clock: {
    readonly now: number;
    readonly paused: boolean;
    readonly nextDeadline: number | null;
  };
  /** The entity that the program last asked to have shown, and how often it has asked. */
  readonly request?: { readonly entity: Ref; readonly number: number };
}

export interface Moment {
  readonly number: number;
  /** A `refusal` changed nothing, and nor did an `error`. */
  readonly kind: 'do' | 'undo' | 'redo' | 'refusal' | 'error';
  /** By the world's clock. */
  readonly time: number;
  /** Such as `Emma: lend(Ann)` or `Created Emma`. */
  readonly title: string;
  /** The entity that it is most about. */
  readonly subject: Ref | null;
  readonly sender: Ref | null;
  readonly problem: Problem | null;
}

export interface ChangeView {
  readonly kind: 'create' | 'delete' | 'set' | 'state' | 'add' | 'remove';
  readonly entity: Ref;
  readonly member: string | null;
  /** In words. What an end gained is its `to`, and what it lost its `from`. */
  readonly from: string | null;
  readonly to: string | null;
}

export interface TakenView {
  readonly entity: Ref;
  readonly machine: string;
  /** Its id in the machine's description. */
  readonly transition: string;
}

export interface MomentDetail extends Moment {
  readonly changeCount: number;
  /** The first 500. For a refusal, those that were taken back. */
  readonly changes: readonly ChangeView[];
  readonly taken: readonly TakenView[];
}

export type ClockCommand =
  | { readonly kind: 'pause' }
  | { readonly kind: 'resume' }
  /** Each timer on the way fires at its own deadline. */
  | { readonly kind: 'advance'; readonly milliseconds: number }
  | { readonly kind: 'next-timer' };

/** A method that cannot do what is asked rejects with an `Error` whose message says why. */
export interface Probe extends Desk {
  status(): Promise<Status>;
  /** The text of a file that the model's places name, such as `game.ump`; null if unknown. */
  source(file: string): Promise<string | null>;
  /** Those that exist from `from` on, oldest first, and at most 500. */
  moments(from: number, count: number): Promise<readonly Moment[]>;
  moment(number: number): Promise<MomentDetail | null>;
  /** Puts the world itself, and its clock, as they were just after a moment. Time then waits. */
  travel(number: number): Promise<void>;
  clock(command: ClockCommand): Promise<void>;
  /** The whole timeline, as the text of a run file. */
  exportRun(): Promise<string>;
  /** Opens a run file's text, at its last moment. If that fails, all stays as it was. */
  importRun(text: string): Promise<void>;
  /** Closes an imported run; or else empties a sandbox. */
  reset(): Promise<void>;
}
