// The line above a table: its filter, and how many rows there are.

import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Label, Wording } from '../../base/labels.js';
import { localeOf } from '../../base/surroundings.js';

const FILTER: Label = ['table.filter', 'Filter'];
const ONE: Label = ['table.one', '1 row'];
const ALL: Label = ['table.count', '{count} rows'];
const SOME: Label = ['table.matches', '{count} of {total}'];
export const BUSY: Label = ['table.busy', 'Working…'];

interface Counts {
  readonly shown: number;
  readonly total: number;
  /** False while the rows are still being sorted or filtered. */
  readonly isSettled: boolean;
}

export function toolbar(
  table: Element & { filter: string | null },
  wording: Wording,
  { shown, total, isSettled }: Counts,
): TemplateResult {
  const figure = (count: number): string => count.toLocaleString(localeOf(table));
  const count = table.filter?.trim()
    ? wording.say(SOME, { count: figure(shown), total: figure(total) })
    : wording.say(total === 1 ? ONE : ALL, { count: figure(total) });
  return html`<div class="toolbar" part="toolbar">
    <input
      type="search"
      part="filter"
      aria-label=${wording.say(FILTER)}
      placeholder=${wording.say(FILTER)}
      .value=${live(table.filter ?? '')}
      @input=${(event: Event) => (table.filter = (event.target as HTMLInputElement).value)}
    />
    <span class="count" part="count" role="status">${isSettled ? count : wording.say(BUSY)}</span>
    <slot name="toolbar"></slot>
  </div>`;
}
