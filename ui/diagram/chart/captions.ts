// What a statechart says about its states and transitions, in the model's own notation.

import type {
  StateDescription,
  TransitionDescription,
} from '../../../runtime/description/description.js';
import type { Run } from '../figure/text.js';

export type Clauses = readonly (readonly Run[])[];

/** What a countdown shows while it does not run. It is as wide as any that does. */
export const IDLE_TIMER = '––:––:––';

export function isTimed({ trigger, event }: TransitionDescription): boolean {
  return event === null && /^(after|afterEvery|at)\b/.test(trigger);
}

export function transitionClauses(transition: TransitionDescription, hasGauge = false): Clauses {
  const { trigger, by, guards, actions, refuses } = transition;
  const head: Run[] = [];
  if (trigger) head.push([refuses ? 'plain' : 'strong', trigger]);
  if (refuses) head.push(['danger', 'refuse']);
  if (hasGauge) head.push(['gauge', IDLE_TIMER]);
  return [
    ...(head.length > 0 ? [head] : []),
    ...(by ? [[['plain', `by ${by}`] as const]] : []),
    ...guards.map((guard) => [['guard', `[${guard}]`] as const]),
    ...actions.map((action) => [['faint', `/ ${action}`] as const]),
  ];
}

export function behaviourOf({ entry, exit, activities }: StateDescription): Run[][] {
  const lines = (word: string, codes: readonly string[]): Run[][] =>
    codes.map((code) => [
      ['plain', `${word} /`],
      ['faint', code],
    ]);
  return [...lines('entry', entry), ...lines('do', activities), ...lines('exit', exit)];
}

export function statesWithin(state: StateDescription): StateDescription[] {
  return [state, ...state.children.flatMap(statesWithin)];
}
