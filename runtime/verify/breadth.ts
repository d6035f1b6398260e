// The exhaustive search: breadth first, so that each finding comes with a shortest run.
//
// Positions that differ only in order are one, or every order of the same moves would be explored.
// No reading of the code could tell whether it minds that order, so it is put to the test: each
// position is played on in several of its orders, and if their futures differ, all begins again
// with every order kept apart.

import { forEachOutcome } from './chance.js';
import { Digest } from './digest.js';
import type { Fingerprints } from './fingerprint.js';
import type { Vertex } from './graph.js';
import type { Search } from './search.js';
import type { Move, Spot } from './stage.js';

const USUAL_ORDERS = 3;

export class Breadth {
  /** By print, in the order found. */
  readonly vertices = new Map<number, Vertex>();
  /** Every position within this many moves has been found. */
  depth = 0;
  /** Whether a position may have been met in an order in which it was not played on. */
  hasMerged = false;
  latest: Vertex | null = null;
  readonly #search: Search;
  readonly #prints: Fingerprints;
  readonly #mostOrders: number;
  #queue: { readonly spot: Spot; readonly vertex: Vertex }[] = [];
  #isStale = false;

  constructor(search: Search, prints: Fingerprints, mostOrders = USUAL_ORDERS) {
    this.#mostOrders = mostOrders;
    this.#search = search;
    this.#prints = prints;
  }

  /** Tells whether it found all that can follow `from`, before it was told to stop. */
  explore(from: Spot, mustStop: () => boolean): boolean {
    let outcome;
    do outcome = this.#attempt(from, mustStop);
    while (outcome === 'stale');
    this.#queue = [];
    return outcome === 'done';
  }

  #attempt(from: Spot, mustStop: () => boolean): 'done' | 'stopped' | 'stale' {
    this.#reset();
    this.#search.stage.goTo(from);
    this.#arrive(from);
    for (const { spot, vertex } of this.#queue) {
      this.depth = spot.depth - from.depth;
      if (!this.#expand(spot, vertex, mustStop)) return 'stopped';
      if (this.#isStale) return 'stale';
    }
    return 'done';
  }

  #reset(): void {
    this.#isStale = this.hasMerged = false;
    this.vertices.clear();
    this.#queue = [];
  }

  /** Whether the position at which the world stands is among those found. */
  hasFound(): boolean {
    return this.vertices.has(this.#print());
  }

  #print(): number {
    return this.#prints.mayBeLoose ? this.#prints.loose() : this.#prints.exact();
  }

  #arrive(spot: Spot): number {
    const search = this.#search;
    const print = this.#print();
    const known = this.vertices.get(print);
    if (known && !this.#prints.mayBeLoose) return print;
    const isFull = !!known && known.orders.size >= this.#mostOrders;
    if (isFull && this.hasMerged) return print;
    const order = this.#prints.mayBeLoose ? this.#prints.exact() : print;
    if (known?.orders.has(order)) return print;
    this.hasMerged ||= isFull;
    if (isFull) return print;

    const signature = known?.signature ?? search.ending.signature();
    const phase = known?.phase ?? search.ending.signature('without players');
    const isEnd = search.judge(spot);
    const blank = { future: null, tried: 'unknown', isStuck: false } as const;
    const lists = { orders: new Set<number>(), sources: [] };
    const vertex = known ?? { spot, signature, phase, isEnd, ...lists, ...blank };
    if (!known) this.vertices.set(print, (this.latest = vertex));
    if (isEnd !== vertex.isEnd) this.#mindOrder();
    vertex.orders.add(order);
    this.#queue.push({ spot, vertex });
    return print;
  }

  #mindOrder(): void {
    this.#isStale ||= this.#prints.mayBeLoose;
    this.#prints.mayBeLoose = false;
  }

  #expand(spot: Spot, vertex: Vertex, mustStop: () => boolean): boolean {
    const search = this.#search;
    const { stage, moves } = search;
    const reached = new Set<number>();
    let isPartial = false;
    const follow = (move: Move): void => {
      const isAll = forEachOutcome((script) => {
        const next = search.make(spot, move, script);
        const { drawn } = stage.chance;
        if (next && this.#prints.learnFrom(next)) this.#isStale = true;
        if (next) reached.add(this.#arrive(next));
        return drawn;
      });
      if (isAll) return;
      const name = move.kind === 'send' ? move.event.name : 'a timer';
      search.limits.add(`Chance in ${name} has too many outcomes, so only some were followed.`);
      isPartial = true;
    };

    stage.goTo(spot);
    search.obstacle = null;
    const { timesMinded } = stage;
    const isWaiting = search.isWaiting();
    const hasTimer = stage.nextTimer() !== null;
    if (mustStop()) return false;
    for (const opening of moves.openings()) {
      const listed = search.movesOf(spot, opening);
      isPartial ||= moves.hasSampled;
      for (const move of listed) {
        if (mustStop()) return false;
        follow(move);
      }
    }
    if (hasTimer) follow({ kind: 'timer' });
    if (this.#isStale) return true;

    const future = new Digest().bag([...reached]).value;
    const obstacle = search.obstacle as Search['obstacle'];
    if (vertex.future !== null) {
      if (vertex.future !== future && obstacle !== 'failure') this.#mindOrder();
      return true;
    }
    const others = [...reached]
      .map((print) => this.vertices.get(print)!)
      .filter((one) => one !== vertex);
    for (const other of others) other.sources.push(vertex);
    vertex.future = future;
    vertex.isStuck = others.length === 0;
    isPartial ||= stage.timesMinded > timesMinded;
    if (isWaiting || obstacle === 'failure') vertex.tried = 'unknown';
    else vertex.tried = isPartial || obstacle ? 'some' : 'all';
    return true;
  }
}
