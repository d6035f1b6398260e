// A line of play in a copy of the world: moves are made, and taken back by its journal.

import { fireNextTimer } from '../foresight.js';
import type { Entity, World } from '../index.js';
import type { Move } from './bot.js';

interface Made {
  readonly changedWorld: boolean;
  readonly nextDrawBefore: number;
}

export class Line {
  readonly #world: World;
  readonly #made: Made[] = [];
  /** What chance would give next. If a move changes that, it has drawn. */
  #nextDraw: number;

  constructor(world: World) {
    this.#world = world;
    this.#nextDraw = this.#peek();
  }

  get length(): number {
    return this.#made.length;
  }

  get lastDrewChance(): boolean {
    return this.#made.at(-1)?.nextDrawBefore !== this.#nextDraw;
  }

  get hasDrawnChance(): boolean {
    return this.length > 0 && this.#made[0]!.nextDrawBefore !== this.#nextDraw;
  }

  /** Tells whether the model took the move. */
  async play(player: Entity, { entity, event, args }: Move): Promise<boolean> {
    const world = this.#world;
    const { ok } = await world.as(player, () => world.send(entity, event, args));
    if (!ok) return false;
    // Peeking and taking back leave a step to redo. A move that changes nothing keeps it there.
    this.#push(!world.canRedo);
    return true;
  }

  /** Lets time pass until the next timer has fired. Tells whether there was one. */
  wait(): boolean {
    if (!fireNextTimer(this.#world)) return false;
    this.#push(true);
    return true;
  }

  /** Passes over some of chance's draws, so that the same moves fall differently. */
  skipDraws(count: number): void {
    const world = this.#world;
    world.transact(() => {
      for (let drawn = 0; drawn < count; drawn++) world.random.int(2);
    });
    this.#push(count > 0);
  }

  /** Takes back the last move, wait or skip. */
  takeBack(): void {
    const { changedWorld, nextDrawBefore } = this.#made.pop()!;
    if (changedWorld) this.#world.undo();
    this.#nextDraw = nextDrawBefore;
  }

  /** Goes back to the start, from where chance will fall otherwise than it has. `prepare` may change it. */
  restart(prepare?: () => void): void {
    while (this.length > 0) this.takeBack();
    prepare?.();
    this.skipDraws(1);
    this.#made.pop();
    this.#world.clearHistory();
    this.#peek();
  }

  #push(changedWorld: boolean): void {
    this.#made.push({ changedWorld, nextDrawBefore: this.#nextDraw });
    this.#nextDraw = this.#peek();
  }

  #peek(): number {
    const draw = this.#world.random.int(2 ** 48);
    this.#world.undo();
    return draw;
  }
}
