// The little English that names need: plurals, capitals and near misses.

const IRREGULAR: readonly (readonly [singular: string, plural: string])[] = [
  ['child', 'children'],
  ['man', 'men'],
  ['woman', 'women'],
  ['mouse', 'mice'],
  ['foot', 'feet'],
  ['tooth', 'teeth'],
  ['die', 'dice'],
  ['quiz', 'quizzes'],
  ['criterion', 'criteria'],
  ['vertex', 'vertices'],
  ['matrix', 'matrices'],
  ['axis', 'axes'],
  ['hero', 'heroes'],
  ['potato', 'potatoes'],
  ['tomato', 'tomatoes'],
  ['echo', 'echoes'],
  ['leaf', 'leaves'],
  ['life', 'lives'],
  ['knife', 'knives'],
  ['wife', 'wives'],
  ['half', 'halves'],
  ['shelf', 'shelves'],
  ['wolf', 'wolves'],
  ['thief', 'thieves'],
  ['loaf', 'loaves'],
  ['movie', 'movies'],
  ['cookie', 'cookies'],
  ['zombie', 'zombies'],
  ['tie', 'ties'],
  ['pie', 'pies'],
  ['bus', 'buses'],
  ['status', 'statuses'],
  ['bonus', 'bonuses'],
  ['alias', 'aliases'],
  ['cache', 'caches'],
  ['series', 'series'],
  ['species', 'species'],
  ['news', 'news'],
];

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

export function uncapitalised(word: string): string {
  return word.charAt(0).toLowerCase() + word.slice(1);
}

/** Applies `change` to the last word of a camel-cased name. */
function inflect(name: string, change: (word: string) => string): string {
  const last = /\p{Lu}?\p{Ll}+$/u.exec(name)?.[0];
  if (last === undefined) return change(name);
  const changed = change(uncapitalised(last));
  return (
    name.slice(0, -last.length) + (last === uncapitalised(last) ? changed : capitalised(changed))
  );
}

export function plural(name: string): string {
  return inflect(name, (word) => {
    const irregular = IRREGULAR.find(([one]) => one === word);
    if (irregular) return irregular[1];
    if (word.length === 1 || word === word.toUpperCase()) return `${word}s`;
    if (word.endsWith('sis')) return `${word.slice(0, -2)}es`;
    if (/(ss|us|x|z|ch|sh)$/.test(word)) return `${word}es`;
    if (/[^aeiou]y$/.test(word)) return `${word.slice(0, -1)}ies`;
    return word.endsWith('s') ? word : `${word}s`;
  });
}

/** A name that is no plural is its own singular. */
export function singular(name: string): string {
  return inflect(name, (word) => {
    const irregular = IRREGULAR.find(([one, many]) => many === word || one === word);
    if (irregular) return irregular[0];
    if (word === 'people') return 'person';
    if (/.ies$/.test(word)) return `${word.slice(0, -3)}y`;
    if (/(ss|x|zz|ch|sh)es$/.test(word)) return word.slice(0, -2);
    return /[^sui]s$/.test(word) ? word.slice(0, -1) : word;
  });
}

/** Edits between two words, where swapping neighbours counts as one. It stops at `enough`. */
function distance(a: string, b: string, enough: number): number {
  const rows = [Array.from({ length: b.length + 1 }, (_, index) => index)];
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const replaced = rows[i - 1]![j - 1]! + (a[i - 1] === b[j - 1] ? 0 : 1);
      const isSwap = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      const swapped = isSwap ? rows[i - 2]![j - 2]! + 1 : Infinity;
      row.push(Math.min(replaced, swapped, rows[i - 1]![j]! + 1, row[j - 1]! + 1));
    }
    if (Math.min(...row) >= enough) return enough;
    rows.push(row);
  }
  return rows[a.length]![b.length]!;
}

/** Comparing two names costs the product of their lengths. */
const LONGEST_MISSPELLING = 100;

/** The candidate that `name` most likely misspells, if any is close. */
export function closest(name: string, candidates: Iterable<string>): string | null {
  if (name.length > LONGEST_MISSPELLING) return null;
  let best: string | null = null;
  let least = Math.min(3, Math.floor(name.length / 3)) + 1;
  for (const candidate of candidates) {
    if (candidate === name || Math.abs(candidate.length - name.length) >= least) continue;
    const edits = distance(name.toLowerCase(), candidate.toLowerCase(), least);
    if (edits < least) [best, least] = [candidate, edits];
  }
  return best;
}
