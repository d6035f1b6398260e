// One player's place in a room: what they may know, and what is stored about them.

import type { Entity } from '../../runtime/entity.js';
import { Projection } from '../../runtime/view/projection.js';
import type { StoredAliases } from '../../runtime/view/view.js';
import type { World } from '../../runtime/world.js';
import type { MoveId } from '../protocol.js';
import type { StoredSeat } from './store/format.js';

export class Seat {
  readonly key: string;
  readonly player: Entity;
  isOnline: boolean;
  lastMove: MoveId | null;
  readonly #world: World;
  #stored: StoredSeat | null;
  #projection: Projection | null = null;

  constructor(world: World, key: string, player: Entity, stored: StoredSeat | null) {
    this.key = key;
    this.player = player;
    this.isOnline = stored?.isOnline ?? false;
    this.lastMove = stored?.lastMove ?? null;
    this.#world = world;
    this.#stored = stored;
  }

  /** Made when first needed, since most rooms that a server opens see no visitor again. */
  get projection(): Projection {
    return (this.#projection ??= new Projection(this.#world, this.player, this.#stored?.aliases));
  }

  get whole(): StoredSeat {
    const { key, player, isOnline, lastMove } = this;
    return { key, player: player.$id, isOnline, lastMove, aliases: this.#aliases };
  }

  /** What there is to store since the last call. */
  takeChange(): StoredSeat | null {
    const before = this.#stored;
    const now = (this.#stored = this.whole);
    if (!before || before.aliases !== now.aliases) return now;
    const isSame = before.isOnline === now.isOnline && before.lastMove === now.lastMove;
    return isSame ? null : { ...now, aliases: undefined };
  }

  get #aliases(): StoredAliases | undefined {
    return this.#projection?.aliases ?? this.#stored?.aliases;
  }
}
