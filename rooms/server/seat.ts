// One player's place in a room: what they may know, and what is stored about them.

import { isDeepStrictEqual } from 'node:util';
import type { Entity } from '../../runtime/entity.js';
import { Projection } from '../../runtime/view/projection.js';
import type { StoredAliases } from '../../runtime/view/view.js';
import type { World } from '../../runtime/world.js';
import type { MoveId } from '../protocol.js';
import type { StoredSeat } from './store/format.js';

/** How many clients' last moves a seat remembers. Each load of a page is another client. */
const MOST_SERIES = 16;

export class Seat {
  readonly key: string;
  readonly player: Entity;
  isOnline: boolean;
  /** The last move of each series, the latest first. */
  #moves: readonly MoveId[];
  readonly #world: World;
  #stored: StoredSeat | null;
  #projection: Projection | null = null;

  constructor(world: World, key: string, player: Entity, stored: StoredSeat | null) {
    this.key = key;
    this.player = player;
    this.isOnline = stored?.isOnline ?? false;
    this.#moves = stored?.lastMove ? [stored.lastMove, ...(stored.earlierMoves ?? [])] : [];
    this.#world = world;
    this.#stored = stored;
  }

  /** Made when first needed, since most rooms that a server opens see no visitor again. */
  get projection(): Projection {
    return (this.#projection ??= this.#project());
  }

  get whole(): StoredSeat {
    const { key, player, isOnline } = this;
    const [lastMove = null, ...earlierMoves] = this.#moves;
    const moves = { lastMove, ...(earlierMoves.length > 0 && { earlierMoves }) };
    return { key, player: player.$id, isOnline, ...moves, aliases: this.#aliases };
  }

  get moves(): readonly MoveId[] {
    return this.#moves;
  }

  lastMoveOf(series: string): MoveId | undefined {
    return this.#moves.find((move) => move.series === series);
  }

  noteMove(id: MoveId): void {
    const others = this.#moves.filter(({ series }) => series !== id.series);
    this.#moves = [id, ...others].slice(0, MOST_SERIES);
  }

  /** What there is to store since the last call. */
  takeChange(): StoredSeat | null {
    const before = this.#stored;
    const hasSameIds = before !== null && before.aliases === this.#aliases;
    const lastMove = this.#moves[0] ?? null;
    if (hasSameIds && before.isOnline === this.isOnline && before.lastMove === lastMove)
      return null;
    const now = (this.#stored = this.whole);
    return hasSameIds ? { ...now, aliases: undefined } : now;
  }

  #project(): Projection {
    const stored = this.#stored;
    const projection = new Projection(this.#world, this.player, stored?.aliases);
    const { aliases } = projection;
    // `takeChange` goes by identity, and a room that is only opened must have nothing to store.
    if (stored && isDeepStrictEqual(aliases, stored.aliases)) this.#stored = { ...stored, aliases };
    return projection;
  }

  get #aliases(): StoredAliases | undefined {
    return this.#projection?.aliases ?? this.#stored?.aliases;
  }
}
