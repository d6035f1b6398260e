// A game as a search sees it: who plays, whose turn it is, and who has won.

import { Entity, type EntityClass } from '../index.js';
import type { BotSettings, Move, Playable } from './bot.js';
import { Line } from './line.js';
import { guessMoves, optionsOf } from './options.js';
import type { Position } from './portable.js';

export interface Turn {
  readonly player: Entity;
  readonly moves: readonly Move[];
}

function playersOf({ root, player }: Position<Entity>): readonly Entity[] {
  const listed: unknown = Reflect.get(root, 'players');
  if (Array.isArray(listed)) return listed as Entity[];
  let kind: object = player.constructor;
  while (Object.getPrototypeOf(kind) !== Entity) kind = Object.getPrototypeOf(kind) as object;
  return root.$world.all(kind as EntityClass);
}

export function requireWinners(root: Entity): void {
  if ('winners' in root) return;
  throw new TypeError(`A bot needs the root's winners, which the class ${root.$class} lacks`);
}

export class Table<Root extends Playable> {
  readonly root: Root;
  /** The player for whom the search is. */
  readonly player: Entity;
  readonly players: readonly Entity[];
  readonly line: Line;
  readonly #moves: BotSettings<Root>['moves'];
  readonly #isImagined: boolean;
  readonly #courtesies = new Map<string, boolean>();

  /** The position must be of a copy. If it `isImagined`, its hidden cards are only a guess. */
  constructor(position: Position<Root>, { moves, players }: BotSettings<Root>, isImagined = false) {
    requireWinners(position.root);
    this.root = position.root;
    this.player = position.player;
    this.players = [...(players?.(this.root) ?? playersOf(position))];
    this.line = new Line(this.root.$world);
    this.#moves = moves;
    this.#isImagined = isImagined;
  }

  get isWon(): boolean {
    return this.root.winners!.length > 0;
  }

  /** 1 for a win, -1 for a loss, and 0 if nobody has won or everybody has. */
  resultFor(player: Entity): number {
    const winners = this.root.winners!;
    if (winners.length === 0) return 0;
    if (!winners.includes(player)) return -1;
    return this.players.length > 1 && this.players.every((one) => winners.includes(one)) ? 0 : 1;
  }

  /** The moves that the model takes from the search's own player, at its start. */
  async firstMoves(): Promise<Move[]> {
    if (this.isWon || !this.players.includes(this.player)) return [];
    const moves = (await this.#turnAmong([this.player]))?.moves ?? [];
    if (typeof this.#moves !== 'function') return [...moves];
    const taken: Move[] = [];
    for (const move of moves) {
      if (!(await this.line.play(this.player, move))) continue;
      this.line.takeBack();
      taken.push(move);
    }
    return taken;
  }

  /** The next player who has moves, which may be the last one again. Null if nobody has. */
  turnAfter(last: Entity): Promise<Turn | null> {
    const next = this.players.indexOf(last) + 1;
    return this.#turnAmong([...this.players.slice(next), ...this.players.slice(0, next)]);
  }

  async #turnAmong(asked: readonly Entity[]): Promise<Turn | null> {
    const given = this.#moves;
    const present = this.players.filter((player) => !player.$deleted);
    const guess = given ? null : guessMoves(this.root, present, this.#courtesies);
    for (const player of asked) {
      if (player.$deleted) continue;
      let moves: Move[];
      if (guess) moves = guess.moves[present.indexOf(player)]!;
      else if (typeof given === 'function') moves = given(this.root, player, this.line.length);
      else moves = optionsOf(player, given);
      // Where cards are hidden, a move that loses under one deal may win under the next.
      if (guess?.areShared && !this.#isImagined)
        moves = await this.#withoutResigning(player, moves);
      if (moves.length > 0) return { player, moves };
    }
    return null;
  }

  /** To resign is to lose at once, by an event that has no arguments and needs no luck. */
  async #withoutResigning(player: Entity, moves: readonly Move[]): Promise<Move[]> {
    const kept: Move[] = [];
    for (const move of moves) {
      if (Object.keys(move.args).length === 0 && (await this.line.play(player, move))) {
        const resigns = this.resultFor(player) < 0 && !this.line.lastDrewChance;
        this.line.takeBack();
        if (resigns) continue;
      }
      kept.push(move);
    }
    return kept;
  }
}
