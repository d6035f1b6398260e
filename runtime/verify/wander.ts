// Seeded random runs, for what lies deeper than the exhaustive search can go.
//
// Even odds would seldom get a lobby ready, or a game past its first resignation. So each stretch
// of a run favours some events and all but drops others, and most runs go on from where an earlier
// one came upon something new. Every third run is greedy, and takes what looks like progress.

import { Dice } from './digest.js';
import type { Fingerprints } from './fingerprint.js';
import { Footholds } from './footholds.js';
import type { Opening } from './moves.js';
import { fullnessOf, Novelty } from './novelty.js';
import { Prober } from './probe.js';
import type { Search } from './search.js';
import type { Move, Spot } from './stage.js';

/** How long a run goes on without anything new. */
const PATIENCE = [10, 10, 10, 30, 30, 60, 200];
/** How many moves are made by one set of weights. */
const STRETCHES = [3, 10, 40, Infinity];
const WEIGHTS = [1, 1, 30, 1000, 1000];
/** After this many refusals, other events get their turn first. */
const REFUSALS = 4;
/** A run that has gone on this long with no change of state or size may be going in circles. */
const STALLED = 25;
/** A greedy run gives that up after this many moves that it could not be greedy about. */
const SETBACKS = 3;
/** The steps that go to finding a way out of a doubtful dead end. */
const ESCAPE_STEPS = 200;
/** From a second to over a year, for where no timer bounds a wait. */
const DELAYS = [1, 60, 3600, 86_400, 31 * 86_400, 400 * 86_400].map((seconds) => seconds * 1000);

export class Wanderer {
  runs = 0;
  readonly #search: Search;
  readonly prober: Prober;
  readonly #prints: Fingerprints;
  readonly #novelty: Novelty;
  readonly #dice: Dice;
  readonly #footholds: Footholds;
  readonly #weights = new Map<string, number>();

  constructor(search: Search, prints: Fingerprints) {
    this.#search = search;
    this.#prints = prints;
    this.prober = new Prober(search, prints);
    this.#footholds = new Footholds(search);
    this.#novelty = new Novelty(search.ending);
    this.#dice = new Dice(search.stage.scenario.seed ?? 1);
  }

