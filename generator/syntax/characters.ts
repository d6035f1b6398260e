// Which characters make names and white space, and which only look like the ones a model needs.

const namePattern = /[\p{ID_Start}_$][\p{ID_Continue}$]*/uy;

/** Where the name that starts at `offset` ends, or `offset` if none starts there. */
export function nameEnd(text: string, offset: number): number {
  return matchEnd(namePattern, text, offset);
}

/** What cannot be seen within a name. The two joiners belong in some scripts, but not after ASCII. */
export const hiddenInName = /[\u00AD\u200B\u200E\u200F\u2060]|(?<=\w)[\u200C\u200D]/g;

const pastHidden = /(?:[\u00AD\u200B\u200E\u200F\u2060]{1,9}\p{ID_Continue}+){1,99}/uy;

/** As `nameEnd`, but a name that an invisible character splits is one word, as it looks. */
export function wordEnd(text: string, offset: number): number {
  const end = nameEnd(text, offset);
  return end > offset && text.charCodeAt(end) > 0x7f ? matchEnd(pastHidden, text, end) : end;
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
  ['→⟶➔➜➝➞⇒⇾⮕\uF0E0', 'arrow symbol', '->'],
  ['↔⟷', 'arrow symbol', '--'],
  ['←⟵', 'arrow symbol', '<-'],
  ['×∗＊', 'multiplication sign', '*'],
  ['≤', 'less-or-equal sign', '<='],
  ['≥', 'greater-or-equal sign', '>='],
  ['≠', 'not-equal sign', '!='],
  ['\u037E', 'Greek question mark', ';'],
  ['\u200B\u200C\u200D\u200E\u200F\u2060\u00AD\uFEFF', 'invisible character', ''],
  ['\u202A\u202B\u202C\u202D\u202E\u2066\u2067\u2068\u2069', 'invisible direction mark', ''],
  ['•◦▪\uF0B7', 'bullet', ''],
];

export function lookalike(character: string): Lookalike | null {
  if (character < '\x80') return null;
  const family = families.find(([characters]) => characters.includes(character));
  if (family !== undefined) return { name: family[1], plain: family[2] };
  const fullWidth = character >= '\uFF01' && character <= '\uFF5E';
  return fullWidth ? { name: 'full-width character', plain: character.normalize('NFKC') } : null;
}
