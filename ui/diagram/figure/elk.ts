// What both kinds of diagram ask of elkjs. It is large, so it is loaded by the first layout.

import type { ELK, ElkExtendedEdge, ElkNode, ElkShape, LayoutOptions } from 'elkjs/lib/elk-api.js';
import { sum, type Box, type Point, type Size } from './geometry.js';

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

/** Boxes and lines together. The time that a layout takes grows much faster than their number. */
const MOST_ITEMS = 2000;
const MOST_LINES_FOR_CARE = 70;

let engine: ELK | undefined;

export class TooLarge extends RangeError {}

function itemsIn({ children = [], edges = [] }: ElkNode): number {
  return children.length + edges.length + sum(children.map(itemsIn));
}

/** The placement that gives the shortest lines is too slow for a large diagram. */
export function effortFor(lines: number): LayoutOptions {
  return lines <= MOST_LINES_FOR_CARE
    ? { 'elk.layered.nodePlacement.strategy': 'NETWORK_SIMPLEX' }
    : {
        'elk.layered.nodePlacement.bk.fixedAlignment': 'BALANCED',
        'elk.layered.thoroughness': '3',
      };
}

export async function layOut(graph: ElkNode): Promise<ElkNode> {
  const items = itemsIn(graph);
  if (items > MOST_ITEMS) {
    throw new TooLarge(
      `it has ${items} boxes and lines, and at most ${MOST_ITEMS} can be laid out`,
    );
  }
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