  /** One run. `goesOn` is asked after each move, while the world stands there. */
  run(goesOn: () => boolean): void {
    const search = this.#search;
    const { stage, ending } = search;
    const [stretch, patience] = [this.#dice.pick(STRETCHES), this.#dice.pick(PATIENCE)];
    let spot = this.runs % 12 === 0 ? stage.start : this.#footholds.choose(this.#dice);
    let setbacks = this.runs % 3 === 0 ? 0 : SETBACKS;
    let stall = { since: 0, phase: NaN, size: 0 };
    stage.goTo(spot);
    let last = { signature: ending.signature(), size: Infinity };
    this.runs++;
    search.allowance.spend();
    for (let count = 0, lastNew = 0; count - lastNew < patience; count++) {
      if (count % stretch === 0) this.#weights.clear();
      search.hasCovered = false;
      const climbed = setbacks < SETBACKS ? this.#climb(spot) : null;
      if (!climbed) setbacks++;
      const next = climbed ?? this.#move(spot);
      if (!next) return this.prober.probe(spot, true);
      spot = next;
      const isEnd = search.judge(spot);
      const phase = ending.signature('without players');
      const all = stage.engine.extents.everything();
      const size = all.length;
      const isNew = this.#novelty.isNew(spot) || search.hasCovered;
      if (isNew) lastNew = count;
      this.#footholds.offer(spot, phase, fullnessOf(all), isNew);
      const signature = ending.signature();
      this.prober.note(last.signature, signature, isEnd || size > last.size);
      last = { signature, size };
      if (!goesOn()) return;
      if (isEnd || phase !== stall.phase || size > stall.size)
        stall = { since: count, phase, size };
      if (count - stall.since === STALLED && ending.isExpected) this.prober.probe(spot, false);
    }
  }

  /** Whether a few short runs get from a spot to an end; or anywhere, in a model with no end. */
  escapes(from: Spot): boolean {
    const search = this.#search;
    const { allowance, stage, ending } = search;
    stage.goTo(from);
    const print = this.#prints.exact();
    const until = allowance.steps + ESCAPE_STEPS;
    for (let spot = from; allowance.steps < until && allowance.share < 1;) {
      allowance.spend();
      this.#weights.clear();
      const next = this.#move(spot);
      if (next && (ending.isExpected ? search.judge(next) : this.#prints.exact() !== print))
        return true;
      spot = next ?? from;
    }
    return false;
  }

  #weightOf(opening: Opening | null): number {
    const name = opening?.event.name ?? '';
    if (!this.#weights.has(name)) this.#weights.set(name, this.#dice.pick(WEIGHTS));
    return this.#weights.get(name)!;
  }

  /** A move that puts more in place or moves the machines on, if one turns up soon. */
  #climb(spot: Spot): Spot | null {
    const search = this.#search;
    const { stage, ending, allowance } = search;
    const measure = (): [number, number] => [
      fullnessOf(stage.engine.extents.everything()),
      ending.signature('without players'),
    ];
    stage.goTo(spot);
    const [fullness, phase] = measure();
    const left = this.#openings();
    while (left.length > 0) {
      const moves = this.#movesOf(spot, this.#dice.take(left));
      for (let tried = 0; tried < REFUSALS && moves.length > 0 && allowance.share < 1; tried++) {
        const next = search.make(spot, this.#dice.take(moves), [], this.#dice);
        if (!next) continue;
        const [fuller, nextPhase] = measure();
        if (fuller > fullness || nextPhase !== phase) return next;
      }
    }
    return null;
  }

  /** Null stands for the next timer. */
  #openings(): (Opening | null)[] {
    const { moves, stage } = this.#search;
    return [...moves.openings(), ...(stage.nextTimer() ? [null] : [])];
  }

  #movesOf(spot: Spot, opening: Opening | null): Move[] {
    if (!opening) return [{ kind: 'timer' }];
    const moves = this.#search.movesOf(spot, opening, this.#dice);
    const delay = this.#delay();
    return delay > 0 ? moves.map((move) => ({ ...move, delay })) : moves;
  }

  /** Where timing may matter, every other move waits: a while, or until the last moment. */
  #delay(): number {
    const { stage } = this.#search;
    const dice = this.#dice;
    if (stage.timings.size === 0 || dice.below(2) === 0) return 0;
    const next = stage.nextTimer();
    if (!next) return dice.pick(DELAYS);
    const gap = next.timer.deadline - stage.now;
    const unit = gap > 1000 ? 1000 : 1;
    const most = Math.ceil(gap / unit) - 1;
    return unit * (most > 0 && dice.below(2) === 0 ? 1 + dice.below(most) : most);
  }

  /** It lists the moves of one event at a time, and stops at the first that is taken. */
  #move(spot: Spot): Spot | null {
    const search = this.#search;
    const dice = this.#dice;
    const tryAmong = (moves: Move[], most: number): Spot | null => {
      for (let tried = 0; tried < most && moves.length > 0 && search.allowance.share < 1; tried++) {
        const next = search.make(spot, dice.take(moves), [], dice);
        if (next) return next;
      }
      return null;
    };
    search.stage.goTo(spot);
    const left = this.#openings();
    const untried: Move[][] = [];
    while (left.length > 0) {
      let drawn = dice.below(left.reduce((sum, opening) => sum + this.#weightOf(opening), 0));
      const index = left.findIndex((one) => (drawn -= this.#weightOf(one)) < 0);
      const [opening = null] = left.splice(index, 1);
      const moves = this.#movesOf(spot, opening);
      // An event that is mostly refused must not always lose to one that never is, as `resign`.
      const isFavoured = left.every((other) => this.#weightOf(other) < this.#weightOf(opening));
      const next = tryAmong(moves, isFavoured ? Infinity : REFUSALS);
      if (next) return next;
      const name = opening?.event.name ?? '';
      if (opening && moves.length > 0) untried.push(moves);
      else if (isFavoured) this.#weights.set(name, Math.ceil(this.#weightOf(opening) / 2));
    }
    return tryAmong(untried.flat(), Infinity);
  }
}
