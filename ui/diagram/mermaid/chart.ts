// A statechart in Mermaid's `stateDiagram-v2`.

import type {
  Statechart,
  StateDescription,
  TransitionDescription,
} from '../../../runtime/description/description.js';
import { behaviourOf, statesWithin, transitionClauses } from '../chart/captions.js';
import { isEnding, needsFrame } from '../chart/graph.js';
import { wordsOf } from '../figure/text.js';
import { escaped, idsFor, indented, mermaidFile, withLoopsJoined } from './text.js';

function labelOf(transition: TransitionDescription): string {
  return escaped(wordsOf(transitionClauses(transition).flat()));
}

export function chartInMermaid(chart: Statechart, title: string): string {
  const { root, transitions } = chart;
  const ids = idsFor(statesWithin(root).map(({ path, name }) => [path, name]));

  const linesIn = (state: StateDescription): string[] => [
    ...behaviourOf(state).map((runs) => escaped(wordsOf(runs))),
    ...transitions.filter(({ from, to }) => from === state.path && to === null).map(labelOf),
  ];

  const contents = ({ kind, initial, children }: StateDescription): string[] => [
    ...children.flatMap((child, index) => [
      ...(kind === 'parallel' && index > 0 ? ['--'] : []),
      ...declare(child),
    ]),
    ...(initial === null ? [] : [`[*] --> ${ids.get(initial)}`]),
    ...children.filter(isEnding).map(({ path }) => `${ids.get(path)} --> [*]`),
  ];

  const declare = (state: StateDescription): string[] => {
    const id = ids.get(state.path)!;
    const head = `state "${escaped(state.kind === 'deepHistory' ? 'H*' : state.name)}" as ${id}`;
    if (state.children.length > 0) return [`${head} {`, ...indented(contents(state)), '}'];
    return [head, ...linesIn(state).map((line) => `${id} : ${line}`)];
  };

  // Mermaid lets a state hold either states or lines of text, so the lines of the former are a note.
  const notes = statesWithin(root)
    .filter((state) => state.children.length > 0 && linesIn(state).length > 0)
    .map((state) => `note right of ${ids.get(state.path)} : ${linesIn(state).join('<br>')}`);

  // Naming a state within another's braces would move it there, so all arrows come last.
  const moves = transitions.filter(({ to }) => to !== null);
  const arrows = withLoopsJoined(moves, ({ from, to }) => (from === to ? from : null)).map(
    (group) => {
      const [{ from, to }] = group;
      const label = group.map(labelOf).filter(Boolean).join('<br>');
      return `${ids.get(from)} --> ${ids.get(to!)}${label && ` : ${label}`}`;
    },
  );
  const states = needsFrame(chart) ? declare(root) : contents(root);
  return mermaidFile('stateDiagram-v2', title, [...states, ...arrows, ...notes]);
}
