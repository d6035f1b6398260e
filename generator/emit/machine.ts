// Emits a state machine as a plain XState 5 machine. All that the generator knows of XState's
// configuration is here.

import { capitalised, uncapitalised } from '../english.js';
import { allMembers } from '../hierarchy.js';
import type { Machine, State, Transition } from '../model.js';
import { enclosing, pathOf } from '../states.js';
import { eventsType } from './entity-types.js';
import { keyName, quote } from './identifiers.js';
import {
  braces,
  docComment,
  lineComment,
  list,
  membersOf,
  object,
  oneOrList,
  type Properties,
} from './layout.js';
import { MachineRules } from './machine-rules.js';
import { Module, type Emission, type GeneratedFile } from './module.js';
import { eventsCaughtBy, eventsShieldedBy } from './unspecified.js';

/** Keeps an actor from hanging on automatic transitions that never end. */
const MOST_MICROSTEPS = 100_000;

/** An event's transitions, in the order they are tried. */
interface Candidates {
  readonly texts: string[];
  readonly docs: string[];
}

function targetText(source: State, { state, history }: NonNullable<Transition['target']>): string {
  const path = pathOf(state) + (history ? `.${history}` : '');
  const from = (base: State): string => (base.parent ? path.slice(pathOf(base).length + 1) : path);
  const around = enclosing(state);
  if (around.includes(source)) return `.${from(source)}`;
  if (source.parent && around.includes(source.parent)) return from(source.parent);
  return `#${state.machine}.${path}`;
}

function staysIn(source: State, { target }: Transition): boolean {
  return target === null || enclosing(target.state).includes(source);
}

/** XState stops a machine at a top-level final state, so one that anything leaves is not marked. */
function isLastState(state: State): boolean {
  const { parent, ending, children, exit, activities } = state;
  if (!ending || !parent || parent.parent || parent.isParallel) return false;
  const onward = [
    ...state.transitions,
    ...parent.transitions,
    ...parent.exit,
    ...parent.activities,
  ];
  return children.length + exit.length + activities.length + onward.length === 0;
}

class MachineWriter {
  readonly rules: MachineRules;
  readonly #module: Module;
  /** Events such as `toString`. The compiler takes a table without one to have Object's method. */
  readonly #eventsLikeMethods: readonly string[];

  constructor(module: Module, { owner }: Machine) {
    this.#module = module;
    this.#eventsLikeMethods = allMembers(owner)
      .filter(({ kind, name }) => kind === 'event' && name in {} && !name.startsWith('__'))
      .map(({ name }) => name);
    this.rules = new MachineRules(module);
  }

  state(state: State): Properties {
    const { rules } = this;
    const entry = state.entry.map((action) => quote(rules.ofStateAction('enter', state, action)));
    const exit = state.exit.map((action) => quote(rules.ofStateAction('exit', state, action)));
    const on = new Map<string, Candidates>();
    const after = new Map<string, Candidates>();
    for (const transition of state.transitions) this.#place(state, transition, on, after);
    for (const refusal of state.refusals) {
      add(on, refusal.event.name, object({ guard: quote(rules.ofRefusal(refusal)) }), refusal.doc);
    }
    for (const event of eventsShieldedBy(state)) add(on, event.name, '{}', null);

    const automatic = `$auto:${pathOf(state)}`;
    const onDone = state.activities.length > 0 ? on.get(automatic) : undefined;
    if (onDone) on.delete(automatic);
    if (on.has(automatic)) {
      entry.push(`${this.#xstate('raise')}({ type: ${quote(automatic)}, onEntry: true })`);
    }
    const absent = this.#eventsLikeMethods.filter((event) => !on.has(event));
    const hasInitial = state.children.length > 0 && !state.isParallel;
    return {
      meta: object({ source: this.#module.source(state.span) }),
      type: state.isParallel ? "'parallel'" : isLastState(state) && "'final'",
      tags: state.ending && [quote(state.ending)],
      entry: oneOrList(entry),
      exit: oneOrList(exit),
      invoke:
        state.activities.length > 0 &&
        object({
          src: quote(rules.ofActivities(state)),
          input: '({ context }) => context',
          onDone: onDone && oneOrList(onDone.texts),
        }),
      on: on.size > 0 && table(on, absent),
      after: after.size > 0 && table(after),
      initial: hasInitial && quote(state.children[0]!.name),
      states: state.children.length > 0 && this.#children(state),
    };
  }

  #xstate(name: string): string {
    return this.#module.library('xstate', name, 'value');
  }

  #children({ children, histories }: State): string {
    return braces([
      ...children.map(
        (child) => `${lineComment(child.doc)}${keyName(child.name)}: ${object(this.state(child))}`,
      ),
      ...[...histories].sort().map((history) => {
        const depth = history === 'H' ? 'shallow' : 'deep';
        return `${history}: { type: 'history', history: '${depth}' }`;
      }),
    ]);
  }

