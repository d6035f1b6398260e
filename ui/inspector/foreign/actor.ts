// One XState actor or service, as its messages tell of it.

import type { StateDescription } from '../../../runtime/description/description.js';
import { cut } from '../../../runtime/desk/names.js';
import { isPlainObject, own } from '../../../runtime/values/plain.js';
import type { ActorMoment, ForeignActor } from '../subject.js';
import { chartOfConfig, type ForeignChart } from './config.js';

const MOST_MOMENTS = 1000;
const LONGEST_JSON = 20_000;

/** Each part is as it came. */
export interface Sighting {
  readonly value: unknown;
  readonly context: unknown;
  readonly event: unknown;
  readonly status: ForeignActor['status'];
  readonly time: number;
}

function jsonText(value: unknown): string {
  try {
    return value === undefined ? '' : cut(JSON.stringify(value, null, 2), LONGEST_JSON);
  } catch {
    return '(not JSON)';
  }
}

function activeIn(state: StateDescription, value: unknown): string[] {
  return state.children.flatMap((child) => {
    const key = state.path === '' ? child.path : child.path.slice(state.path.length + 1);
    if (value === key) return [child.path];
    const inner = isPlainObject(value) ? own(value, key) : undefined;
    return inner === undefined ? [] : [child.path, ...activeIn(child, inner)];
  });
}

function historiesIn({ kind, path, children }: StateDescription): string[] {
  return kind === 'history' || kind === 'deepHistory' ? [path] : children.flatMap(historiesIn);
}

function isWithin(outer: string, path: string): boolean {
  return outer === '' ? path !== '' : path.startsWith(`${outer}.`);
}

/** Neither protocol names transitions, so these are the innermost that fit the event and states. */
function takenBy(
  { chart, eventTypes }: ForeignChart,
  type: string,
  before: readonly string[],
  after: readonly string[],
): string[] {
  const reachable = new Set(['', ...after, ...historiesIn(chart.root)]);
  const fitting = chart.transitions.filter(({ id, from, to }) => {
    const pattern = eventTypes.get(id)!;
    const isForEvent = pattern.endsWith('*')
      ? type.startsWith(pattern.slice(0, -1))
      : pattern === type;
    const passesThrough = chart.transitions.some((next) => next.from === to && next.trigger === '');
    const arrives = to === null || reachable.has(to) || passesThrough;
    return isForEvent && arrives && (from === '' || before.includes(from));
  });
  const moving = fitting.filter(
    ({ from, to }) => to !== null || from === '' || after.includes(from),
  );
  return moving
    .filter((one) => moving.find(({ from }) => from === one.from) === one)
    .filter((one) => !moving.some(({ from }) => isWithin(one.from, from)))
    .map(({ id }) => id);
}

export class SeenActor implements ForeignActor {
  readonly version: 4 | 5;
  readonly send: ForeignActor['send'];
  status: ForeignActor['status'] = 'active';
  moments: readonly ActorMoment[] = [];
  readonly #chart: ForeignChart | null;
  readonly #listeners = new Set<() => void>();

  constructor(version: 4 | 5, name: string, config: unknown, send: ForeignActor['send']) {
    this.version = version;
    this.send = send;
    this.#chart = chartOfConfig(config, name);
  }

  get chart(): ForeignActor['chart'] {
    return this.#chart?.chart ?? null;
  }

  see({ value, context, event, status, time }: Sighting): void {
    const given = isPlainObject(event) ? event['type'] : undefined;
    const type = typeof given === 'string' && given !== '' ? given : 'xstate.init';
    // An actor is announced before it starts, and then tells of its start.
    const earlier = type === 'xstate.init' && this.moments.length === 1 ? [] : this.moments;
    const last = earlier.at(-1);
    const active = this.#chart ? activeIn(this.#chart.chart.root, value) : [];
    const moment: ActorMoment = {
      number: last ? last.number + 1 : 0,
      time,
      title: cut(type, 200),
      event: jsonText(event),
      context: jsonText(context),
      active,
      taken: this.#chart && last ? takenBy(this.#chart, type, last.active, active) : [],
    };
    this.moments = [...earlier.slice(1 - MOST_MOMENTS), moment];
    this.become(status);
  }

  become(status: ForeignActor['status']): void {
    this.status = status;
    for (const listener of this.#listeners) listener();
  }

  subscribe(listener: () => void): () => void {
    const subscription = (): void => listener();
    this.#listeners.add(subscription);
    return () => void this.#listeners.delete(subscription);
  }
}
