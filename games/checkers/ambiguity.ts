// Settles a jump that is given by its ends alone, when several fit, by the moves that follow it.

import { Refusal } from 'ruleloom/runtime';
import type { Game } from '../../generated/checkers/index.js';
import { NotationError } from '../notation-error.js';
import { fenOf, positionOf } from './fen.js';
import { AmbiguousMove, play } from './notation.js';

const MAX_TRIALS = 64;

class Trials {
  readonly #game: Game;
  #left = MAX_TRIALS;

  constructor(game: Game) {
    this.#game = game;
  }

  get isSpent(): boolean {
    return this.#left < 0;
  }

  /** The positions in which the moves could end. It leaves the game as it is. */
  endings(moves: readonly string[]): string[] {
    if (--this.#left < 0) return [];
    const outcome = this.#game.$world.attempt(() => this.#playOut(moves));
    return outcome.ok ? outcome.value : [];
  }

  #playOut(moves: readonly string[]): string[] {
    for (const [index, move] of moves.entries()) {
      try {
        play(this.#game, move);
      } catch (error) {
        if (error instanceof AmbiguousMove) {
          return error.readings.flatMap((one) => this.endings([one, ...moves.slice(index + 1)]));
        }
        if (error instanceof NotationError || error instanceof Refusal) return [];
        throw error;
      }
    }
    return [fenOf(positionOf(this.#game))];
  }
}

/** As `play`, but an ambiguous move is made if all its legal readings end in one position. */
export function playInContext(game: Game, move: string, later: () => readonly string[]): void {
  try {
    play(game, move);
  } catch (error) {
    if (!(error instanceof AmbiguousMove)) throw error;
    const trials = new Trials(game);
    const endings = error.readings.map((reading) => trials.endings([reading, ...later()]));
    if (trials.isSpent || new Set(endings.flat()).size !== 1) throw error;
    play(game, error.readings[endings.findIndex(({ length }) => length > 0)]!);
  }
}
