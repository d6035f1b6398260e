// Monte Carlo tree search. The tree holds moves rather than positions, and chance falls afresh in
// each game that it plays out, so it suits games with luck and with many players. Hidden cards are
// shuffled afresh for each too.

import { canShuffle } from '../foresight.js';
import { Entity, type Model } from '../index.js';
import type { Bot, BotSettings, Budget, Move, Playable } from './bot.js';
import { requireNoSecrets } from './copy.js';
import { Round } from './round.js';
import { LONGEST_LINE, searchingBot, type Search } from './searching.js';
import type { Turn } from './table.js';

/** How much a rarely tried move is favoured, for results from -1 to 1. */
const CURIOSITY = 1.4;

/** A result counts a little less for each move that it takes, so a quick win beats a slow one. */
const PATIENCE = 0.995;

class Branch {
  readonly branches = new Map<string, Branch>();
  /** How often its move could have been made, and how often it was. */
  offers = 0;
  visits = 0;
  /** The sum of its results, for the player who made it. */
  gain = 0;

  get promise(): number {
    if (this.visits === 0) return Infinity;
    return this.gain / this.visits + CURIOSITY * Math.sqrt(Math.log(this.offers) / this.visits);
  }

  branchFor(key: string): Branch {
    let branch = this.branches.get(key);
    if (!branch) this.branches.set(key, (branch = new Branch()));
    return branch;
  }
}

class MonteCarlo<Root extends Playable> {
  readonly #search: Search<Root>;
  readonly #tree = new Branch();

  constructor(search: Search<Root>) {
    this.#search = search;
  }

  async bestMove(): Promise<Move> {
    const { table, moves, allowance, shuffler } = this.#search;
    while (!allowance.isSpent) {
      await this.#playOut();
      table.line.restart(() => shuffler?.shuffle());
    }
    const ranked = moves.map((move) => ({
      move,
      of: this.#branch(this.#tree, table.player, move),
    }));
    return ranked.sort((a, b) => b.of.visits - a.of.visits || b.of.gain - a.of.gain)[0]!.move;
  }

  /** One game: down the tree until a move is new, and at random from there. */
  async #playOut(): Promise<void> {
    const { table, moves, allowance, random } = this.#search;
    const path: { readonly branch: Branch; readonly player: Entity }[] = [];
    const round = Round.at(table);
    let at: Branch | null = this.#tree;
    let turn: Turn | null = { player: table.player, moves };
    while (turn && table.line.length < LONGEST_LINE) {
      if (allowance.isSpent) return;
      const { player }: Turn = turn;
      const move = await this.#playFirst(
        player,
        at ? this.#byPromise(at, turn) : random.shuffle(turn.moves),
      );
      if (!move) break;
      if (at) {
        const branch: Branch = this.#branch(at, player, move);
        path.push({ branch, player });
        at = branch.visits > 0 ? branch : null;
      }
      turn = await this.#turnAfter(player, round);
    }
    const judge = round && !table.isWon ? round : table;
    for (const { branch, player } of path) {
      branch.visits++;
      branch.gain += judge.resultFor(player) * PATIENCE ** table.line.length;
    }
  }

  /** While nobody can move, as when a trick lies on the table, time passes. */
  async #turnAfter(last: Entity, round: Round | null): Promise<Turn | null> {
    const { table, allowance } = this.#search;
    while (!table.isWon && !round?.isOver) {
      const turn = await table.turnAfter(last);
      if (turn || table.line.length >= LONGEST_LINE || !table.line.wait()) return turn;
      await allowance.spend();
    }
    return null;
  }

  #byPromise(at: Branch, { player, moves }: Turn): Move[] {
    const offered = moves.map((move) => {
      const branch = this.#branch(at, player, move);
      branch.offers++;
      return { move, promise: branch.promise };
    });
    return offered.sort((a, b) => b.promise - a.promise || 0).map(({ move }) => move);
  }

  #branch(at: Branch, player: Entity, { entity, event, args }: Move): Branch {
    const { shuffler } = this.#search;
    const named = (value: unknown): unknown => {
      if (value instanceof Entity) return { entity: shuffler?.nameOf(value) ?? value.$id };
      return Array.isArray(value) ? value.map(named) : value;
    };
    const values = Object.entries(args).map(named);
    return at.branchFor(JSON.stringify([player.$id, named(entity), event, values]));
  }

  /** Makes the first of the moves that the model takes. */
  async #playFirst(player: Entity, moves: readonly Move[]): Promise<Move | null> {
    const { table, allowance } = this.#search;
    for (const move of moves) {
      await allowance.spend();
      if (await table.line.play(player, move)) return move;
    }
    return null;
  }
}

/** It needs no evaluation, since it plays games to their end. Each player plays for themselves. */
export function monteCarlo<Root extends Playable = Playable>(
  model: Model,
  settings: BotSettings<Root> & Budget = {},
): Bot<Root> {
  if (!canShuffle(model)) requireNoSecrets(model);
  return searchingBot(model, settings, (search) => new MonteCarlo(search).bestMove());
}
