// What a search gives back.

import type { World } from '../index.js';

/** Later versions may add kinds. */
export type FindingKind =
  | 'dead-end'
  | 'never-entered'
  | 'never-taken'
  | 'error'
  | 'endless-loop'
  | 'refused-timer'
  | 'always'
  | 'reachable'
  | 'leak';

/** Moves from the start. */
export interface Run {
  /** Each move, in words. */
  readonly steps: readonly string[];
  /** The transitions that it takes, each as `Game.status: Playing, resign (game.ump:12)`. */
  readonly transitions: readonly string[];
  /** The text of a run file, which the inspector opens. */
  readonly file: string;
  /**
   * Makes the moves again in a new world, whose timers do not run by themselves. It calls
   * `afterStep` after each, and throws what a failing move throws.
   */
  replay(afterStep?: (world: World, index: number) => void): World;
}

export interface Finding {
  readonly kind: FindingKind;
  readonly message: string;
  /** A place in the model, such as `game.ump:12`. */
  readonly source: string | null;
  /** False if a longer or wider search might clear it. */
  readonly certain: boolean;
  /** Of a dead end: why events that its states name cannot be taken. Otherwise empty. */
  readonly obstacles: readonly string[];
  /** Null for what never happened. */
  readonly run: Run | null;
}

export interface Progress {
  readonly phase: 'exhaustive' | 'random';
  /** The distinct positions that the exhaustive search has found. */
  readonly positions: number;
  /** The moves tried, refused ones too. */
  readonly steps: number;
  /** How much of the budget is used, from 0 to 1. */
  readonly share: number;
}

export interface Report {
  readonly model: string;
  /** Where the search began, in words. */
  readonly start: string;
  readonly faults: readonly Finding[];
  /** What is worth a look, but may only show that the search fell short. */
  readonly notes: readonly Finding[];
  /** Whether every move was tried in every position. If not, `limits` says why. */
  readonly complete: boolean;
  readonly limits: readonly string[];
  /** What the search took for granted, complete or not. */
  readonly assumptions: readonly string[];
  readonly positions: number;
  /** Every position within this many moves of the start was found. */
  readonly depth: number;
  readonly steps: number;
  readonly randomRuns: number;
  readonly states: { readonly entered: number; readonly all: number };
  readonly transitions: { readonly taken: number; readonly all: number };
  /** Runs that between them take every transition that the search took. */
  coveringRuns(): Run[];
}
