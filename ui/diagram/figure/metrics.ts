// The width of text, without a DOM. The figures are those of Helvetica, which Arial and Liberation
// Sans share. Each text is drawn with its `textLength`, so any other font is fitted to them.

/** Thousandths of an em, for the characters from the space to the tilde. */
const REGULAR = [
  278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556,
  556, 556, 556, 556, 556, 556, 556, 278, 278, 584, 584, 584, 556, 1015, 667, 667, 722, 722, 667,
  611, 778, 722, 278, 500, 667, 556, 833, 722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667,
  667, 611, 278, 278, 278, 469, 556, 333, 556, 556, 500, 556, 556, 278, 556, 556, 222, 222, 500,
  222, 833, 556, 556, 556, 556, 333, 500, 278, 556, 500, 722, 500, 500, 500, 334, 260, 334, 584,
];
const BOLD = [
  278, 333, 474, 556, 556, 889, 722, 238, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556,
  556, 556, 556, 556, 556, 556, 556, 333, 333, 584, 584, 584, 611, 975, 722, 722, 722, 722, 667,
  611, 778, 722, 278, 556, 722, 611, 833, 722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667,
  667, 611, 333, 278, 333, 584, 556, 333, 556, 611, 556, 611, 556, 333, 611, 611, 278, 278, 556,
  278, 889, 611, 611, 611, 611, 389, 556, 333, 611, 556, 778, 556, 556, 500, 389, 280, 389, 584,
];

const FULL_WIDTH =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\u3000-\u30ff\uff01-\uff60…—→]/u;

export interface Font {
  readonly size: number;
  readonly isBold: boolean;
}

function advanceOf(character: string, isBold: boolean): number {
  const unaccented = character.normalize('NFD').charCodeAt(0);
  const known = (isBold ? BOLD : REGULAR)[unaccented - 32];
  if (known !== undefined) return known;
  if (/[\p{Mn}\p{Cf}]/u.test(character)) return 0;
  if (/\p{Emoji_Presentation}/u.test(character)) return 1250;
  if (FULL_WIDTH.test(character)) return 1000;
  return (/\p{Lu}/u.test(character) ? 720 : 560) + (isBold ? 40 : 0);
}

export function widthOf(text: string, { size, isBold }: Font): number {
  let total = 0;
  for (const character of text) total += advanceOf(character, isBold);
  return (total * size) / 1000;
}
