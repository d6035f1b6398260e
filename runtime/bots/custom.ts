// A computer player that follows rules of the user's own.

import type { Entity, Model, Random } from '../index.js';
import type { Bot, Move, Playable } from './bot.js';
import { chooseInCopy, requireNoSecrets } from './copy.js';

/** `think` gets a private copy of the game, which it may change, even when asked from a room. */
export function customBot<Root extends Entity = Playable>(
  model: Model,
  think: (root: Root, player: Entity, random: Random) => Move | null | Promise<Move | null>,
): Bot<Root> {
  requireNoSecrets(model);
  return {
    choose: (root, player, options = {}) =>
      chooseInCopy(model, { root, player }, options, (copy, random) =>
        think(copy.root, copy.player, random),
      ),
  };
}
