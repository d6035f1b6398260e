// What a game's computer player is given, and what it answers. `docs/computer-seats.md` has more.

import type { Entity } from '../../../runtime/entity.js';
import type { World } from '../../../runtime/world.js';

/** An event to send, with the entities of the turn's `world`, or of one that it has imagined. */
export interface ComputerMove {
  readonly entity: Entity;
  readonly event: string;
  readonly args?: object;
}

/** An `open` one needs a free argument, so it comes without any. */
export interface ComputerOption extends ComputerMove {
  readonly args: Readonly<Record<string, unknown>>;
  readonly open?: true;
}

export interface ComputerTurn<Root extends Entity = Entity, Player extends Entity = Entity> {
  /**
   * Made for this turn alone. If the model has any `visible`, it is the player's view, as a remote
   * player has it. Otherwise it is a copy of the room with chance of its own, which may be changed.
   */
  readonly world: World;
  readonly root: Root;
  readonly me: Player;
  /**
   * Only where the model has a `visible` and a class that `isA Shuffled`: a whole copy of the room,
   * in which the faces that the player cannot see have been shuffled. It may be changed and searched.
   */
  readonly imagine?: () => { readonly root: Root; readonly me: Player };
  /** What the player can send, to any entity, but for resigning and the like. It is never empty. */
  readonly options: readonly ComputerOption[];
  /** The player's `strength`, if that is a text or a value of an enum. */
  readonly strength: string | null;
  /** New for each turn, and unrelated to the room's chance. */
  readonly seed: number;
  /** Aborts once the answer is no longer wanted. */
  readonly signal: AbortSignal;
}

/**
 * A move; several, to be made one after another; null, to do nothing until the player's view
 * changes; or the milliseconds after which to be asked again, if it has not changed by then.
 */
export type ComputerAnswer =
  ComputerMove | readonly ComputerMove[] | null | { readonly wait: number };

export type ComputerPlayer<Root extends Entity = Entity, Player extends Entity = Entity> = (
  turn: ComputerTurn<Root, Player>,
) => ComputerAnswer | Promise<ComputerAnswer>;
