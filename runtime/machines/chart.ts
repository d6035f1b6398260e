// The one module that steps XState machines, with `outline.ts`, which reads their configuration.
//
// Generated machines have no `always` and no `assign`, so one event is one microstep, in which all
// guards are judged before any action. XState can therefore be asked what it would do without
// running any of the model's code. Its answers are remembered, as a tree of guard outcomes for
// each position and event, and it runs only when an answer is missing.

import {
  createMachine,
  initialTransition,
  transition,
  type AnyMachineSnapshot,
  type AnyStateMachine,
  type StateValue,
} from 'xstate';
import { outline, type Mark } from './outline.js';
import {
  activeIn,
  Position,
  type Decision,
  type Plan,
  type Question,
  type Remembered,
  type State,
  type Transition,
  type Trigger,
} from './position.js';
import type { ActionRule, GuardRule } from './rules.js';

/** Regions and history multiply. Past this many positions, the remembered answers are dropped. */
const MOST_POSITIONS = 10_000;

export interface Judge {
  passes(guard: GuardRule): boolean;
}

type Status = 'active' | 'stopped';

type Stepped = readonly [AnyMachineSnapshot, readonly { readonly params: unknown }[]];

export class Chart {
  readonly root: State;
  readonly states: ReadonlyMap<string, State>;
  /** The events that it has transitions or refusals for. */
  readonly events: ReadonlySet<string>;
  /** Its `when`s and `at`s, those of inner states first. */
  readonly watched: readonly Trigger[];

  readonly #logic: AnyStateMachine;
  /** The same chart, with guards that ask `#answer` and actions that are only marks. */
  readonly #skeleton: AnyStateMachine;
  readonly #positions = new Map<string, Position>();
  #answer: (guard: GuardRule) => boolean = () => false;
  #start: Plan | undefined;

  constructor(logic: AnyStateMachine) {
    const { root, states, config } = outline(logic, (guard) => this.#answer(guard));
    this.root = root;
    this.states = new Map(states.map((state) => [state.path, state]));
    this.events = new Set(states.flatMap((state) => [...state.transitions.keys()]));
    this.watched = states
      .flatMap((state) => state.triggers)
      .filter(({ rule }) => rule.kind === 'when' || rule.kind === 'at');
    this.#logic = logic;
    this.#skeleton = createMachine(config);
  }

  /** How the machine enters its first states. */
  get start(): Plan {
    return (this.#start ??= this.#planOf(initialTransition(this.#skeleton) as Stepped));
  }

  plan(position: Position, event: string, judge: Judge): Plan {
    let decision = position.decisions.get(event);
    if (!decision) position.decisions.set(event, (decision = this.#ask(position, event, [])));
    while ('guard' in decision) {
      const question: Question = decision;
      decision = judge.passes(question.guard)
        ? (question.ifPassed ??= this.#ask(position, event, [...question.after, true]))
        : (question.ifFailed ??= this.#ask(position, event, [...question.after, false]));
    }
    return decision;
  }

  /** XState completes a partial value, and throws for a state that does not exist. */
  resolve(value: StateValue, remembered: Remembered): Position {
    return this.#positionOf(snapshotAt(this.#skeleton, value, remembered, {}));
  }

  /** A position as a snapshot of the generated machine itself. */
  snapshot({ value, remembered }: Position, context: object, status: Status): AnyMachineSnapshot {
    return snapshotAt(this.#logic, value, remembered, context, status);
  }

  /** What XState does when the first guards come out so: a plan, or the next guard it needs. */
  #ask({ value, remembered }: Position, event: string, outcomes: readonly boolean[]): Decision {
    const asked: GuardRule[] = [];
    this.#answer = (guard) => outcomes[asked.push(guard) - 1] ?? false;
    const from = snapshotAt(this.#skeleton, value, remembered, {});
    const stepped = transition(this.#skeleton, from, { type: event }) as Stepped;
    const open = asked[outcomes.length];
    return open
      ? { guard: open, after: outcomes, ifPassed: null, ifFailed: null }
      : this.#planOf(stepped);
  }

  #planOf([snapshot, marks]: Stepped): Plan {
    const exits = new Map<State, ActionRule[]>();
    const actions: ActionRule[] = [];
    const repeated: Trigger[] = [];
    const entered: { state: State; actions: ActionRule[] }[] = [];
    const taken: Transition[] = [];
    let refusal: GuardRule | null = null;
    for (const mark of marks.map(({ params }) => params as Mark)) {
      if (mark.kind === 'exit') exits.set(mark.state, actions.splice(0));
      else if (mark.kind === 'enter') entered.push({ state: mark.state, actions: [] });
      else if (mark.kind === 'action') (entered.at(-1)?.actions ?? actions).push(mark.action);
      else if (mark.kind === 'refuse') refusal ??= mark.refusal;
      else if (mark.kind === 'repeat') repeated.push(mark.trigger);
      else taken.push(mark.transition);
    }
    // XState exits regions last to first. Umple, and so a model, does in the order written.
    const exited = [...this.states.values()].filter((state) => exits.has(state));
    actions.unshift(...exited.flatMap((state) => exits.get(state)!));
    const next = this.#positionOf(snapshot);
    return { fires: taken.length > 0, taken, refusal, exited, actions, repeated, next, entered };
  }

  #positionOf(snapshot: AnyMachineSnapshot): Position {
    const pathOf = (id: string): string => id.slice(this.#skeleton.id.length + 1);
    const history = snapshot.historyValue as Record<string, readonly { id: string }[]>;
    const remembered = Object.fromEntries(
      Object.keys(history)
        .sort()
        .map((id) => [pathOf(id), history[id]!.map((node) => pathOf(node.id)).sort()]),
    );
    const active = activeIn(this.root, snapshot.value as StateValue);
    const key = JSON.stringify([active.map(({ path }) => path), remembered]);
    let position = this.#positions.get(key);
    if (!position) {
      if (this.#positions.size >= MOST_POSITIONS) this.#forget();
      position = new Position(this.root, remembered, new Set(active));
      this.#positions.set(key, position);
    }
    return position;
  }

  #forget(): void {
    for (const position of this.#positions.values()) position.decisions.clear();
    this.#positions.clear();
  }
}

function snapshotAt(
  machine: AnyStateMachine,
  value: StateValue,
  remembered: Remembered,
  context: object,
  status: Status = 'active',
): AnyMachineSnapshot {
  const nodeAt = (path: string): { id: string } =>
    machine.getStateNodeById(`${machine.id}.${path}`);
  const historyValue = Object.fromEntries(
    Object.entries(remembered).map(([path, states]) => [nodeAt(path).id, states.map(nodeAt)]),
  );
  return machine.resolveState({
    value,
    context,
    historyValue,
    status,
  } as never) as AnyMachineSnapshot;
}
