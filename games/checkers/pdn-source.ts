// The tags that a game was opened with, which are no part of the model, kept for saving it again.

import type { Game } from '../../generated/checkers/index.js';
import { notationOf } from './notation.js';
import type { WrittenGame } from './pdn-collection.js';

interface Source {
  readonly tags: WrittenGame['tags'];
  readonly moves: string;
}

const sources = new WeakMap<Game, Source>();

const movesOf = ({ moves }: Game): string => moves.map(notationOf).join(' ');

export function keepTags(game: Game, tags: WrittenGame['tags']): void {
  sources.set(game, { tags, moves: movesOf(game) });
}

/** By name in lower case. Those that tell how the game went hold only while it has the same moves. */
export function tagsOf(game: Game): WrittenGame['tags'] {
  const source = sources.get(game);
  const tags = new Map(source?.tags);
  if (source?.moves !== movesOf(game)) {
    for (const name of ['result', 'plycount', 'termination']) tags.delete(name);
  }
  return tags;
}
