// The positions that an exhaustive search has found, and the dead ends among them.

import type { Lead, Search } from './search.js';
import type { Spot } from './stage.js';

export interface Vertex {
  /** Where it was first found. */
  readonly spot: Spot;
  readonly signature: number;
  /** The signature of all but the players. */
  readonly phase: number;
  readonly isEnd: boolean;
  /** The exact prints of the orders in which it has been queued. */
  readonly orders: Set<number>;
  /** The positions with a move that leads here. */
  readonly sources: Vertex[];
  /** A print of where its moves lead, once they have been tried. */
  future: number | null;
  /** Its moves were `all` tried; or `some`, by samples, at one time or within a bound; or it is `unknown`. */
  tried: 'all' | 'some' | 'unknown';
  isStuck: boolean;
}

const MOST_DEAD_ENDS = 3;

function withAllThatLeadTo(targets: readonly Vertex[]): Set<Vertex> {
  const found = new Set(targets);
  for (const vertex of found) for (const source of vertex.sources) found.add(source);
  return found;
}

function firstOfEachSignature(vertices: readonly Vertex[]): Vertex[] {
  const firsts = new Map<number, Vertex>();
  for (const vertex of vertices)
    if (!firsts.has(vertex.signature)) firsts.set(vertex.signature, vertex);
  return [...firsts.values()];
}

export function deadEndAt(search: Search, spot: Spot, isStuck: boolean, certain: boolean): Lead {
  search.stage.goTo(spot);
  const { states, source } = search.ending.describe();
  const what = isStuck
    ? 'Nothing more can happen, and no end is reached'
    : 'No end can be reached any more, though moves are still possible';
  const doubt = certain ? '' : ', unless by arguments, players or timing that were not tried';
  const message = `${what}${doubt}${states && `: ${states}`}`;
  return { kind: 'dead-end', message, source, certain, isNote: !certain, spot };
}

/** `vertices` are in the order found, so each dead end comes with a shortest run. */
export function deadEndsAmong(search: Search, vertices: readonly Vertex[]): Lead[] {
  const hopeful = withAllThatLeadTo(vertices.filter((one) => one.isEnd || one.tried === 'unknown'));
  const doubtful = withAllThatLeadTo(vertices.filter(({ tried }) => tried === 'some'));
  // A room that everyone has left waits for nobody.
  const isDeserted = ({ spot }: Vertex): boolean =>
    !!search.stage.room && spot.parent !== null && spot.seats.length === 0;
  const trapped = vertices
    .filter((one) => !isDeserted(one))
    .filter((one) => !hopeful.has(one) && (one.isStuck || search.ending.isExpected));
  const certain = trapped.filter((one) => !doubtful.has(one));
  const best = certain.length > 0 ? certain : trapped;
  const stuck = firstOfEachSignature(best.filter(({ isStuck }) => isStuck)).slice(
    0,
    MOST_DEAD_ENDS,
  );
  // The furthest that the machines get shows best what they are waiting for.
  const shown = stuck.length > 0 ? stuck : firstOfEachSignature(best).slice(-1);
  return shown.map(({ spot, isStuck }) => deadEndAt(search, spot, isStuck, best === certain));
}
