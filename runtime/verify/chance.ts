// Chance that a search steers, so that each outcome of a move is a move of its own.

import { Chance } from '../workings.js';
import { Dice } from './digest.js';

/** A move with more outcomes than this is followed into this many. */
const MOST_OUTCOMES = 128;

export interface Draw {
  readonly value: number;
  readonly count: number;
}

export class SteeredChance extends Chance {
  /** Those of the move under way. */
  drawn: Draw[] = [];
  #script: readonly Draw[] = [];
  #dice: Dice | null = null;

  /** Draws beyond the script are by `dice`, since code may draw until two draws differ. */
  steer(script: readonly Draw[], dice: Dice | null = null): void {
    this.#script = script;
    this.#dice = dice;
    this.drawn = [];
  }

  override int(first: number, last?: number): number {
    // The world's own draw checks the range, and refuses code that may only read.
    super.int(first, last);
    return last === undefined ? this.#below(first) : first + this.#below(last - first + 1);
  }

  override shuffle<Item>(items: readonly Item[]): Item[] {
    const left = [...items];
    return items.map(() => left.splice(this.int(left.length), 1)[0]!);
  }

  #below(count: number): number {
    const scripted = this.#script[this.drawn.length]?.value;
    const value = (scripted ?? (this.#dice ??= new Dice(0)).below(count)) % count;
    this.drawn.push({ value, count });
    return value;
  }
}

/**
 * Calls `play` with a script for each way in which a move's draws can fall, and tells whether that
 * was all of them. `play` returns what was drawn.
 */
export function forEachOutcome(play: (script: readonly Draw[]) => readonly Draw[]): boolean {
  const scripts: (readonly Draw[])[] = [[]];
  let isAll = true;
  for (const script of scripts) {
    const drawn = play(script);
    for (let index = script.length; index < drawn.length && isAll; index++) {
      const { value, count } = drawn[index]!;
      const room = MOST_OUTCOMES - scripts.length;
      if (count - 1 > room) isAll = false;
      for (let step = 1; step < count && step <= room; step++) {
        scripts.push([...drawn.slice(0, index), { value: (value + step) % count, count }]);
      }
    }
  }
  return isAll;
}
