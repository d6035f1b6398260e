// Plays a recording again in a world of its own, and tells whether it came to the same end.

import { Field, restoreWorld, type Worker } from '../../generated/workers/index.js';
import { FrameClock } from './frame-clock.js';
import { obey, stateOf, workersOf, type Recording, type Start } from './recording.js';
import { newField } from './setup.js';

/** The field's time stands still while nobody walks, so a viewer is given this long to look. */
const PAUSE = 400;

/** Its clock is never moved: the replay takes the steps itself. */
function fieldAt(start: Start): Field {
  const clock = new FrameClock();
  if ('seed' in start) return newField(start.setUp, { seed: start.seed, clock });
  return restoreWorld(start.snapshot, { clock, history: 0 }).all(Field)[0]!;
}

export class Replay {
  readonly field: Field;
  /** How many steps it takes in the time of one. */
  speed = 1;
  /** Those whom the latest command sent walking. */
  sent: ReadonlySet<Worker> = new Set();
  readonly #recording: Recording;
  readonly #clock = new FrameClock();
  readonly #startTime: number;
  #obeyed = 0;

  constructor(recording: Recording) {
    this.#recording = recording;
    this.field = fieldAt(recording.start);
    this.#startTime = this.field.time;
    this.#wait();
  }

  get needsFrames(): boolean {
    const { commands, end } = this.#recording;
    return this.#obeyed < commands.length || this.field.time < end.time;
  }

  /** From 0 to 1. */
  get progress(): number {
    const length = this.#recording.end.time - this.#startTime;
    return length > 0 ? (this.field.time - this.#startTime) / length : 0;
  }

  /** Whether every worker is exactly as at the end of the recording. */
  get isExact(): boolean {
    return stateOf(this.field) === this.#recording.end.state;
  }

  /** A frame has taken `milliseconds`. */
  advance(milliseconds: number): void {
    this.#clock.advance(milliseconds);
  }

  /** Plays all the rest at once. */
  finish(): this {
    while (this.needsFrames) this.#step();
    return this;
  }

  #wait(): void {
    if (!this.needsFrames) return;
    const wait = this.field.pace === 'Resting' ? PAUSE : Field.STEP;
    this.#clock.setTimeout(() => {
      if (this.needsFrames) this.#step();
      this.#wait();
    }, wait / this.speed);
  }

  /** Obeys the next command, if its time has come, or else takes a step. */
  #step(): void {
    const { field } = this;
    const command = this.#recording.commands[this.#obeyed];
    if (!command || command.time > field.time) return field.step();
    this.#obeyed++;
    obey(field, command);
    if (command.kind === 'walk') this.sent = new Set(workersOf(field, command.ids));
  }
}
