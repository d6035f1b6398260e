// Room codes, and the secrets that players are known by.

import { createHash, randomBytes, randomInt } from 'node:crypto';

/** No vowels, so that a code is no word, and nothing that looks like something else. */
const CODE_LETTERS = 'BCDFGHJKMNPQRSTVWXZ34679';
const CODE_LENGTH = 6;

export function newCode(): string {
  const letter = (): string => CODE_LETTERS[randomInt(CODE_LETTERS.length)]!;
  return Array.from({ length: CODE_LENGTH }, letter).join('');
}

function sha256(text: string): string {
  return createHash('sha256').update(text).digest('base64url');
}

/** The same ticket always gives the same id in one room, so a newcomer can safely try again. */
export function newPlayerId(code: string, ticket: string | undefined): string {
  return sha256(`player ${code} ${ticket ?? randomBytes(32).toString('hex')}`);
}

/** What is kept of a `playerId`. It is too random to be found from this by trial. */
export function seatKeyOf(playerId: string): string {
  return sha256(`seat ${playerId}`);
}
