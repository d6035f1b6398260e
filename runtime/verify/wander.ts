// Seeded random runs, for what lies deeper than the exhaustive search can go.
//
// Even odds would seldom get a lobby ready, or a game past its first resignation. So each stretch
// of a run favours some events and all but drops others, and most runs go on from where an earlier
// one came upon something new.

import { Breadth } from './breadth.js';
import { Dice } from './digest.js';
import type { Fingerprints } from './fingerprint.js';
import { deadEndAt, deadEndsAmong, type Vertex } from './graph.js';
import type { Opening } from './moves.js';
import type { Lead, Search } from './search.js';
import type { Spot } from './stage.js';

const LONGEST_RUN = 300;
const DEEPEST_FOOTHOLD = 3000;
const MOST_FOOTHOLDS = 2000;
const WEIGHTS = [1, 1, 30, 1000, 1000];
/** A run that has gone on this long with no change of state or size may be going in circles. */
const STALLED = 40;
/** Looking into such runs may take this share of the steps, and at least `LEAST_PROBE`. */
const PROBE_SHARE = 0.3;
const LEAST_PROBE = 3000;

interface Foothold {
  readonly spot: Spot;
  visits: number;
}

export class Wanderer {
  runs = 0;
  readonly #search: Search;
  readonly #prints: Fingerprints;
  readonly #dice: Dice;
  readonly #footholds: Foothold[];
  readonly #signatures = new Set<number>();
  readonly #probed = new Map<number, number>();
  readonly #weights = new Map<string, number>();
  #probeSteps = 0;

  constructor(search: Search, prints: Fingerprints) {
    this.#search = search;
    this.#prints = prints;
    this.#dice = new Dice(search.stage.scenario.seed ?? 1);
    this.#footholds = [{ spot: search.stage.start, visits: 0 }];
  }

  /** One run. `goesOn` is asked after each move, while the world stands there. */
  run(goesOn: () => boolean): void {
    const search = this.#search;
    const { stage, ending } = search;
    const stretch = this.#dice.pick([10, 40, LONGEST_RUN]);
    let spot = this.#foothold();
    let stall = { since: 0, signature: NaN, size: 0 };
    this.runs++;
    search.allowance.spend();
    for (let count = 0; count < LONGEST_RUN; count++) {
      if (count % stretch === 0) this.#weights.clear();
      search.hasCovered = false;
      const next = this.#move(spot);
      if (!next) return this.#probe(spot);
      spot = next;
      const isEnd = search.judge(spot);
      const signature = ending.signature();
      const size = stage.engine.extents.everything().length;
      if (search.hasCovered || !this.#signatures.has(signature)) this.#keep(spot, signature);
      if (!goesOn() || (isEnd && count > 0 && this.#dice.below(4) === 0)) return;
      if (isEnd || signature !== stall.signature || size > stall.size)
        stall = { since: count, signature, size };
      if (count - stall.since === STALLED && ending.isExpected) this.#probe(spot);
    }
    // A long game is played on by a later run.
    if (this.#dice.below(4) === 0) this.#keep(spot, ending.signature());
  }

  #keep(spot: Spot, signature: number): void {
    this.#signatures.add(signature);
    if (spot.depth > DEEPEST_FOOTHOLD || this.#footholds.length >= MOST_FOOTHOLDS) return;
    if (!this.#search.allowance.isHeapFull()) this.#footholds.push({ spot, visits: 0 });
  }

  #foothold(): Spot {
    if (this.#dice.below(8) === 0) return this.#search.stage.start;
    const drawn = Array.from({ length: 3 }, () => this.#dice.pick(this.#footholds));
    const [least] = drawn.sort((a, b) => a.visits - b.visits);
    least!.visits++;
    return least!.spot;
  }

  /** Null stands for the next timer. */
  #weightOf(opening: Opening | null): number {
    const name = opening?.event.name ?? '';
    if (!this.#weights.has(name)) this.#weights.set(name, this.#dice.pick(WEIGHTS));
    return this.#weights.get(name)!;
  }

  /** It lists the moves of one event at a time, and stops at the first that is taken. */
  #move(spot: Spot): Spot | null {
    const search = this.#search;
    const dice = this.#dice;
    search.stage.goTo(spot);
    const left = [...search.moves.openings(), ...(search.stage.nextTimer() ? [null] : [])];
    while (left.length > 0) {
      let drawn = dice.below(left.reduce((sum, opening) => sum + this.#weightOf(opening), 0));
      const [opening] = left.splice(
        left.findIndex((one) => (drawn -= this.#weightOf(one)) < 0),
        1,
      );
      const moves = opening ? search.movesOf(spot, opening, dice) : [{ kind: 'timer' } as const];
      while (moves.length > 0 && search.allowance.share < 1) {
        const next = search.make(spot, dice.take<(typeof moves)[number]>(moves), [], dice);
        if (next) return next;
      }
    }
    return null;
  }

  /** All that can follow a spot, if that is little enough to see, and holds no end. */
  #trapAt(spot: Spot, most: number): Lead | null {
    const search = this.#search;
    const { allowance, stage, ending } = search;
    const until = allowance.steps + most;
    const breadth = new Breadth(search, this.#prints);
    stage.goTo(spot);
    const signature = ending.signature();
    const movesOn = (vertex: Vertex): boolean => vertex.isEnd || vertex.signature !== signature;
    const mustStop = (vertex: Vertex): boolean =>
      (movesOn(vertex) && !stage.scenario.leaving) ||
      vertex.isEnd ||
      allowance.steps > until ||
      allowance.share >= 1;
    const isClosed = breadth.explore(spot, mustStop);
    const vertices = [...breadth.vertices.values()];
    const [found] = isClosed ? deadEndsAmong(search, vertices) : [];
    const isWhole = vertices.every(({ tried }) => tried !== 'unknown');
    if (!found || !isWhole) return found ?? null;
    const isCertain = vertices.every(({ tried }) => tried === 'all');
    const isOwn = ending.isExpected && isCertain === found.certain;
    return isOwn ? deadEndAt(search, spot, vertices.length === 1, isCertain) : found;
  }

  #probe(spot: Spot): void {
    const search = this.#search;
    const { allowance, stage, ending } = search;
    stage.goTo(spot);
    const signature = ending.signature();
    const count = this.#probed.get(signature) ?? 0;
    const most = Math.max(LEAST_PROBE, allowance.steps * PROBE_SHARE) - this.#probeSteps;
    const { steps } = allowance;
    // Each try at one kind of position must be able to go twice as far as the last.
    const lead = this.#trapAt(spot, most > count ? most : 0);
    this.#probeSteps += allowance.steps - steps;
    if (!lead && allowance.steps - steps > most && most > count)
      this.#probed.set(signature, 2 * most);
    const again = (at: Spot): Lead | null => {
      const found =
        ending.signature() === signature ? this.#trapAt(at, 2 * Math.max(most, 100)) : null;
      return found && found.certain === lead!.certain ? { ...found, again } : null;
    };
    if (lead) search.report(`dead-end ${lead.certain} ${lead.source}`, { ...lead, again });
    stage.goTo(spot);
  }
}