  #place(
    state: State,
    transition: Transition,
    on: Map<string, Candidates>,
    after: Map<string, Candidates>,
  ): void {
    const { trigger, doc } = transition;
    const path = pathOf(state);
    switch (trigger.kind) {
      case 'event':
        return add(on, trigger.event.name, this.#transition(state, transition), doc);
      case 'auto':
        return add(on, `$auto:${path}`, this.#transition(state, transition), doc);
      case 'when': {
        const number = [...on.keys()].filter((event) => event.startsWith('$when')).length + 1;
        return add(on, `$when${number}:${path}`, this.#transition(state, transition), doc);
      }
      case 'unspecified': {
        const caught = eventsCaughtBy(state);
        const text = caught.length > 0 ? this.#transition(state, transition) : '';
        return caught.forEach((event) => add(on, event.name, text, doc));
      }
      default: {
        const delay = this.rules.ofDelay(trigger.kind, trigger.value);
        const id = quote(
          `xstate.after.${delay}.${[state.machine, path].filter(Boolean).join('.')}`,
        );
        const again = (): string =>
          `${this.#xstate('raise')}(({ event }) => event, ${object({ delay: quote(delay), id })})`;
        const repeats = trigger.kind === 'afterEvery' && staysIn(state, transition);
        add(after, delay, this.#transition(state, transition, repeats ? [again()] : []), doc);
        const retries = trigger.kind !== 'at' && transition.guards.length > 0;
        if (retries) add(after, delay, object({ actions: again() }), null);
      }
    }
  }

  #transition(state: State, transition: Transition, extraActions: readonly string[] = []): string {
    const { trigger, target, span } = transition;
    const cause = trigger.kind === 'event' ? trigger.event.name : trigger.kind;
    const actionName =
      trigger.kind === 'event' ? cause : uncapitalised(state.name) + capitalised(cause);
    const { guards, action, visible } = this.rules.ofTransition(
      transition,
      actionName.replace(/^_+/, '') || 'act',
    );
    const names = guards.map(quote);
    return object({
      guard: names.length > 1 ? `${this.#xstate('and')}(${list(names)})` : names[0],
      target: target && quote(targetText(state, target)),
      reenter: target?.state === state && 'true',
      actions: oneOrList([...(action ? [quote(action)] : []), ...extraActions]),
      meta: object({ source: this.#module.source(span), visible }),
    });
  }
}

function add(
  events: Map<string, Candidates>,
  event: string,
  text: string,
  doc: string | null,
): void {
  const candidates = events.get(event) ?? { texts: [], docs: [] };
  events.set(event, candidates);
  candidates.texts.push(text);
  if (doc) candidates.docs.push(doc);
}

/** The `absent` events are left out of the table's type too. */
function table(events: ReadonlyMap<string, Candidates>, absent: readonly string[] = []): string {
  const lacking = absent.map((event) => `${event}?: never`).join('; ');
  return braces([
    ...(lacking ? [`...({} as { ${lacking} })`] : []),
    ...[...events].map(
      ([event, { texts, docs }]) =>
        lineComment(docs.join('\n')) + membersOf({ [event]: oneOrList(texts) })[0]!,
    ),
  ]);
}

export function emitMachine(emission: Emission, machine: Machine): GeneratedFile {
  const { file, id } = emission.names.ofMachine(machine);
  const module = new Module(emission, file);
  const setup = module.library('xstate', 'setup', 'value');
  const writer = new MachineWriter(module, machine);
  const config = object({
    id: quote(machine.name),
    context: '({ input }) => ({ entity: input?.entity })',
    options: `{ maxIterations: ${MOST_MICROSTEPS} }`,
    ...writer.state(machine.root),
  });
  const about = [module.classType(machine.owner), eventsType(module, machine.owner) ?? 'object'];
  const types = `{} as ${module.runtime('MachineTypes', 'type')}<${about.join(', ')}>`;
  const implementations = object({ types, ...writer.rules.setup });
  return module.print([
    ...writer.rules.declarations,
    `${docComment(machine.doc)}export const ${module.mark(machine.span)}${id} = ${setup}(${implementations}).createMachine(${config});`,
  ]);
}
