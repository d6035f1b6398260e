// A game of many deals is too long to play out often. Where its model says how the players stand,
// a search plays only the present deal.

import type { Entity } from '../index.js';
import type { Playable } from './bot.js';
import type { Table } from './table.js';

type Play = Pick<Table<Playable>, 'root' | 'players' | 'line'>;
type Scored = Playable & { standingOf(player: Entity): unknown };

export class Round {
  readonly #table: Play;
  readonly #before: readonly number[];

  /** The round that a table is in at the start of its line, or null if the model has no standings. */
  static at(table: Play): Round | null {
    const isScored = typeof Reflect.get(table.root, 'standingOf') === 'function';
    return isScored ? new Round(table) : null;
  }

  private constructor(table: Play) {
    this.#table = table;
    this.#before = this.#standings();
  }

  /** Once someone has scored and chance has been drawn, as for the next deal. */
  get isOver(): boolean {
    return this.#table.line.hasDrawnChance && this.#gains().some((gain) => gain !== 0);
  }

  /** From 1 for having gained more than every other player, to -1 for less than all. */
  resultFor(player: Entity): number {
    const gains = this.#gains();
    const own = gains[this.#table.players.indexOf(player)]!;
    if (gains.length === 1) return Math.sign(own);
    return gains.reduce((sum, gain) => sum + Math.sign(own - gain), 0) / (gains.length - 1);
  }

  #gains(): number[] {
    return this.#standings().map((standing, at) => standing - this.#before[at]!);
  }

  #standings(): number[] {
    const { root, players } = this.#table;
    return players.map((player) => {
      const standing = player.$deleted ? 0 : (root as Scored).standingOf(player);
      if (typeof standing === 'number' && Number.isFinite(standing)) return standing;
      throw new TypeError(`${root.$class}.standingOf must give a number, not ${String(standing)}`);
    });
  }
}
