// What the bots that look ahead have in common.

import { Shuffler } from '../foresight.js';
import type { Model, Random } from '../index.js';
import { Allowance, requirePositive } from './allowance.js';
import type { Bot, BotSettings, Budget, Move, Playable } from './bot.js';
import { chooseInCopy } from './copy.js';
import { Table } from './table.js';

/** No line is followed further, since a game need not end. */
export const LONGEST_LINE = 400;

export interface Search<Root extends Playable> {
  readonly table: Table<Root>;
  /** Two or more, shuffled. */
  readonly moves: readonly Move[];
  readonly allowance: Allowance;
  readonly random: Random;
  /** In a game with secrets. The position has been shuffled once. */
  readonly shuffler: Shuffler | null;
}

export function searchingBot<Root extends Playable>(
  model: Model,
  settings: BotSettings<Root> & Budget,
  bestOf: (search: Search<Root>) => Promise<Move>,
): Bot<Root> {
  requirePositive({ nodes: settings.nodes, milliseconds: settings.milliseconds });
  return {
    async choose(root, player, options = {}) {
      const allowance = new Allowance(options, settings);
      if (model.hasSecrets && root.$world.isView) {
        throw new Error('A view lacks the hidden cards, so a bot needs the whole world to shuffle');
      }
      return chooseInCopy(model, { root, player }, options, async (copy, random) => {
        const shuffler = model.hasSecrets ? new Shuffler(copy.player, random) : null;
        const table = new Table(copy, settings, shuffler !== null);
        const moves = await table.firstMoves();
        if (moves.length <= 1) return moves[0] ?? null;
        return bestOf({ table, moves: random.shuffle(moves), allowance, random, shuffler });
      });
    },
  };
}
