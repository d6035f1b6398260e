// A machine's states and transitions as a world sees them, and where among them it stands.

import type { StateValue } from 'xstate';
import type { ActivityDefinition } from '../model/definition.js';
import type { SourcePlace } from '../refusal.js';
import type { ActionRule, DelayRule, GuardRule } from './rules.js';

/** A private event, which the world sends when its time or condition comes. */
export interface Trigger {
  readonly event: string;
  readonly state: State;
  readonly rule: DelayRule | (GuardRule & { readonly kind: 'when' });
}

export interface Transition {
  readonly guards: readonly GuardRule[];
  /** It only refuses, or shields its state from an outer `unspecified`. */
  readonly goesNowhere: boolean;
}

export interface State {
  /** Such as `OnLoan.Overdue`; empty for the machine itself. */
  readonly path: string;
  readonly name: string;
  readonly source: SourcePlace;
  readonly children: State[];
  readonly isParallel: boolean;
  /** Umple's `final`, which deletes the entity. */
  readonly isFinal: boolean;
  readonly transitions: Map<string, readonly Transition[]>;
  readonly triggers: Trigger[];
  readonly activities: ActivityDefinition[];
  /** The private event of its automatic transitions: sent on entry, or once its activities end. */
  automatic: string | null;
}

/** What an event does from one position, given how its guards came out. */
export interface Plan {
  /** Whether a transition takes the event. */
  readonly fires: boolean;
  /** The `refuse` that the event ran into. */
  readonly refusal: GuardRule | null;
  readonly exited: readonly State[];
  /** The exit actions, then the transitions' own. */
  readonly actions: readonly ActionRule[];
  readonly next: Position;
  readonly entered: readonly { readonly state: State; readonly actions: readonly ActionRule[] }[];
}

/** A guard that must be judged before the plan is known. */
export interface Question {
  readonly guard: GuardRule;
  ifPassed?: Decision;
  ifFailed?: Decision;
}

export type Decision = Plan | Question;

/** For each history state, the paths of the states that it would restore. */
export type Remembered = Readonly<Record<string, readonly string[]>>;

/** Active states and history. It is immutable, and shared by all the entities that are there. */
export class Position {
  readonly value: StateValue;
  readonly remembered: Remembered;
  readonly active: ReadonlySet<State>;
  readonly isFinal: boolean;
  /** What XState has already answered, by event. */
  readonly decisions = new Map<string, Decision>();

  constructor(root: State, value: StateValue, remembered: Remembered, active: ReadonlySet<State>) {
    this.value = value;
    this.remembered = remembered;
    this.active = active;
    this.isFinal = this.#hasFinished(root);
  }

  /** The innermost active states, as in `On.Left.Up and On.Right.Down`. */
  get description(): string {
    const leaves = [...this.active].filter(({ children }) => children.length === 0);
    return leaves.map(({ path }) => path).join(' and ');
  }

  /** The transitions on an event, of all active states. */
  transitionsOn(event: string): Transition[] {
    return [...this.active].flatMap((state) => state.transitions.get(event) ?? []);
  }

  #hasFinished(state: State): boolean {
    if (state.isFinal) return true;
    const children = state.children.filter((child) => this.active.has(child));
    return children.length > 0 && children.every((child) => this.#hasFinished(child));
  }
}
