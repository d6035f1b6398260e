// Every word that an element shows, and how a page replaces it.

import type { Ref } from '../../runtime/desk/desk.js';

/**
 * Replacements by key. A key is one of an element's own, such as `table.filter`; a name in the
 * model, such as `Book`, `Book.title` or `Book.status.OnLoan`; or the text of a model's reason.
 * `{name}` in a text stands for a value.
 */
export type Labels = Readonly<Record<string, string | ((values: LabelValues) => string)>>;

export type LabelValues = Readonly<Record<string, string | number>>;

/** One of an element's own labels: its key, and its English text. */
export type Label = readonly [key: string, text: string];

/** `dueDate` gives `Due date`, and `ISBNCode` gives `ISBN code`. */
export function humanised(name: string): string {
  const words = name.match(/\p{Lu}{2,}(?!\p{Ll})|\p{Lu}?[^\p{Lu}\p{Nd}_\s$.]+|\p{Lu}|\p{Nd}+/gu);
  const text = (words ?? [name])
    .map((word) => (/^\p{Lu}\p{Ll}/u.test(word) ? word.toLowerCase() : word))
    .join(' ');
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export class Wording {
  readonly #tables: readonly Labels[];

  /** An earlier table wins over a later one. */
  constructor(...tables: readonly (Labels | null | undefined)[]) {
    this.#tables = tables.filter((table) => table != null);
  }

  say([key, text]: Label, values: LabelValues = {}): string {
    const found = this.#find([key]) ?? text;
    if (typeof found === 'function') return found(values);
    return found.replace(/\{(\w+)\}/g, (whole, name: string) =>
      Object.hasOwn(values, name) ? String(values[name]) : whole,
    );
  }

  /** For `('Book', 'status', 'OnLoan')`: `Book.status.OnLoan`, `status.OnLoan`, then `OnLoan`. */
  name(...path: readonly [...string[], string]): string {
    return this.nameIn([], ...path);
  }

  /** As `name`, but tries each of `classes` in turn: a class, then those that it extends. */
  nameIn(classes: readonly string[], ...path: readonly [...string[], string]): string {
    const found = this.#find([
      ...classes.map((name) => [name, ...path].join('.')),
      ...path.map((_, index) => path.slice(index).join('.')),
    ]);
    return typeof found === 'function' ? found({}) : (found ?? humanised(path.at(-1)!));
  }

  /** All its replacements as one table, to hand down. */
  get labels(): Labels {
    return Object.fromEntries(this.#tables.toReversed().flatMap((table) => Object.entries(table)));
  }

  /** A refusal's message, or its translation. */
  reason(message: string): string {
    const found = this.#find([message]);
    return typeof found === 'function' ? found({}) : (found ?? message);
  }

  #find(keys: readonly string[]): Labels[string] | undefined {
    for (const table of this.#tables) {
      const key = keys.find((one) => Object.hasOwn(table, one));
      if (key !== undefined) return table[key];
    }
    return undefined;
  }
}

/** An entity's label; for one without a name, as in `Loan request #7`. */
export function refText(wording: Wording, { id, class: className, label }: Ref): string {
  return label === `${className}#${id}` ? `${wording.name(className)} #${id}` : label;
}
