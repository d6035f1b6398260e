// Keeps a list sorted and filtered as its rows change, in slices. After a step it reads only the
// rows near those that changed, and moves only those whose place did.

import { untracked } from '../../../runtime/tracking/tracker.js';
import { isSame } from '../../../runtime/values/plain.js';
import { Entries, type Entry } from './entries.js';
import { rankOf, rankOrder, searchTextOf, wordsOf, type Query } from './query.js';
import { each, merged, Slicer, sorted, type Work } from './slices.js';

export class Arrangement {
  /** The latest complete result. It stands while the next is worked out. */
  rows: readonly unknown[] = [];
  readonly #onChange: () => void;
  readonly #slicer = new Slicer();
  #entries: Entries | null = null;
  #order: readonly Entry[] = [];
  #source: readonly unknown[] = [];
  #query: Query | null = null;
  #isStale = false;
  #isSettled = true;

  /** `onChange` should lead to another `update`. */
  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** False while `rows` answers an earlier query. */
  get isSettled(): boolean {
    return this.#isSettled;
  }

  /** A query with no sorting and no filter costs nothing. */
  update(source: readonly unknown[], query: Query): void {
    if (!query.sortBy && !query.filter) {
      this.stop();
      this.rows = source;
      return;
    }
    const isNewQuery = this.#ask(query);
    if (source !== this.#source) this.#isStale = true;
    this.#source = source;
    // Changes wait for the work in hand, or a busy world would never let it end.
    if (!isNewQuery && (!this.#isStale || this.#slicer.isBusy)) return;
    this.#isStale = false;
    untracked(() => this.#slicer.start(this.#arrange(source, query), this.#onChange));
  }

  /** Watches nothing until the next `update`. */
  stop(): void {
    this.#slicer.stop();
    this.#entries?.dispose();
    this.#entries = this.#query = null;
    this.#order = this.#source = [];
    this.#isSettled = true;
  }

  /** Forgets what a new query makes useless, and tells whether it is one. */
  #ask(query: Query): boolean {
    const last = this.#query;
    this.#query = query;
    const isSameRanking = last?.sortBy === query.sortBy;
    const isSameOrder = isSameRanking && last.isDescending === query.isDescending;
    const isSameFields = last?.fields === query.fields;
    if (isSameOrder && isSameFields && last.filter === query.filter) return false;
    if (!isSameRanking || !isSameFields || !last.filter) this.#entries?.invalidate();
    if (!isSameOrder) this.#order = [];
    this.#isSettled = false;
    return true;
  }

  *#arrange(source: readonly unknown[], query: Query): Work {
    const { sortBy, fields, filter } = query;
    const entries = (this.#entries ??= new Entries(() => {
      this.#isStale = true;
      this.#onChange();
    }));
    yield* entries.refresh(source, (entry) => {
      const rank = sortBy && rankOf(sortBy, entry.row);
      const text = filter && searchTextOf(fields, entry.row);
      if (!isSame(rank, entry.rank)) entry.isPlaced = false;
      if (text !== entry.text) entry.matchedFor = null;
      entry.rank = rank;
      entry.text = text;
    });
    if (sortBy) yield* this.#sort(entries.list, query);

    const words = wordsOf(filter);
    const rows: unknown[] = [];
    yield* each(sortBy ? this.#order : entries.list, (entry) => {
      if (entry.matchedFor !== filter) entry.matches = words.every((w) => entry.text.includes(w));
      entry.matchedFor = filter;
      if (entry.matches) rows.push(entry.row);
    });
    this.rows = rows;
    this.#isSettled = true;
  }

  *#sort(all: readonly Entry[], query: Query): Work {
    const isFresh = this.#order.length === 0;
    const moving: Entry[] = [];
    yield* each(all, (entry) => (isFresh || !entry.isPlaced) && moving.push(entry));
    if (moving.length === 0 && all.length === this.#order.length) return;

    const staying: Entry[] = [];
    yield* each(this.#order, (entry) => {
      if (entry.isPlaced && entry.position >= 0) staying.push(entry);
    });
    const byRank = rankOrder(query);
    const compare = (a: Entry, b: Entry): number =>
      byRank(a.rank, b.rank) || a.position - b.position;
    this.#order = yield* merged(staying, yield* sorted(moving, compare), compare);
    for (const entry of moving) entry.isPlaced = true;
  }
}
