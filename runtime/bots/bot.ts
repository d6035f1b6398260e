// What every computer player is, and what it can be told.

import type { Entity } from '../index.js';

/** The entity that stands for a game. It is over once it has a winner. */
export type Playable = Entity & { readonly winners: readonly Entity[] | undefined };

/** An event for a player to send. */
export interface Move {
  readonly entity: Entity;
  readonly event: string;
  readonly args: Readonly<Record<string, unknown>>;
  /** Why it was chosen, if the bot can say. */
  readonly reason?: string;
}

/** A search ends at the first limit that it reaches. With neither, it takes a second. */
export interface Budget {
  /** How many moves it may try. With this alone and a seed, it always chooses alike. */
  readonly nodes?: number;
  readonly milliseconds?: number;
}

/** A budget given here takes the place of the bot's own. */
export interface ChooseOptions extends Budget {
  /** Makes the bot's own chance repeatable. */
  readonly seed?: number | string;
  /** Once it is aborted, the choice rejects with its reason. */
  readonly signal?: AbortSignal;
}

export interface Bot<Root extends Entity = Entity> {
  /**
   * The next event for a player to send, or null if they have no move now. It changes nothing.
   * In a turn of several steps, ask again after each.
   */
  choose(root: Root, player: Entity, options?: ChooseOptions): Promise<Move | null>;
}

export interface BotSettings<Root extends Entity = Playable> {
  /**
   * The names of the events that are moves. Or a function that proposes a player's moves, the most
   * promising first, and none out of turn; those that the model refuses are passed over. `ply` is
   * how many moves a search has looked ahead.
   */
  readonly moves?: readonly string[] | ((root: Root, player: Entity, ply: number) => Move[]);
  /** Who plays, in order. Unless given, the root's `players`, or else all of the player's kind. */
  readonly players?: (root: Root) => readonly Entity[];
}
