// A computer player that makes any move, each as likely as another.

import type { Model } from '../index.js';
import type { Bot, BotSettings, Move, Playable } from './bot.js';
import { chanceOf, chooseInCopy, seedOf } from './copy.js';
import { optionsOf } from './options.js';
import { requireOneWorld } from './portable.js';
import { requireWinners, Table } from './table.js';

/** It does not look ahead, so it can also play a game with secrets, from a world or from a view. */
export function randomBot<Root extends Playable = Playable>(
  model: Model,
  settings: BotSettings<Root> = {},
): Bot<Root> {
  const { moves } = settings;
  return {
    async choose(root, player, options = {}) {
      options.signal?.throwIfAborted();
      requireOneWorld(root, player);
      requireWinners(root);
      const { isView } = root.$world;
      const needsNoCopy = isView ? model.hasSecrets : Array.isArray(moves);
      if (!needsNoCopy) {
        return chooseInCopy(model, { root, player }, options, async (copy, random) => {
          const found = await new Table(copy, settings).firstMoves();
          return found.length > 0 ? random.pick(found) : null;
        });
      }
      if (root.winners?.length) return null;
      const found: Move[] =
        typeof moves === 'function' ? moves(root, player, 0) : optionsOf(player, moves);
      return found.length > 0 ? chanceOf(model, seedOf(options)).pick(found) : null;
    },
  };
}
