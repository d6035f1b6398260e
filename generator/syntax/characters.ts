// Which characters make names and white space, and which only look like the ones a model needs.

const namePattern = /[\p{ID_Start}_$][\p{ID_Continue}$]*/uy;

/** Where the name that starts at `offset` ends, or `offset` if none starts there. */
export function nameEnd(text: string, offset: number): number {
  return matchEnd(namePattern, text, offset);
}

/** Where a sticky pattern's match at `offset` ends, or `offset` if it does not match. */
export function matchEnd(pattern: RegExp, text: string, offset: number): number {
  pattern.lastIndex = offset;
  return pattern.test(text) ? pattern.lastIndex : offset;
}

export function lineEnd(text: string, offset: number): number {
  const end = text.indexOf('\n', offset);
  return end < 0 ? text.length : end;
}

export function isSpace(character: string): boolean {
  return character === ' ' || character === '\n' || /\s/.test(character);
}

/** A character that word processors, slides and other keyboards put in place of a plain one. */
export interface Lookalike {
  readonly name: string;
  /** Empty for a character that should just go. */
  readonly plain: string;
}

const families: readonly (readonly [characters: string, name: string, plain: string])[] = [
  ['“”„‟″«»＂', 'curly quote', '"'],
  ['‘’‚‛′´', 'curly apostrophe', "'"],
  ['–‐‑‒−', 'typographic dash', '-'],
  ['—―', 'long dash', '--'],
  ['…', 'ellipsis', '..'],
  ['→⟶➔', 'arrow symbol', '->'],
  ['←⟵', 'arrow symbol', '<-'],
  ['×∗＊', 'multiplication sign', '*'],
  ['≤', 'less-or-equal sign', '<='],
  ['≥', 'greater-or-equal sign', '>='],
  ['≠', 'not-equal sign', '!='],
  ['\u037E', 'Greek question mark', ';'],
  ['\u200B\u200C\u200D\u200E\u200F\u2060\u00AD', 'invisible character', ''],
];

export function lookalike(character: string): Lookalike | null {
  if (character < '\x80') return null;
  const family = families.find(([characters]) => characters.includes(character));
  if (family !== undefined) return { name: family[1], plain: family[2] };
  const fullWidth = character >= '\uFF01' && character <= '\uFF5E';
  return fullWidth ? { name: 'full-width character', plain: character.normalize('NFKC') } : null;
}
