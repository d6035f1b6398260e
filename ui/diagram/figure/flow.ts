// Turns edges so that they make no cycle. Those that are asked about first keep their way.

import { largest } from './geometry.js';

type Neighbours<Node> = Map<Node, Set<Node>>;

function link<Node>(neighbours: Neighbours<Node>, from: Node, to: Node): void {
  neighbours.set(from, (neighbours.get(from) ?? new Set<Node>()).add(to));
}

/** Gives the length of the longest path from a node. */
function reachIn<Node>(neighbours: Neighbours<Node>): (node: Node) => number {
  const known = new Map<Node, number>();
  return function reach(node): number {
    if (!known.has(node)) {
      known.set(node, largest([...(neighbours.get(node) ?? [])].map((next) => reach(next) + 1)));
    }
    return known.get(node)!;
  };
}

export class Flow<Node> {
  readonly #next: Neighbours<Node> = new Map();
  readonly #previous: Neighbours<Node> = new Map();

  /** Adds an edge. False if it had to run the other way. */
  admits(from: Node, to: Node): boolean {
    const reached = new Set([to]);
    for (const node of reached) this.#next.get(node)?.forEach((next) => reached.add(next));
    const isForward = !reached.has(from);
    const [first, second] = isForward ? [from, to] : [to, from];
    link(this.#next, first, second);
    link(this.#previous, second, first);
    return isForward;
  }

  /** Whether the longest path through this edge would be shorter with the edge turned round. */
  isShorterTurned(from: Node, to: Node): boolean {
    const [above, below] = [reachIn(this.#previous), reachIn(this.#next)];
    return above(to) + below(from) < above(from) + below(to);
  }
}
