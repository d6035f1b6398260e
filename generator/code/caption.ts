// A piece of code as a diagram shows it: on one line, without comments, and cut short.

import type { Snippet } from '../model.js';
import { isBlank, tokensOf } from './tokens.js';

const LONGEST = 72;

function condensed({ code }: Snippet): string {
  const words = tokensOf(code.text).map((token) => (isBlank(token) ? ' ' : token.text));
  return words.join('').replace(/\s+/g, ' ').trim().replace(/ ?;$/, '');
}

export function caption(body: Snippet, guard: Snippet | null = null): string {
  const characters = Array.from(`${guard ? `[${condensed(guard)}] ` : ''}${condensed(body)}`);
  if (characters.length <= LONGEST) return characters.join('');
  return `${characters
    .slice(0, LONGEST - 1)
    .join('')
    .trimEnd()}…`;
}
