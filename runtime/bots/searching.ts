// What the bots that look ahead have in common.

import type { Model, Random } from '../index.js';
import { Allowance, requirePositive } from './allowance.js';
import type { Bot, BotSettings, Budget, Move, Playable } from './bot.js';
import { chooseInCopy, requireNoSecrets } from './copy.js';
import { Table } from './table.js';

/** No line is followed further, since a game need not end. */
export const LONGEST_LINE = 400;

export interface Search<Root extends Playable> {
  readonly table: Table<Root>;
  /** Two or more, shuffled. */
  readonly moves: readonly Move[];
  readonly allowance: Allowance;
  readonly random: Random;
}

export function searchingBot<Root extends Playable>(
  model: Model,
  settings: BotSettings<Root> & Budget,
  bestOf: (search: Search<Root>) => Promise<Move>,
): Bot<Root> {
  requireNoSecrets(model);
  requirePositive({ nodes: settings.nodes, milliseconds: settings.milliseconds });
  return {
    async choose(root, player, options = {}) {
      const allowance = new Allowance(options, settings);
      return chooseInCopy(model, { root, player }, options, async (copy, random) => {
        const table = new Table(copy, settings);
        const moves = await table.firstMoves();
        if (moves.length <= 1) return moves[0] ?? null;
        return bestOf({ table, moves: random.shuffle(moves), allowance, random });
      });
    },
  };
}
