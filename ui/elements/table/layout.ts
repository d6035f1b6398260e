// A table's columns, with their widths. Only some rows are ever drawn, so the first ones decide.

import { Decimal } from 'ruleloom/runtime';
import { untracked } from '../../../runtime/tracking/tracker.js';
import { isSame } from '../../../runtime/values/plain.js';
import type { Wording } from '../../base/labels.js';
import { clamped } from '../grid-keys.js';
import { namesIn } from '../model-element.js';
import { defaultKeys, fieldOf, type Column, type Field, type Shape } from './columns.js';

export const SAMPLE_SIZE = 50;

export type Columns<Row> = string | readonly (string | Column<Row>)[];

function valuesOf(field: Field, rows: readonly unknown[]): unknown[] {
  return rows.flatMap((row) => {
    try {
      return [field.read(row)].filter((value) => value != null);
    } catch {
      return [];
    }
  });
}

/** In `ch`, the width of a digit. Small letters and spaces are narrower. */
function widthOf(text: string): number {
  return Math.ceil(text.length - (text.match(/[\p{Ll} ]/gu)?.length ?? 0) * 0.1);
}

function trackOf(field: Field, values: readonly unknown[]): string {
  const longest = Math.max(0, ...[...values.map(field.format), ...field.texts].map(widthOf));
  // A heading is bold, and has its arrow beside it.
  const wanted = Math.max(field.label.length + 3, longest || 10, field.given.render ? 10 : 0);
  // Free text gives way first: its start tells what it is, where a state's end does.
  const least = clamped(wanted, 4, field.isText ? 16 : 22);
  return `minmax(calc(${least}ch + 2 * var(--padding)), ${clamped(wanted, 6, 50)}fr)`;
}

export class Layout {
  fields: readonly Field[] = [];
  alignments: readonly string[] = [];
  /** For `grid-template-columns`. */
  tracks = '';
  #inputs: unknown = null;
  #sampled = 0;

  /** `fields` stays the same list for as long as what it is made from does. */
  update(
    columns: Columns<unknown> | null,
    shape: Shape,
    sample: readonly unknown[],
    wording: Wording,
    locale: string | undefined,
  ): void {
    const chosen = typeof columns === 'string' ? namesIn(columns) : (columns ?? []);
    const given = (chosen.length > 0 ? chosen : defaultKeys(shape)).map((column) =>
      typeof column === 'string' ? { key: column } : column,
    );
    const inputs = [given.map(Object.entries), shape.classes, shape.keys, wording, locale];
    if (!isSame(inputs, this.#inputs)) {
      this.fields = given.map((column) => fieldOf(column, shape, wording, locale));
      this.#inputs = inputs;
    } else if (sample.length <= this.#sampled) return;
    this.#sampled = sample.length;
    untracked(() => this.#measure(sample));
  }

  #measure(sample: readonly unknown[]): void {
    const columns = this.fields.map((field) => ({ field, values: valuesOf(field, sample) }));
    this.tracks = columns
      .map(({ field, values }) => field.given.width ?? trackOf(field, values))
      .join(' ');
    this.alignments = columns.map(({ field, values: [first] }) => {
      const isFigure = typeof first === 'number' || first instanceof Decimal;
      const isNumeric = field.isNumeric || (isFigure && field.format(first) === String(first));
      return field.given.align ?? (isNumeric ? 'end' : 'start');
    });
  }
}
