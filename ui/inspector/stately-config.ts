// A statechart as a plain XState configuration, in the model's words, for another tool to draw.

import type {
  Statechart,
  StateDescription,
  TransitionDescription,
} from '../../runtime/description/description.js';

const TYPES: Partial<Record<StateDescription['kind'], object>> = {
  parallel: { type: 'parallel' },
  history: { type: 'history' },
  deepHistory: { type: 'history', history: 'deep' },
};

/** In an id, a dot would begin a path. */
function idOf(path: string): string {
  return `/${path.replaceAll('.', '/')}`;
}

/** Timers and `when`s are events here, named as the model writes them. */
export function eventTypeOf({ event, trigger }: TransitionDescription): string {
  return event ?? (trigger.replaceAll('*', '×') || 'automatic');
}

function transitionConfig({ to, by, guards, actions }: TransitionDescription): object {
  const conditions = [...(by === null ? [] : [`by ${by}`]), ...guards];
  return {
    ...(to !== null && { target: `#${idOf(to)}` }),
    ...(conditions.length > 0 && { guard: conditions.join(' && ') }),
    ...(actions.length > 0 && { actions: actions.join('; ') }),
  };
}

function stateConfig(chart: Statechart, state: StateDescription): object {
  const { path, kind, children, entry, exit, initial } = state;
  const on = new Map<string, object[]>();
  for (const transition of chart.transitions) {
    if (transition.from !== path || transition.refuses) continue;
    const type = eventTypeOf(transition);
    on.set(type, [...(on.get(type) ?? []), transitionConfig(transition)]);
  }
  const isLast = (kind === 'end' || kind === 'final') && on.size + children.length === 0;
  return {
    id: idOf(path),
    ...(isLast ? { type: 'final' } : TYPES[kind]),
    ...(initial !== null && { initial: children.find((child) => child.path === initial)?.name }),
    ...(entry.length > 0 && { entry }),
    ...(exit.length > 0 && { exit }),
    ...(on.size > 0 && { on: Object.fromEntries(on) }),
    ...(children.length > 0 && {
      states: Object.fromEntries(children.map((child) => [child.name, stateConfig(chart, child)])),
    }),
  };
}

export function configFor(chart: Statechart, id: string): object {
  return { ...stateConfig(chart, chart.root), id };
}
