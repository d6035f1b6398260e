// Which rows of a table are selected, and what choosing one makes of that.

interface Host<Row> {
  readonly multiple: boolean;
  readonly selection: readonly Row[];
  readonly shownRows: readonly Row[];
}

export class Picks<Row> {
  /** The row that was chosen last, where a stretch starts. */
  anchor: Row | null = null;
  readonly #host: Host<Row>;
  #known = { list: [] as readonly Row[], set: new Set<unknown>() };

  constructor(host: Host<Row>) {
    this.#host = host;
  }

  has(row: unknown): boolean {
    const list = this.#host.selection;
    if (list !== this.#known.list) this.#known = { list, set: new Set(list) };
    return this.#known.set.has(row);
  }

  /** The selection once the shown row at `index` has been chosen. */
  after(index: number, isStretch: boolean): readonly Row[] {
    const { multiple, selection, shownRows: rows } = this.#host;
    const chosen = rows[index]!;
    if (!multiple) return [chosen];
    const start = isStretch ? rows.indexOf(this.anchor as Row) : -1;
    const others = selection.filter((one) => one !== chosen);
    if (start < 0) return this.has(chosen) ? others : [...others, chosen];
    const stretch = rows.slice(Math.min(start, index), Math.max(start, index) + 1);
    return [...new Set([...others, ...stretch])];
  }
}
