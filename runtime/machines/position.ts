// A machine's states and transitions as a world sees them, and where among them it stands.

import type { StateValue } from 'xstate';
import type { ActivityDefinition, Condition } from '../model/definition.js';
import type { SourcePlace } from '../refusal.js';
import { own } from '../values/plain.js';
import type { ActionRule, DelayRule, GuardRule } from './rules.js';

/** A private event, which the world sends when its time or condition comes. */
export interface Trigger {
  readonly event: string;
  readonly state: State;
  readonly rule: DelayRule | (GuardRule & { readonly kind: 'when' });
}

export interface Transition {
  /** Unique in its machine. */
  readonly id: string;
  /** Null for one that the model did not write. */
  readonly source: SourcePlace | null;
  /** The path of a state, or of a history state. */
  readonly target: string | null;
  readonly actions: readonly ActionRule[];
  readonly refusal: GuardRule | null;
  /** Who is told that it was taken. */
  readonly visible: Condition | undefined;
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
  readonly isEnd: boolean;
  /** The names of its history states: `H` and `HStar`. */
  readonly histories: string[];
  readonly entry: readonly ActionRule[];
  readonly exit: readonly ActionRule[];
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
  /** One for each region that does. */
  readonly taken: readonly Transition[];
  /** The `refuse` that the event ran into. */
  readonly refusal: GuardRule | null;
  readonly exited: readonly State[];
  /** The exit actions, then the transitions' own. */
  readonly actions: readonly ActionRule[];
  /** The `afterEvery`s whose transitions stay in their state, and so start again. */
  readonly repeated: readonly Trigger[];
  readonly next: Position;
  readonly entered: readonly { readonly state: State; readonly actions: readonly ActionRule[] }[];
}

/** A guard that must be judged before the plan is known. */
export interface Question {
  readonly guard: GuardRule;
  /** How the guards before it came out. */
  readonly after: readonly boolean[];
  ifPassed: Decision | null;
  ifFailed: Decision | null;
}

export type Decision = Plan | Question;

/** For each history state, the paths of the states that it would restore. */
export type Remembered = Readonly<Record<string, readonly string[]>>;

/**
 * The states that a value names, each after those inside it and otherwise in the model's order.
 * XState's `matches` would find a state called `toString` in every value.
 */
export function activeIn(state: State, value: StateValue): State[] {
  const inner = state.children.flatMap((child) => {
    if (typeof value === 'string') return value === child.name ? [child] : [];
    const childValue = own(value, child.name) as StateValue | undefined;
    return childValue === undefined ? [] : activeIn(child, childValue);
  });
  return [...inner, state];
}

/** XState visits regions in the order of a value's keys, which a store may have sorted. */
function valueOf(state: State, active: ReadonlySet<State>): StateValue {
  const children = state.children.filter((child) => active.has(child));
  const [first] = children;
  if (!state.isParallel && first?.children.length === 0) return first.name;
  const entries = children.map((child) => [child.name, valueOf(child, active)] as const);
  return Object.freeze(Object.fromEntries(entries));
}

/** Active states and history. It is immutable, and shared by all the entities that are there. */
export class Position {
  readonly value: StateValue;
  readonly remembered: Remembered;
  readonly active: ReadonlySet<State>;
  readonly isFinal: boolean;
  /** What XState has already answered, by event. */
  readonly decisions = new Map<string, Decision>();
  readonly #transitions = new Map<string, readonly Transition[]>();

  constructor(root: State, remembered: Remembered, active: ReadonlySet<State>) {
    this.value = valueOf(root, active);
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
  transitionsOn(event: string): readonly Transition[] {
    let transitions = this.#transitions.get(event);
    if (!transitions) {
      transitions = [...this.active].flatMap((state) => state.transitions.get(event) ?? []);
      this.#transitions.set(event, transitions);
    }
    return transitions;
  }

  #hasFinished(state: State): boolean {
    if (state.isFinal) return true;
    const children = state.children.filter((child) => this.active.has(child));
    return children.length > 0 && children.every((child) => this.#hasFinished(child));
  }
}
