// Names guards, actions and delays after what their code says, as a person would.

import { tokensOf } from '../code/tokens.js';
import { capitalised, uncapitalised } from '../english.js';

const MOST_WORDS = 5;

const SPOKEN = new Map([
  ['!', 'not'],
  ['==', 'is'],
  ['===', 'is'],
  ['!=', 'isNot'],
  ['!==', 'isNot'],
  ['>', 'above'],
  ['<', 'below'],
  ['>=', 'atLeast'],
  ['<=', 'atMost'],
  ['&&', 'and'],
  ['||', 'or'],
]);

/** `balance >= amount` gives `balanceAtLeastAmount`. */
export function nameAfter(prefix: string, code: string): string {
  const tokens = tokensOf(code.slice(0, 200)).map(({ text }) => text);
  const words = tokens.flatMap((text, index) => {
    const isNonNull = text === '!' && /[\w)\]]$/.test(tokens[index - 1] ?? '');
    if (isNonNull || text === 'this') return [];
    return SPOKEN.get(text) ?? /^["'$_]*([\p{L}\p{Nd}]+)["']?$/u.exec(text)?.[1] ?? [];
  });
  const kept = words.slice(0, MOST_WORDS);
  while (kept.length > 0 && [...SPOKEN.values()].includes(kept.at(-1)!)) kept.pop();
  const name = uncapitalised([prefix, ...kept].map(capitalised).join(''));
  return /^\p{L}/u.test(name) ? name : `condition${name}`;
}
