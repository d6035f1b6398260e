// Alpha-beta search, deepened a move at a time. All other players are taken to be against its own.

import type { Entity, Model } from '../index.js';
import { requirePositive } from './allowance.js';
import type { Bot, BotSettings, Budget, Move, Playable } from './bot.js';
import { requireNoSecrets } from './copy.js';
import { LONGEST_LINE, searchingBot, type Search } from './searching.js';

export interface AlphaBetaSettings<Root extends Entity = Playable>
  extends BotSettings<Root>, Budget {
  /** How good an unfinished game is for a player, within a million either way. A draw is 0. */
  readonly evaluate?: (root: Root, player: Entity) => number;
  /** Where this is false, as in the midst of captures, the search goes on before it evaluates. */
  readonly isQuiet?: (root: Root) => boolean;
  /** The most moves to look ahead. A forced move does not count. */
  readonly depth?: number;
  /** Makes a weaker player, who misjudges each position by up to this much. */
  readonly noise?: number;
}

const HIGHEST_EVALUATION = 1e6;
/** Less the moves that it takes, so that the search hurries to win and is slow to lose. */
const WIN = 1e9;

/** How often a move that draws chance is tried. */
const SAMPLES = 6;
/** How many draws lie between two samples. */
const STRIDE = 8;

/** Ends a search whose budget is spent. */
const SPENT = new Error('The budget is spent');

/** What earlier passes found out about a position, by the places of its moves in their list. */
interface Memory {
  best?: number;
  next?: Memory[];
}

interface Window {
  readonly alpha: number;
  readonly beta: number;
}

const OPEN: Window = { alpha: -Infinity, beta: Infinity };

function isSame(a: Move, b: Move): boolean {
  if (a.entity !== b.entity || a.event !== b.event) return false;
  for (const name in a.args) if (a.args[name] !== b.args[name]) return false;
  return true;
}

class AlphaBeta<Root extends Playable> {
  readonly #search: Search<Root>;
  readonly #settings: AlphaBetaSettings<Root>;
  /** For each ply, the move that last refuted a line. It often refutes the next one too. */
  readonly #killers: Move[] = [];
  /** A pass that adds none has followed every line to its end, so no deeper one is needed. */
  #evaluations = 0;

  constructor(search: Search<Root>, settings: AlphaBetaSettings<Root>) {
    this.#search = search;
    this.#settings = settings;
  }

  async bestMove(): Promise<Move> {
    const { table, moves } = this.#search;
    const entries = moves.map((move) => ({ move, memory: {}, score: -Infinity }));
    let best = entries[0]!;
    try {
      for (let depth = 1; depth <= (this.#settings.depth ?? LONGEST_LINE); depth++) {
        const evaluations = this.#evaluations;
        let alpha = -Infinity;
        // The best so far comes first, so even a pass that is cut short can only improve on it.
        for (const entry of entries) {
          const window = { alpha, beta: Infinity };
          const score = await this.#try(table.player, entry.move, depth - 1, window, entry.memory);
          entry.score = score ?? -Number.MAX_VALUE;
          if (entry.score > alpha) [best, alpha] = [entry, entry.score];
        }
        if (this.#evaluations === evaluations || Math.abs(alpha) >= WIN - 2 * LONGEST_LINE) break;
        entries.sort((a, b) => b.score - a.score);
      }
    } catch (error) {
      if (error !== SPENT) throw error;
    }
    return best.move;
  }

  /** The score after a move, or null if it is refused. */
  async #try(
    player: Entity,
    move: Move,
    depth: number,
    window: Window,
    memory: Memory,
  ): Promise<number | null> {
    const { line } = this.#search.table;
    if (!(await this.#play(player, move))) return null;
    const isLuck = line.lastDrewChance;
    const scores = [await this.#score(player, depth, isLuck ? OPEN : window, memory)];
    line.takeBack();
    if (!isLuck) return scores[0]!;

    for (let sample = 1; sample < SAMPLES; sample++) {
      line.skipDraws(sample * STRIDE);
      if (await this.#play(player, move)) {
        scores.push(await this.#score(player, depth, OPEN, {}));
        line.takeBack();
      }
      line.takeBack();
    }
    return scores.reduce((sum, score) => sum + score) / scores.length;
  }

  async #play(player: Entity, move: Move): Promise<boolean> {
    const { allowance, table } = this.#search;
    if (allowance.isSpent) throw SPENT;
    await allowance.spend();
    return table.line.play(player, move);
  }

  /** For the search's own player. Outside the window, it is only a bound. */
  async #score(last: Entity, depth: number, window: Window, memory: Memory): Promise<number> {
    const { table } = this.#search;
    const ply = table.line.length;
    if (table.isWon) return table.resultFor(table.player) * (WIN - ply);
    const stopsHere = depth <= 0 && (this.#settings.isQuiet?.(table.root) ?? true);
    if (stopsHere || ply >= LONGEST_LINE) return this.#evaluate();
    const turn = await table.turnAfter(last);
    if (!turn) {
      if (!table.line.wait()) return 0;
      const score = await this.#score(last, depth, window, memory);
      table.line.takeBack();
      return score;
    }

    const { player, moves } = turn;
    const isOwn = player === table.player;
    const deeper = moves.length > 1 ? depth - 1 : depth;
    let { alpha, beta } = window;
    let best: number | null = null;
    for (const index of this.#order(moves, memory.best, this.#killers[ply])) {
      const next = deeper > 0 ? ((memory.next ??= [])[index] ??= {}) : {};
      const score = await this.#try(player, moves[index]!, deeper, { alpha, beta }, next);
      if (score === null || (best !== null && (isOwn ? score <= best : score >= best))) continue;
      best = score;
      memory.best = index;
      if (isOwn) alpha = Math.max(alpha, score);
      else beta = Math.min(beta, score);
      if (alpha < beta) continue;
      this.#killers[ply] = moves[index]!;
      break;
    }
    return best ?? this.#evaluate();
  }

  #order(moves: readonly Move[], best = -1, killer: Move | undefined): Set<number> {
    const killing = killer ? moves.findIndex((move) => isSame(move, killer)) : -1;
    const first = [best, killing].filter((index) => index >= 0 && index < moves.length);
    return new Set([...first, ...moves.keys()]);
  }

  #evaluate(): number {
    const { table, random } = this.#search;
    const { evaluate, noise } = this.#settings;
    this.#evaluations++;
    const score = evaluate ? evaluate(table.root, table.player) : 0;
    if (typeof score !== 'number' || !(Math.abs(score) <= HIGHEST_EVALUATION)) {
      throw new RangeError(`evaluate must give a number within a million of 0, not ${score}`);
    }
    return noise ? score + (noise * random.int(-1000, 1000)) / 1000 : score;
  }
}

/** Without `evaluate` it sees only wins and losses, and so plays small games perfectly. */
export function alphaBeta<Root extends Playable = Playable>(
  model: Model,
  settings: AlphaBetaSettings<Root> = {},
): Bot<Root> {
  requireNoSecrets(model);
  requirePositive({ depth: settings.depth });
  return searchingBot(model, settings, (search) => new AlphaBeta(search, settings).bestMove());
}
