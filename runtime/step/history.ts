// Undo and redo.

import { changesAnything, undo, type Entry } from '../store/journal.js';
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
  /** The latest batch of steps. */
  readonly done: Stack | null;
  /** Full batches before it, oldest first. Steps past the limit are let go a batch at a time. */
  readonly earlier: readonly Stack[];
  /** How many of all those are within the limit. */
  readonly undoable: number;
  readonly undone: Stack | null;
}

const EMPTY: Stacks = { done: null, earlier: [], undoable: 0, undone: null };

/** How many batches make up the limit. */
const BATCHES = 8;

function push(entries: readonly Entry[], rest: Stack | null): Stack {
  return { entries, rest, height: (rest?.height ?? 0) + 1 };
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
    if (this.#limit > 0 && entries.some(changesAnything)) this.#add(entries, null);
  }

  undo(): boolean {
    const { done, earlier, undoable, undone } = this.#before('undo');
    if (!done || undoable === 0) return false;
    const { entries, rest } = done;
    this.stacks = {
      done: rest ?? earlier.at(-1) ?? null,
      earlier: rest || earlier.length === 0 ? earlier : earlier.slice(0, -1),
      undoable: undoable - 1,
      undone: push(entries, undone),
    };
    for (let index = entries.length - 1; index >= 0; index--) undo(entries[index]!);
    this.#engine.effects.publish('undo', entries);
    return true;
  }

  redo(): boolean {
    const { undone } = this.#before('redo');
    if (!undone) return false;
    const { entries, rest } = undone;
    this.#add(entries, rest);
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

  #add(entries: readonly Entry[], undone: Stack | null): void {
    const { done, earlier, undoable } = this.#stacks;
    const isFull = done !== null && done.height * BATCHES >= this.#limit;
    this.stacks = {
      done: push(entries, isFull ? null : done),
      earlier: isFull ? [...earlier.slice(1 - BATCHES), done] : earlier,
      undoable: Math.min(undoable + 1, this.#limit),
      undone,
    };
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
