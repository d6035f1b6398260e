// Undo and redo.

import { Transient, type Entry } from '../store/journal.js';
import { Cell, invalidate, reading } from '../tracking/tracker.js';
import { describe } from '../values/types.js';
import { requireWritable } from './code.js';
import type { Engine } from './engine.js';

type Steps = (readonly Entry[])[];

export class History {
  readonly #engine: Engine;
  readonly #limit: number;
  readonly #done: Steps = [];
  readonly #undone: Steps = [];
  readonly #cell = new Cell(() => [this.#done.length > 0, this.#undone.length > 0]);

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
    return this.#done.length > 0;
  }

  get canRedo(): boolean {
    reading.watcher?.readCell(this.#cell);
    return this.#undone.length > 0;
  }

  record(entries: readonly Entry[]): void {
    if (entries.every((entry) => entry instanceof Transient)) return;
    this.#undone.length = 0;
    this.#done.push(entries);
    if (this.#done.length > this.#limit) this.#done.shift();
    invalidate(this.#cell);
  }

  undo(): boolean {
    const entries = this.#move('undo', this.#done, this.#undone);
    if (!entries) return false;
    for (const entry of entries.toReversed()) entry.undo();
    this.#engine.effects.publish('undo', entries);
    return true;
  }

  redo(): boolean {
    const entries = this.#move('redo', this.#undone, this.#done);
    if (!entries) return false;
    for (const entry of entries) entry.redo();
    this.#engine.effects.publish('redo', entries);
    return true;
  }

  clear(): void {
    this.#requireBetweenSteps('clearHistory');
    this.#done.length = 0;
    this.#undone.length = 0;
    invalidate(this.#cell);
    this.#engine.effects.flush();
  }

  #requireBetweenSteps(action: string): void {
    requireWritable();
    if (this.#engine.inStep) throw new Error(`${action}() cannot be called inside a step`);
  }

  #move(action: string, from: Steps, to: Steps): readonly Entry[] | undefined {
    this.#requireBetweenSteps(action);
    this.#engine.effects.requireRest();
    const entries = from.pop();
    if (entries) to.push(entries);
    invalidate(this.#cell);
    return entries;
  }
}
