// Which arrows run against the reading direction, so that a chart reads from its start onward.

import { Flow } from '../figure/flow.js';
import { lineOf, type Arrow, type Vertex } from './graph.js';

/** The innermost vertex that holds all of an arrow. */
export function homeOf({ from, to }: Arrow): Vertex {
  if (from === to) return from.parent!;
  const other = lineOf(to);
  return lineOf(from).findLast((vertex) => other.includes(vertex))!;
}

export function backwardArrows(arrows: readonly Arrow[]): Set<Arrow> {
  // Each arrow as a step between two children of its home.
  const steps = arrows.flatMap((arrow) => {
    const depth = lineOf(homeOf(arrow)).length;
    const [from, to] = [lineOf(arrow.from)[depth], lineOf(arrow.to)[depth]];
    return from && to && from !== to ? [{ arrow, from, to }] : [];
  });

  // Those nearest to a start choose first.
  const reached = new Set(steps.map(({ from }) => from).filter(({ form }) => form === 'start'));
  const ordered = new Set<(typeof steps)[number]>();
  for (const vertex of reached) {
    for (const step of steps.filter(({ from }) => from === vertex)) {
      ordered.add(step);
      reached.add(step.to);
    }
  }
  const flow = new Flow<Vertex>();
  const backward = [...new Set([...ordered, ...steps])].filter(
    ({ from, to }) => !flow.admits(from, to),
  );
  // elkjs meets a state's own border only where its contents begin.
  const outward = arrows.filter((arrow) => arrow.to === homeOf(arrow));
  return new Set([...backward.map(({ arrow }) => arrow), ...outward]);
}
