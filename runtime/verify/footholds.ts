// The spots from which random runs go on.

import type { Dice } from './digest.js';
import type { Search } from './search.js';
import type { Spot } from './stage.js';

const DEEPEST = 3000;
const MOST = 5000;
/** How many are kept of the spots that are fullest in their phase. */
const SUMMITS = 4;

/** Those whose machines stand alike. Each phase gets a like share of runs, however rich its data. */
interface Phase {
  readonly novel: { readonly spot: Spot; visits: number }[];
  summits: Spot[];
  fullness: number;
}

export class Footholds {
  readonly #search: Search;
  readonly #phases = new Map<number, Phase>();
  #count = 0;

  constructor(search: Search) {
    this.#search = search;
  }

  offer(spot: Spot, signature: number, fullness: number, isNew: boolean): void {
    if (spot.depth > DEEPEST || this.#search.allowance.isHeapFull()) return;
    let phase = this.#phases.get(signature);
    if (!phase) this.#phases.set(signature, (phase = { novel: [], summits: [], fullness: -1 }));
    if (fullness > phase.fullness) [phase.fullness, phase.summits] = [fullness, []];
    if (fullness === phase.fullness && phase.summits.length < SUMMITS) phase.summits.push(spot);
    if (isNew && this.#count++ < MOST) phase.novel.push({ spot, visits: 0 });
  }

  choose(dice: Dice): Spot {
    if (this.#phases.size === 0 || dice.below(16) === 0) return this.#search.stage.start;
    const { novel, summits } = dice.pick([...this.#phases.values()]);
    if (novel.length === 0 || dice.below(2) === 0) return dice.pick(summits);
    const drawn = [dice.pick(novel), dice.pick(novel), dice.pick(novel)];
    const least = drawn.reduce((one, other) => (other.visits < one.visits ? other : one));
    least.visits++;
    return least.spot;
  }
}
