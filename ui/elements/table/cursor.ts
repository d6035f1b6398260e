// The cell of a table that has the focus, or would get it. It follows its row as rows move.

import type { Spot } from '../grid-keys.js';

export class Cursor implements Spot {
  /** 0 is the header. */
  row = 0;
  column = 0;
  #item: unknown = null;

  moveTo({ row, column }: Spot, rows: readonly unknown[]): void {
    this.row = row;
    this.column = column;
    this.#item = rows[row - 1];
  }

  /** Where its row has gone, it stays at that height. */
  follow(rows: readonly unknown[], columns: number): void {
    const hasMoved = this.row > 0 && rows[this.row - 1] !== this.#item;
    const found = hasMoved ? rows.indexOf(this.#item) + 1 : 0;
    const row = found || Math.min(this.row, rows.length);
    this.moveTo({ row, column: Math.min(this.column, columns - 1) }, rows);
  }
}

/** The cell in which an event happened. */
export function spotOf(event: Event): Spot | null {
  const cell = (event.target as Element).closest('[role=row] > .cell');
  const row = cell?.parentElement;
  if (!cell || !row) return null;
  return {
    row: Number(row.getAttribute('aria-rowindex')) - 1,
    column: [...row.children].indexOf(cell),
  };
}

const CONTROL = 'a[href], button, input, select, textarea, summary, [contenteditable], [tabindex]';

/** Whether an event came from a control that a renderer put in a cell. */
export function isFromControl(event: Event): boolean {
  const path = event.composedPath() as Partial<Element>[];
  const cell = path.indexOf((event.target as Element).closest('[role=row] > .cell')!);
  return path.slice(0, Math.max(0, cell)).some((node) => node.matches?.(CONTROL));
}

/** The first control within an element, in shadow roots too. */
export function controlIn(parent: ParentNode): HTMLElement | null {
  for (const element of parent.querySelectorAll<HTMLElement>('*')) {
    const found = element.matches(CONTROL)
      ? element
      : element.shadowRoot && controlIn(element.shadowRoot);
    if (found) return found;
  }
  return null;
}
