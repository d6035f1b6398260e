// What was picked in a diagram or the timeline, and what the model's description knows of it.

import type {
  ModelDescription,
  StateDescription,
  Statechart,
} from '../../../runtime/description/description.js';
import type { SourcePlace } from '../../../runtime/refusal.js';
import type { Picked } from '../../diagram/figure/figure.js';

export interface Excerpt {
  readonly title: string;
  readonly source: SourcePlace | null;
  /** Much as the model would say it, for when its file is not at hand. */
  readonly lines: readonly string[];
}

function stateAt(state: StateDescription, path: string): StateDescription | undefined {
  if (state.path === path) return state;
  return state.children.map((child) => stateAt(child, path)).find(Boolean);
}

/** Null once the chart has no such thing. */
export function excerptInChart(chart: Statechart, { kind, id }: Picked): Excerpt | null {
  if (kind === 'state') {
    const state = stateAt(chart.root, id);
    if (!state) return null;
    const lines = [
      ...state.entry.map((code) => `entry / { ${code} }`),
      ...state.activities.map((code) => `do { ${code} }`),
      ...state.exit.map((code) => `exit / { ${code} }`),
    ];
    return { title: `State ${state.path || chart.name}`, source: state.source, lines };
  }
  const transition = chart.transitions.find((one) => one.id === id);
  if (!transition) return null;
  const { trigger, from, to, by, guards, actions, refuses, source } = transition;
  const clauses = [
    ...(by ? [`by ${by}`] : []),
    ...guards.map((guard) => `[${guard}]`),
    ...actions.map((code) => `/ { ${code} }`),
    ...(refuses ? ['refuse'] : []),
    ...(to === null ? [] : [`-> ${to}`]),
  ];
  return {
    title: `${trigger || 'Automatic transition'} in ${from || chart.name}`,
    source,
    lines: [trigger, ...clauses.map((clause) => `  ${clause}`)].filter(Boolean),
  };
}

export function excerptInModel(model: ModelDescription, picked: Picked): Excerpt | null {
  if (picked.kind !== 'class') {
    return { title: `Association ${picked.id}`, source: picked.source, lines: [] };
  }
  const type = model.classes.find(({ name }) => name === picked.id);
  if (!type) return null;
  const listed = (what: string, members: readonly { readonly name: string }[]): string[] =>
    members.length > 0 ? [`${what}: ${members.map(({ name }) => name).join(', ')}`] : [];
  return {
    title: `${type.kind === 'interface' ? 'Interface' : 'Class'} ${type.name}`,
    source: type.source,
    lines: [
      ...(type.parent ? [`isA ${type.parent}`] : []),
      ...listed('Attributes', type.attributes),
      ...listed('Links', type.ends),
      ...listed('Derived', type.derived),
      ...listed('Events', type.events),
    ],
  };
}
