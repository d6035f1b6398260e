// Undo and redo.

import { Transient, type Entry } from '../store/journal.js';
import { Cell, invalidate, reading } from '../tracking/tracker.js';
import { describe } from '../values/types.js';
import { requireWritable } from './code.js';
import type { Engine } from './engine.js';

interface Stack {
  readonly entries: readonly Entry[];
  readonly rest: Stack | null;
  readonly height: number;
}

/** It is immutable, so that the inspector can keep one for each moment at no cost. */
export interface Stacks {
  readonly done: Stack | null;
  /** How many of `done` are within the limit. */
  readonly undoable: number;
  readonly undone: Stack | null;
}

const EMPTY: Stacks = { done: null, undoable: 0, undone: null };

/** Steps past the limit are let go in batches, once they are this part of it. */
const SLACK = 1 / 8;

function push(entries: readonly Entry[], rest: Stack | null): Stack {
  return { entries, rest, height: (rest?.height ?? 0) + 1 };
}

function topOf(stack: Stack | null, count: number): Stack | null {
  const steps: (readonly Entry[])[] = [];
  for (let next = stack; next && steps.length < count; next = next.rest) steps.push(next.entries);
  return steps.reduceRight<Stack | null>((rest, entries) => push(entries, rest), null);
}

export class History {
  readonly #engine: Engine;
  readonly #limit: number;
  #stacks = EMPTY;
  readonly #cell = new Cell(() => [this.#stacks.undoable > 0, this.#stacks.undone !== null]);

  constructor(engine: Engine, limit: number) {
    if (!(limit >= 0 && Math.floor(limit) === limit)) {
      throw new RangeError(
        `history must be a whole number of steps from 0, not ${describe(limit)}`,
      );
    }
    this.#engine = engine;
    this.#limit = limit;
  }

  get canUndo(): boolean {
    reading.watcher?.readCell(this.#cell);
    return this.#stacks.undoable > 0;
  }

  get canRedo(): boolean {
    reading.watcher?.readCell(this.#cell);
    return this.#stacks.undone !== null;
  }

  get stacks(): Stacks {
    return this.#stacks;
  }

  set stacks(stacks: Stacks) {
    this.#stacks = stacks;
    invalidate(this.#cell);
  }

  record(entries: readonly Entry[]): void {
    if (entries.every((entry) => entry instanceof Transient)) return;
    const limit = this.#limit;
    const all = push(entries, this.#stacks.done);
    const done = all.height > limit * (1 + SLACK) ? topOf(all, limit) : all;
    this.stacks = { done, undoable: Math.min(this.#stacks.undoable + 1, limit), undone: null };
  }

  undo(): boolean {
    const { done, undoable, undone } = this.#before('undo');
    if (!done || undoable === 0) return false;
    const { entries, rest } = done;
    this.stacks = { done: rest, undoable: undoable - 1, undone: push(entries, undone) };
    for (const entry of entries.toReversed()) entry.undo();
    this.#engine.effects.publish('undo', entries);
    return true;
  }

  redo(): boolean {
    const { done, undoable, undone } = this.#before('redo');
    if (!undone) return false;
    const { entries, rest } = undone;
    this.stacks = { done: push(entries, done), undoable: undoable + 1, undone: rest };
    for (const entry of entries) entry.redo();
    this.#engine.effects.publish('redo', entries);
    return true;
  }

  clear(): void {
    this.#requireBetweenSteps('clearHistory');
    this.stacks = EMPTY;
    for (const tap of this.#engine.taps) tap.historyCleared?.();
    this.#engine.effects.flush();
  }

  #requireBetweenSteps(action: string): void {
    requireWritable();
    if (this.#engine.inStep) throw new Error(`${action}() cannot be called inside a step`);
  }

  #before(action: string): Stacks {
    this.#requireBetweenSteps(action);
    this.#engine.effects.requireRest();
    return this.#stacks;
  }
}
