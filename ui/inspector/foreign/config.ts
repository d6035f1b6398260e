// Reads the configuration of an XState 4 or 5 machine, as it comes in a message, as a statechart.
// Any part of it may be missing, cut short by the sender, or of the wrong kind.

import type {
  Statechart,
  StateDescription,
  TransitionDescription,
} from '../../../runtime/description/description.js';
import { cut } from '../../../runtime/desk/names.js';
import { isPlainObject } from '../../../runtime/values/plain.js';

/** A machine past either limit is shown without its chart. */
const MOST_PARTS = 5000;
const DEEPEST = 50;
const LONGEST_NAME = 120;

type Config = Record<string, unknown>;

export interface ForeignChart {
  readonly chart: Statechart;
  /** By transition id: the type of the events that take it, which may end in `*`. */
  readonly eventTypes: ReadonlyMap<string, string>;
}

function configOf(value: unknown): Config {
  return isPlainObject(value) ? value : {};
}

function listOf(value: unknown): unknown[] {
  if (value === undefined || value === null) return [];
  return Array.isArray(value) ? value : [value];
}

/** An action, a guard or an actor: by its name, or as `{ type }`. */
function nameOf(value: unknown): string {
  const { type, name } = configOf(value);
  // XState 4 gives all its guards one type.
  const given = typeof value === 'string' ? value : type === 'xstate.guard' ? name : type;
  if (typeof given !== 'string' || given === '') return 'inline';
  return cut(given.replace(/^xstate\./, ''), LONGEST_NAME);
}

/** XState 4 starts and stops each `after` with actions of its own. */
function actionsOf(value: unknown): string[] {
  const isTimer = (action: unknown): boolean => {
    const { id, sendId } = configOf(action);
    return [id, sendId].some((one) => typeof one === 'string' && one.startsWith('xstate.after('));
  };
  return listOf(value)
    .filter((action) => !isTimer(action))
    .map(nameOf);
}

function kindOf({ type, history }: Config): StateDescription['kind'] {
  if (type === 'history') return history === 'deep' ? 'deepHistory' : 'history';
  if (type === 'parallel') return 'parallel';
  return type === 'final' ? 'end' : 'state';
}

function afterText(delay: string): string {
  return `after(${/^\d+$/.test(delay) ? `${delay} ms` : delay})`;
}

/** XState 4 lists timers and completions among the events. */
function triggerOf(type: string): string {
  const [, delay] = /^xstate\.after\((.*)\)#/.exec(type) ?? [];
  if (delay !== undefined) return afterText(delay);
  if (/^done\.(invoke|state)\./.test(type)) return 'done';
  return type.startsWith('error.platform') ? 'error' : type;
}

/** A state's transitions: each with its trigger in words, and the type of its events. */
function handlersOf(config: Config): [trigger: string, type: string, given: unknown][] {
  const invokes = listOf(config['invoke']).map(configOf);
  type Handler = [string, string, unknown];
  return [
    ...Object.entries(configOf(config['on'])).map(([type, given]): Handler => [
      triggerOf(type),
      type,
      given,
    ]),
    ...Object.entries(configOf(config['after'])).map(([delay, given]): Handler => [
      afterText(delay),
      `xstate.after.${delay}.*`,
      given,
    ]),
    ['', '', config['always']],
    ['done', 'xstate.done.state.*', config['onDone']],
    ...invokes.map(({ onDone }): Handler => ['done', 'xstate.done.actor.*', onDone]),
    ...invokes.map(({ onError }): Handler => ['error', 'xstate.error.actor.*', onError]),
  ];
}

function pathIn(parent: string, name: string): string {
  return parent === '' ? name : `${parent}.${name}`;
}

class Reader {
  readonly transitions: TransitionDescription[] = [];
  readonly eventTypes = new Map<string, string>();
  readonly #states = new Map<string, { readonly config: Config; readonly parent: string }>();
  readonly #pathsById = new Map<string, string>();

  state(
    config: Config,
    name: string,
    path: string,
    parent: string,
    depth: number,
  ): StateDescription {
    if (depth > DEEPEST) throw new RangeError('Too deep');
    this.#states.set(path, { config, parent });
    this.#requireRoom();
    if (typeof config['id'] === 'string') this.#pathsById.set(config['id'], path);
    const children = Object.entries(configOf(config['states']))
      .filter(([key]) => key !== '' && !this.#states.has(pathIn(path, key)))
      .map(([key, child]) => this.state(configOf(child), key, pathIn(path, key), path, depth + 1));
    const initial = configOf(config['initial'])['target'] ?? config['initial'];
    return {
      path,
      name: cut(name, LONGEST_NAME),
      kind: kindOf(config),
      initial: children.find((child) => child.name === initial)?.path ?? null,
      entry: actionsOf(config['entry']),
      exit: actionsOf(config['exit']),
      activities: listOf(config['invoke']).map((invoke) => nameOf(configOf(invoke)['src'])),
      children,
      source: null,
    };
  }

  /** Once all the states are known. */
  readTransitions(): void {
    for (const [path, { config, parent }] of this.#states) {
      for (const [trigger, type, given] of handlersOf(config)) {
        for (const one of listOf(given)) this.#transition(path, parent, trigger, type, one);
      }
    }
  }

  #transition(from: string, parent: string, trigger: string, type: string, given: unknown): void {
    const config = typeof given === 'string' ? { target: given } : configOf(given);
    const targets = listOf(config['target']).flatMap(
      (one) => this.#target(one, from, parent) ?? [],
    );
    const isSendable = trigger === type && type !== '' && !type.includes('*');
    for (const to of targets.length > 0 ? targets : [null]) {
      const id = String(this.transitions.length);
      this.eventTypes.set(id, type);
      this.transitions.push({
        id,
        from,
        to,
        trigger: cut(trigger, LONGEST_NAME),
        event: isSendable ? type : null,
        by: null,
        guards: listOf(config['guard'] ?? config['cond']).map(nameOf),
        actions: actionsOf(config['actions']),
        refuses: false,
        source: null,
      });
      this.#requireRoom();
    }
  }

  #target(target: unknown, from: string, parent: string): string | undefined {
    if (typeof target !== 'string') return undefined;
    let path = target.startsWith('.') ? pathIn(from, target.slice(1)) : pathIn(parent, target);
    if (target.startsWith('#')) {
      const [id = '', ...rest] = target.slice(1).split('.');
      const base = this.#pathsById.get(id) ?? '';
      path = this.#pathsById.get(target.slice(1)) ?? rest.reduce(pathIn, base);
    }
    return this.#states.has(path) ? path : undefined;
  }

  #requireRoom(): void {
    if (this.#states.size + this.transitions.length > MOST_PARTS) throw new RangeError('Too large');
  }
}

/** Null if it is no machine, or too large to draw. */
export function chartOfConfig(config: unknown, name: string): ForeignChart | null {
  if (!isPlainObject(config) || !('states' in config || 'on' in config)) return null;
  const reader = new Reader();
  try {
    const root = reader.state(config, name, '', '', 0);
    reader.readTransitions();
    return {
      chart: { name, root, transitions: reader.transitions },
      eventTypes: reader.eventTypes,
    };
  } catch (error) {
    if (error instanceof RangeError) return null;
    throw error;
  }
}
