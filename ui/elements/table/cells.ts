// Draws a table's cells.

import { html, nothing } from 'lit';
import { messageOf } from '../../../runtime/values/message.js';
import { watched } from '../../base/watched.js';
import { icon } from '../icons.js';
import type { Field } from './columns.js';

/** Longer texts may be cut short, so they are tooltips too. */
const SURE_TO_FIT = 12;

function contentOf(field: Field, row: unknown): unknown {
  try {
    if (field.given.render) return field.given.render(row);
    const text = field.format(field.read(row));
    const title = text.length > SURE_TO_FIT ? text : nothing;
    return html`<span class="text" title=${title}>${text}</span>`;
  } catch (error) {
    return html`<span class="text error" title=${messageOf(error)}>${messageOf(error)}</span>`;
  }
}

export interface CellPlace {
  readonly field: Field;
  readonly align: string;
  /** It is the grid's one tab stop. */
  readonly isActive: boolean;
}

function partFor({ key }: Field): string {
  return `column-${key.replace(/[^\p{L}\p{N}_]+/gu, '-').replace(/^-/, '')}`;
}

/** It is also drawn again when `version` changes, for plain data gives no notice. */
export function bodyCell(place: CellPlace, row: unknown, version: unknown): unknown {
  const { field, align, isActive } = place;
  return html`<div
    role="gridcell"
    class="cell ${align}"
    part="cell ${partFor(field)}"
    tabindex=${isActive ? 0 : -1}
  >
    ${watched([field, row, version], () => contentOf(field, row))}
  </div>`;
}

export function headerCell(place: CellPlace, order: 'ascending' | 'descending' | 'none'): unknown {
  const { field, align, isActive } = place;
  return html`<div
    role="columnheader"
    class="cell ${align}"
    part="header ${partFor(field)}"
    tabindex=${isActive ? 0 : -1}
    aria-sort=${field.sortable ? order : nothing}
  >
    <span class="text"
      >${field.label || html`<span class="visually-hidden">${field.key}</span>`}</span
    >
    ${field.sortable ? icon(order === 'descending' ? 'down' : 'up') : nothing}
  </div>`;
}
