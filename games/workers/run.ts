// A field in play: frames move its clock, and its commands are recorded, within a bound.

import type { Step } from 'ruleloom/runtime';
import type { Field } from '../../generated/workers/index.js';
import { FrameClock } from './frame-clock.js';
import {
  obey,
  stateOf,
  type Command,
  type Given,
  type Recording,
  type Start,
} from './recording.js';
import { newField, type SetUp } from './setup.js';

/** A chapter ends at either limit. Only the last two are kept. */
export const CHAPTER = { commands: 500, ids: 100_000 };

interface Chapter {
  readonly start: Start;
  readonly commands: Given[];
  ids: number;
}

export class Run {
  readonly field: Field;
  readonly #clock: FrameClock;
  /** None from a change that no command explains, until the run goes on from there. */
  #chapters: Chapter[];
  #isObeying = false;
  #time = 0;
  /** How many steps the inspector has travelled back. */
  #behind = 0;

  /** `onChange` is called whenever a frame is needed. It may only read the field. */
  constructor(setUp: SetUp, seed: number | string, onChange: () => void = () => undefined) {
    this.#clock = new FrameClock(onChange);
    this.field = newField(setUp, { seed, clock: this.#clock });
    this.#chapters = [{ start: { setUp: structuredClone(setUp), seed }, commands: [], ids: 0 }];
    this.field.$world.subscribe(({ kind }) => {
      this.#note(kind);
      onChange();
    });
  }

  /** False while nobody walks, and while the inspector holds the clock. */
  get needsFrames(): boolean {
    return this.#clock.isWaiting;
  }

  /** Whether a recording would hold anything, and end where the field stands. */
  get canReplay(): boolean {
    return this.#behind === 0 && this.#chapters.some(({ commands }) => commands.length > 0);
  }

  get recording(): Recording {
    const { field } = this;
    const chapters = this.#isAccountedFor ? this.#chapters : [this.#newChapter()];
    return {
      start: chapters[0]!.start,
      commands: chapters.flatMap(({ commands }) => commands),
      end: { time: field.time, state: stateOf(field) },
    };
  }

  /** A frame has taken `milliseconds`. */
  advance(milliseconds: number): void {
    this.#clock.advance(milliseconds);
  }

  /** Throws the model's refusal, and then records nothing. */
  command(command: Command): void {
    const kept = this.#isAccountedFor ? this.#chapters : [];
    const last = kept.at(-1);
    const hasRoom = last && last.commands.length < CHAPTER.commands && last.ids < CHAPTER.ids;
    const chapter = hasRoom ? last : this.#newChapter();
    const { time } = this.field;
    this.#isObeying = true;
    try {
      obey(this.field, command);
    } finally {
      this.#isObeying = false;
    }
    chapter.commands.push({ ...command, time });
    if (command.kind === 'walk') chapter.ids += command.ids.length;
    if (chapter !== last) this.#chapters = [...kept.slice(-1), chapter];
  }

  get #isAccountedFor(): boolean {
    return this.#behind === 0 && this.#chapters.length > 0;
  }

  #newChapter(): Chapter {
    return { start: { snapshot: this.field.$world.snapshot() }, commands: [], ids: 0 };
  }

  #note(kind: Step['kind']): void {
    const before = this.#time;
    if (!this.field.$deleted) this.#time = this.field.time;
    if (kind !== 'do') {
      this.#behind += kind === 'undo' ? 1 : -1;
      return;
    }
    const isExplained = this.#behind === 0 && (this.#isObeying || this.#time > before);
    if (!isExplained) this.#chapters = [];
    this.#behind = 0;
  }
}
