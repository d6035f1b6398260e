// Counts the move sequences of a given length, through a game's generated model.

import { Refusal, type Entity } from 'ruleloom/runtime';
import type { Round } from '../generated/duell/index.js';
import { files as checkersFiles } from './checkers/files.js';
import * as checkersNotation from './checkers/notation.js';
import { newGame as newCheckers } from './checkers/setup.js';
import { files as duellFiles } from './duell/files.js';
import * as duellNotation from './duell/notation.js';
import { newRound } from './duell/setup.js';
import { recordsIn, tryLoad, type GameFiles, type ReadOptions } from './game-files.js';
import { NotationError } from './notation-error.js';
import { files as quoridorFiles } from './quoridor/files.js';
import * as quoridorNotation from './quoridor/notation.js';
import { newGame as newQuoridor } from './quoridor/setup.js';

export type PerftResult = { moves: string[]; nodes: number } | { error: string };

/** What perft needs of a game. Each move must be one step, so that one undo takes it back. */
interface Playable<Game extends Entity> {
  readonly files: Pick<GameFiles<Game>, 'read'>;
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

function resultOf<Game extends Entity>(
  rules: Playable<Game>,
  game: Game,
  depth: number,
): PerftResult {
  return { moves: rules.legalMoves(game), nodes: count(rules, game, depth) };
}

export interface Perft {
  /** From a position that is given as its moves from the start. */
  (position: string, depth: number): PerftResult;
  /** From each record of a file, after its last move. */
  ofFile(content: Uint8Array, depth: number, options?: ReadOptions): Iterable<PerftResult>;
}

function perftOf<Game extends Entity>(rules: Playable<Game>): Perft {
  const ofMoves = (position: string, depth: number): PerftResult => {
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
    return resultOf(rules, game, depth);
  };
  function* ofFile(
    content: Uint8Array,
    depth: number,
    options?: ReadOptions,
  ): Generator<PerftResult> {
    for (const record of recordsIn(rules.files, content, options)) {
      const loaded = tryLoad(record);
      yield loaded.ok ? resultOf(rules, loaded.game, depth) : { error: loaded.error.message };
    }
  }
  return Object.assign(ofMoves, { ofFile });
}

/** A save holds a tournament, and it is the present round that has moves. */
const duellRounds: Playable<Round>['files'] = {
  read: (text, options) =>
    duellFiles
      .read(text, options)
      .map((record) => ({ ...record, load: () => record.load().round })),
};

/** By game. */
export const perfts: ReadonlyMap<string, Perft> = new Map([
  ['quoridor', perftOf({ ...quoridorNotation, start: newQuoridor, files: quoridorFiles })],
  ['checkers', perftOf({ ...checkersNotation, start: newCheckers, files: checkersFiles })],
  ['duell', perftOf({ ...duellNotation, start: newRound, files: duellRounds })],
]);
