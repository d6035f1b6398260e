// Looks into a random run that is going in circles, by an exhaustive search from where it stands.
// If that runs out of positions without finding an end, the dead end is as certain as any other.

import { Breadth } from './breadth.js';
import type { Fingerprints } from './fingerprint.js';
import { deadEndAt, deadEndsAmong } from './graph.js';
import type { Lead, Search } from './search.js';
import type { Spot } from './stage.js';

/** The share of the random runs' steps that may go to this, beyond the first few. */
const SHARE = 0.3;
const FREE_STEPS = 1000;
/** States in which runs have made this many moves, and never got on, may have half of what is left. */
const SUSPICIOUS = 100;

export class Prober {
  readonly #search: Search;
  readonly #prints: Fingerprints;
  /** By signature, the steps that the next try must have, since half as many were too few. */
  readonly #needed = new Map<number, number>();
  /** By signature, the moves made there in vain; or below 0, once any run has got on. */
  readonly #idle = new Map<number, number>();
  readonly #suspects = new Map<number, Spot>();
  readonly #firstStep: number;
  #spent = 0;

  constructor(search: Search, prints: Fingerprints) {
    this.#search = search;
    this.#prints = prints;
    this.#firstStep = search.allowance.steps;
  }

  /** Counts a move of a random run, between the signatures before and after it. */
  note(before: number, after: number, hasGrown: boolean): void {
    const isIdle = before === after && !hasGrown;
    this.#idle.set(before, isIdle ? (this.#idle.get(before) ?? 0) + 1 : -Infinity);
  }

  /** It leaves the world at the spot. */
  probe(spot: Spot, isStuck: boolean): void {
    const search = this.#search;
    const { allowance, stage, ending } = search;
    stage.goTo(spot);
    const signature = ending.signature();
    const { steps } = allowance;
    const isSuspect = (this.#idle.get(signature) ?? 0) >= SUSPICIOUS;
    const saved = FREE_STEPS + (steps - this.#firstStep) * SHARE - this.#spent;
    const most = Math.max(saved, isStuck ? FREE_STEPS : 0, isSuspect ? allowance.left / 2 : 0);
    if (!isStuck && most < (this.#needed.get(signature) ?? 1)) return;
    const lead = this.#trapAt(spot, most);
    const cost = allowance.steps - steps;
    this.#spent += cost;
    if (cost > most) this.#needed.set(signature, 2 * most);
    if (cost > most && isSuspect) this.#suspects.set(signature, spot);
    stage.goTo(spot);
    if (!lead) return;

    stage.goTo(lead.spot);
    const isAlike = this.#likeness();
    const again = (at: Spot): Lead | null => {
      const found = isAlike() ? this.#trapAt(at, 2 * cost, true) : null;
      return found?.certain === lead.certain ? found : null;
    };
    search.report(`dead-end ${lead.certain} ${lead.source}`, { ...lead, again, isAlike });
    stage.goTo(spot);
  }

  /** Notes the states that no run has got out of, and that were too rich to search. */
  reportSuspects(): void {
    const search = this.#search;
    for (const [signature, spot] of this.#suspects) {
      if (this.#idle.get(signature)! < 0) continue;
      search.stage.goTo(spot);
      const { states, source } = search.ending.describe();
      const message = `This may be a dead end, since no run got any further: ${states}`;
      const isAlike = this.#likeness();
      const leadAt = (at: Spot): Lead => ({
        kind: 'dead-end',
        message,
        source,
        certain: false,
        isNote: true,
        spot: at,
      });
      search.report(`dead-end false ${source}`, {
        ...leadAt(spot),
        again: (at) => (isAlike() ? leadAt(at) : null),
      });
    }
  }

  /** A test of whether the machines stand as they do now. */
  #likeness(): () => boolean {
    const { ending } = this.#search;
    const signature = ending.signature();
    return () => ending.signature() === signature;
  }

  #trapAt(spot: Spot, most: number, mayOverrun = false): Lead | null {
    const search = this.#search;
    const { allowance, stage, ending } = search;
    const until = allowance.steps + most;
    const breadth = new Breadth(search, this.#prints);
    stage.goTo(spot);
    const phase = ending.signature('without players');
    // Where the machines can move on, a later run that stalls there is the one to look into.
    const isClosed = breadth.explore(spot, () => {
      const hasMovedOn = breadth.latest!.isEnd || breadth.latest!.phase !== phase;
      const isLate = mayOverrun ? allowance.isOverdue : allowance.share >= 1;
      return hasMovedOn || allowance.steps > until || isLate || allowance.isHeapFull();
    });
    if (!isClosed) return null;
    const vertices = [...breadth.vertices.values()];
    const [found = null] = deadEndsAmong(search, vertices);
    const isAllTrap = vertices.every(({ tried, isEnd }) => tried === 'all' && !isEnd);
    return found && isAllTrap && ending.isExpected
      ? deadEndAt(search, spot, vertices.length === 1, true)
      : found;
  }
}
