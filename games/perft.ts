// Counts the move sequences of a given length, through a game's generated model.

import { Refusal, type Entity } from 'ruleloom/runtime';
import * as checkersNotation from './checkers/notation.js';
import { newGame as newCheckers } from './checkers/setup.js';
import { NotationError } from './notation-error.js';
import * as quoridorNotation from './quoridor/notation.js';
import { newGame as newQuoridor } from './quoridor/setup.js';

export type PerftResult = { moves: string[]; nodes: number } | { error: string };

/** What perft needs of a game. Each move must be one step, so that one undo takes it back. */
interface Playable<Game extends Entity> {
  start(): Game;
  legalMoves(game: Game): string[];
  play(game: Game, move: string): void;
}

function count<Game extends Entity>(rules: Playable<Game>, game: Game, depth: number): number {
  if (depth === 0) return 1;
  const moves = rules.legalMoves(game);
  if (depth === 1) return moves.length;
  let nodes = 0;
  for (const move of moves) {
    rules.play(game, move);
    nodes += count(rules, game, depth - 1);
    game.$world.undo();
  }
  return nodes;
}

type Perft = (position: string, depth: number) => PerftResult;

function perftOf<Game extends Entity>(rules: Playable<Game>): Perft {
  return (position, depth) => {
    const game = rules.start();
    const moves = position.split(/[\s,]+/).filter((word) => word !== '' && !/^\d+\.$/.test(word));
    for (const [index, move] of moves.entries()) {
      try {
        rules.play(game, move);
      } catch (error) {
        if (!(error instanceof Refusal || error instanceof NotationError)) throw error;
        return { error: `Move ${index + 1} (${move.slice(0, 20)}): ${error.message}` };
      }
    }
    return { moves: rules.legalMoves(game), nodes: count(rules, game, depth) };
  };
}

/** By game. A position is its moves from the start. */
export const perfts: ReadonlyMap<string, Perft> = new Map([
  ['quoridor', perftOf({ ...quoridorNotation, start: newQuoridor })],
  ['checkers', perftOf({ ...checkersNotation, start: newCheckers })],
]);
