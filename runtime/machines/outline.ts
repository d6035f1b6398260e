// Reads a generated XState machine: its states and rules, and a skeleton of it for `chart.ts`.
//
// In the skeleton every action is a mark that says what to do, and timers and activities are
// ordinary events. A world keeps those itself, so that they survive snapshots and obey undo.

import type { AnyStateMachine, AnyStateNodeConfig } from 'xstate';
import type { Condition } from '../model/definition.js';
import type { SourcePlace } from '../refusal.js';
import type { State, Transition, Trigger } from './position.js';
import type { ActionRule, ActivityRule, DelayRule, GuardRule } from './rules.js';

export type Mark =
  | { readonly kind: 'enter'; readonly state: State }
  | { readonly kind: 'exit'; readonly state: State }
  | { readonly kind: 'action'; readonly action: ActionRule }
  | { readonly kind: 'refuse'; readonly refusal: GuardRule }
  | { readonly kind: 'repeat'; readonly trigger: Trigger }
  | { readonly kind: 'fire'; readonly transition: Transition };

type OneOrMany<Item> = Item | readonly Item[];

/** The part of XState's configuration that the generator writes. */
interface TransitionConfig {
  readonly target?: string;
  readonly reenter?: boolean;
  readonly guard?: string | { readonly guards: readonly string[] };
  readonly actions?: unknown;
  /** Every transition that the model wrote has its place here. */
  readonly meta?: { readonly source: SourcePlace; readonly visible?: Condition };
}

interface StateConfig {
  readonly type?: 'parallel' | 'final' | 'history';
  readonly initial?: string;
  readonly meta: { readonly source: SourcePlace };
  readonly tags?: readonly string[];
  readonly entry?: unknown;
  readonly exit?: unknown;
  readonly on?: Readonly<Record<string, OneOrMany<TransitionConfig>>>;
  readonly after?: Readonly<Record<string, OneOrMany<TransitionConfig>>>;
  readonly invoke?: { readonly src: string; readonly onDone?: OneOrMany<TransitionConfig> };
  readonly states?: Readonly<Record<string, StateConfig>>;
}

export interface Outline {
  readonly root: State;
  /** Each after those inside it. */
  readonly states: readonly State[];
  readonly config: AnyStateNodeConfig;
}

function listOf<Item>(items: OneOrMany<Item> | undefined): readonly Item[] {
  return items === undefined ? [] : ([items].flat() as Item[]);
}

function mark(params: Mark): object {
  return { type: params.kind, params };
}

function actionMark(action: ActionRule): object {
  return mark({ kind: 'action', action });
}

/** XState names a target from the machine's id, from the state itself, or from its parent. */
function pathOfTarget(target: string, from: string): string {
  if (target.startsWith('#')) return target.slice(target.indexOf('.') + 1);
  const names = from.split('.');
  const base = target.startsWith('.') ? names : names.slice(0, -1);
  return [...base, ...target.split('.')].filter(Boolean).join('.');
}

class Reader {
  readonly states: State[] = [];
  readonly #logic: AnyStateMachine;
  readonly #answer: (guard: GuardRule) => boolean;

  constructor(logic: AnyStateMachine, answer: (guard: GuardRule) => boolean) {
    this.#logic = logic;
    this.#answer = answer;
  }

