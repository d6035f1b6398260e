// Records a world's steps and refusals, and moves the world back and forth among them.

import { takenIn } from '../desk/machines.js';
import { refOf } from '../desk/names.js';
import type { Step } from '../step/changes.js';
import type { Engine } from '../step/engine.js';
import type { Stacks } from '../step/history.js';
import { addTap } from '../step/taps.js';
import { Firing, type Entry } from '../store/journal.js';
import { untracked } from '../tracking/tracker.js';
import {
  accountOfFailure,
  accountOfStep,
  changesOf,
  type Account,
  type Changes,
} from './moments.js';
import type { Moment, MomentDetail, TakenView } from './probe.js';

/** Past either limit, the oldest moments become part of the start. */
export const MOST_MOMENTS = 10_000;
const MOST_WRITES = 1_000_000;

export interface Recorded {
  readonly account: Account;
  readonly time: number;
  /** None for a step that failed. */
  readonly entries: readonly Entry[];
  /** The entries were undone. */
  readonly isBackward: boolean;
  /** What the entries cannot tell: those of a step that failed, or of one read from a file. */
  readonly undone?: Changes;
  readonly taken?: readonly TakenView[];
}

function run({ entries, isBackward }: Recorded, onward: boolean): Step['kind'] {
  if (onward === isBackward) for (const entry of entries.toReversed()) entry.undo();
  else for (const entry of entries) entry.redo();
  return onward === isBackward ? 'undo' : 'redo';
}

export function takenOf({ taken, entries, isBackward }: Recorded): readonly TakenView[] {
  if (taken || isBackward) return taken ?? [];
  return takenIn(entries).map((one) => ({ ...one, entity: refOf(one.entity) }));
}

export class Timeline {
  first = 0;
  cursor = 0;
  startTime: number;
  readonly #engine: Engine;
  readonly #onChange: (hasBranched: boolean) => void;
  readonly #untap: () => void;
  #records: Recorded[] = [];
  /** The world's own undo history at the start, and after each record. */
  #stacks: Stacks[];
  #writes = 0;
  #isTravelling = false;
  /** The entity last asked about, and the records in which it is known to have done nothing. */
  #bystander: { readonly id: number; readonly of: WeakSet<Recorded> } | null = null;

  /** `onChange` is called in the middle of the runtime's work, after each new moment. */
  constructor(engine: Engine, onChange: (hasBranched: boolean) => void) {
    this.#engine = engine;
    this.#onChange = onChange;
    this.#stacks = [engine.history.stacks];
    this.startTime = engine.now;
    this.#untap = addTap(engine, {
      committed: (kind, entries) => untracked(() => this.#committed(kind, entries)),
      failed: (error, entries) => untracked(() => this.#failed(error, entries)),
      historyCleared: () => (this.#stacks[this.cursor - this.first] = engine.history.stacks),
    });
  }

  get last(): number {
    return this.first + this.#records.length;
  }

  timeAt(number: number): number {
    return this.#at(number)?.time ?? this.startTime;
  }

  moment(number: number): Moment | null {
    const record = this.#at(number);
    return record ? { number, time: record.time, ...record.account } : null;
  }

  detail(number: number): MomentDetail | null {
    const record = this.#at(number);
    if (!record) return null;
    const changes = record.undone ?? changesOf(record.isBackward ? 'undo' : 'do', record.entries);
    return { ...this.moment(number)!, ...changes, taken: takenOf(record) };
  }

  /** The transitions that a machine took in the last step in which it took any, unless undone. */
  lastTaken(id: number, machine: string): string[] {
    if (this.#bystander?.id !== id) this.#bystander = { id, of: new WeakSet() };
    const passed = this.#bystander.of;
    for (let number = this.cursor; number > this.first; number--) {
      const record = this.#at(number)!;
      if (passed.has(record)) continue;
      const { entries, taken, isBackward } = record;
      const own =
        taken?.filter(({ entity }) => entity.id === id) ??
        takenIn(entries.filter((one) => one instanceof Firing && one.event.entity.$id === id));
      if (own.length === 0) passed.add(record);
      const ids = own.filter((one) => one.machine === machine).map(({ transition }) => transition);
      if (ids.length > 0) return isBackward ? [] : ids;
    }
    return [];
  }

  /** Adds a moment whose entries have been applied, in the place of any that follow. */
  add(record: Recorded): void {
    const hasBranched = this.cursor < this.last;
    const kept = this.cursor - this.first;
    for (const { entries } of this.#records.splice(kept)) this.#writes -= entries.length;
    this.#stacks.length = kept + 1;
    this.#records.push(record);
    this.#stacks.push(this.#engine.history.stacks);
    this.#writes += record.entries.length;
    this.cursor++;
    while (
      this.#records.length > MOST_MOMENTS ||
      (this.#writes > MOST_WRITES && this.#records[1])
    ) {
      const oldest = this.#records.shift()!;
      this.#stacks.shift();
      this.#writes -= oldest.entries.length;
      this.startTime = oldest.time;
      this.first++;
    }
    this.#onChange(hasBranched);
  }

  /** Subscribers are told of each step on the way, as an undo or a redo, once it has arrived. */
  travel(number: number): void {
    const { effects, history } = this.#engine;
    this.#isTravelling = true;
    try {
      this.#move(number, (kind, { entries }) => {
        if (entries.length > 0) effects.announce(kind, entries);
      });
      history.stacks = this.#stacks[number - this.first]!;
    } finally {
      this.#isTravelling = false;
    }
    effects.flush();
  }

  /** Takes the world through all its moments and back again, unseen by anyone else. */
  survey(atStart: () => void, after: (record: Recorded) => void): void {
    const { cursor } = this;
    try {
      this.#move(this.first);
      atStart();
      this.#move(this.last, (_kind, record) => after(record));
    } finally {
      this.#move(cursor);
    }
  }

  stop(): void {
    this.#untap();
  }

  #at(number: number): Recorded | undefined {
    return this.#records[number - this.first - 1];
  }

  #move(number: number, after?: (kind: Step['kind'], record: Recorded) => void): void {
    if (this.#engine.inStep) throw new Error('A timeline cannot be moved inside a step');
    while (this.cursor !== number) {
      const onward = number > this.cursor;
      const record = this.#at(onward ? ++this.cursor : this.cursor--)!;
      const kind = run(record, onward);
      after?.(kind, record);
    }
  }

  #committed(kind: Step['kind'], entries: readonly Entry[]): void {
    if (this.#isTravelling) return;
    const account = accountOfStep(kind, entries);
    this.add({ account, time: this.#engine.now, entries, isBackward: kind === 'undo' });
  }

  #failed(error: unknown, entries: readonly Entry[]): void {
    // It changes nothing, so it must not cost the moments that follow.
    if (this.cursor < this.last) return;
    const account = accountOfFailure(error, entries);
    const undone = changesOf('do', entries);
    this.add({ account, time: this.#engine.now, entries: [], isBackward: false, undone });
  }
}
