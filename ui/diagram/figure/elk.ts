// What both kinds of diagram ask of elkjs. It is large, so it is loaded by the first layout.

import type { ELK, ElkExtendedEdge, ElkNode, ElkShape, LayoutOptions } from 'elkjs/lib/elk-api.js';
import type { Box, Point, Size } from './geometry.js';

export type Direction = 'DOWN' | 'RIGHT';

/** Every place in the result is measured from the root. */
const ROOT: LayoutOptions = {
  'elk.algorithm': 'layered',
  'elk.edgeRouting': 'ORTHOGONAL',
  'elk.json.shapeCoords': 'ROOT',
  'elk.json.edgeCoords': 'ROOT',
};

/** The shape of the window or page that a diagram is likely to be fitted into. */
const ASPECT = 1.4;

let engine: ELK | undefined;

export async function layOut(graph: ElkNode): Promise<ElkNode> {
  // The module is CommonJS, and its types claim otherwise.
  const loaded = (await import('elkjs/lib/elk.bundled.js')) as unknown as {
    default: new () => ELK;
  };
  engine ??= new loaded.default();
  return engine.layout({ ...graph, layoutOptions: { ...ROOT, ...graph.layoutOptions } });
}

export function boxOf({ x = 0, y = 0, width = 0, height = 0 }: ElkShape): Box {
  return { x, y, width, height };
}

export function routeOf({ sections = [] }: ElkExtendedEdge): Point[] {
  return sections.flatMap(({ startPoint, bendPoints = [], endPoint }) => [
    startPoint,
    ...bendPoints,
    endPoint,
  ]);
}

/** Less for a drawing that can be shown larger, and that wastes less room. */
export function bulkOf({ width, height }: Size): number {
  return Math.max(width, height * ASPECT) + Math.sqrt(width * height);
}

/** Turns edges so that they make no cycle, keeping the way of those that are asked about first. */
export class Flow<Node> {
  readonly #next = new Map<Node, Set<Node>>();

  /** False if the edge must run the other way. */
  admits(from: Node, to: Node): boolean {
    const reached = new Set([to]);
    for (const node of reached) this.#next.get(node)?.forEach((next) => reached.add(next));
    const isForward = !reached.has(from);
    const [first, second] = isForward ? [from, to] : [to, from];
    this.#next.set(first, (this.#next.get(first) ?? new Set<Node>()).add(second));
    return isForward;
  }
}