  read(config: StateConfig, name: string, parent: State | null): object {
    if (config.type === 'history') {
      parent!.histories.push(name);
      return config;
    }
    const state: State = {
      path: parent?.path ? `${parent.path}.${name}` : name,
      name,
      source: config.meta.source,
      children: [],
      isParallel: config.type === 'parallel',
      isFinal: config.tags?.includes('final') ?? false,
      isEnd: config.tags?.includes('end') ?? false,
      histories: [],
      entry: this.#actions(config.entry),
      exit: this.#actions(config.exit),
      transitions: new Map(),
      triggers: [],
      activities: [],
      automatic: null,
    };
    parent?.children.push(state);
    const children = Object.entries(config.states ?? {}).map(([childName, child]) => [
      childName,
      this.read(child, childName, state),
    ]);
    this.states.push(state);

    const events = [
      ...Object.entries(config.on ?? {}),
      ...this.#timers(config, state),
      ...this.#activities(config, state),
    ];
    return {
      ...(state.isParallel && { type: 'parallel' }),
      initial: config.initial,
      states: Object.fromEntries(children) as object,
      entry: [mark({ kind: 'enter', state }), ...state.entry.map(actionMark)],
      exit: [...state.exit.map(actionMark), mark({ kind: 'exit', state })],
      on: Object.fromEntries(
        events.map(([event, transitions]) => [event, this.#event(state, event, transitions)]),
      ),
    };
  }

  #rule<Rule>(group: 'guards' | 'actions' | 'delays' | 'actors', name: string): Rule {
    const implementations = this.#logic.implementations[group] as Record<string, unknown>;
    return (implementations[name] as { rule: Rule }).rule;
  }

  /** XState's own actions, which raise private events for a real actor, are left out. */
  #actions(actions: unknown): ActionRule[] {
    return listOf(actions)
      .filter((action) => typeof action === 'string')
      .map((name) => this.#rule<ActionRule>('actions', name));
  }

  #timers(config: StateConfig, state: State): [string, OneOrMany<TransitionConfig>][] {
    return Object.entries(config.after ?? {}).map(([delay, transitions], index) => {
      const event = `$timer${index + 1}:${state.path}`;
      state.triggers.push({ event, state, rule: this.#rule<DelayRule>('delays', delay) });
      return [event, transitions];
    });
  }

  #activities({ invoke }: StateConfig, state: State): [string, OneOrMany<TransitionConfig>][] {
    if (!invoke) return [];
    this.#rule<ActivityRule>('actors', invoke.src).forEach((activity, index) => {
      state.activities.push({ ...activity, name: `$do${index + 1}:${state.path}` });
    });
    return invoke.onDone ? [[`$auto:${state.path}`, invoke.onDone]] : [];
  }

  #event(state: State, event: string, configs: OneOrMany<TransitionConfig>): object[] {
    const transitions: Transition[] = [];
    const timer = state.triggers.find((trigger) => trigger.event === event);
    const skeletons = listOf(configs).map(({ guard, actions, meta, target, reenter }, index) => {
      const names = typeof guard === 'object' || typeof guard === 'function' ? guard.guards : guard;
      const rules = listOf(names).map((name) => this.#rule<GuardRule>('guards', name));
      const [first] = rules;
      if (first?.kind === 'when') state.triggers.push({ event, state, rule: first } as Trigger);
      const refusal = first?.kind === 'refusal' ? first : null;
      const guards = refusal ? [] : rules;
      const transition: Transition = {
        id: `${state.path}/${event}/${index}`,
        source: meta?.source ?? refusal?.source ?? null,
        target: target === undefined ? null : pathOfTarget(target, state.path),
        actions: this.#actions(actions),
        refusal,
        visible: meta?.visible,
        guards,
        goesNowhere: refusal !== null || !meta,
      };
      transitions.push(transition);

      if (refusal) return { actions: mark({ kind: 'refuse', refusal }) };
      const marks = [mark({ kind: 'fire', transition }), ...transition.actions.map(actionMark)];
      // The only action of XState's own on a transition is the one that starts its timer again.
      if (timer && listOf(actions).some((action) => typeof action !== 'string')) {
        marks.push(mark({ kind: 'repeat', trigger: timer }));
      }
      return {
        target,
        reenter,
        guard: () => guards.every(this.#answer),
        actions: meta ? marks : [],
      };
    });
    state.transitions.set(event, transitions);
    if (event.startsWith('$auto:')) state.automatic = event;
    return skeletons;
  }
}

export function outline(logic: AnyStateMachine, answer: (guard: GuardRule) => boolean): Outline {
  const reader = new Reader(logic, answer);
  const config = reader.read(logic.config as unknown as StateConfig, '', null);
  return {
    root: reader.states.at(-1)!,
    states: reader.states,
    config: { ...config, id: logic.id },
  };
}
