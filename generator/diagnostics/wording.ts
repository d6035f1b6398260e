// Phrases that many messages share.

import { basename } from 'node:path';
import { positionAt, type Span } from '../source.js';

export interface Misspelt {
  readonly name: string;
  readonly similar: string | null;
}

/** "Did you mean…?" where there is a likely name, and otherwise the advice. */
export function didYouMean(advice: string): (details: Pick<Misspelt, 'similar'>) => string {
  return ({ similar }) => (similar === null ? advice : `Did you mean \`${similar}\`?`);
}

/** Such as `game.ump:12`. */
export function place({ source, start }: Span): string {
  return `${basename(source.path)}:${positionAt(source, start).line}`;
}
