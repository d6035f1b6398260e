// The buttons and the slider that move along a timeline.

import { css, html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { button } from './buttons.js';
import type { Shortcut } from './shortcuts.js';
import { numeral } from './words.js';

export interface Course {
  readonly first: number;
  readonly cursor: number;
  readonly last: number;
  readonly go: (number: number) => void;
}

/** Tells whether the shortcut was one of travel. */
export function steer({ first, cursor, last, go }: Course, shortcut: Shortcut): boolean {
  const targets: Partial<Record<Shortcut, number>> = {
    start: first,
    earlier: Math.max(first, cursor - 1),
    later: Math.min(last, cursor + 1),
    present: last,
  };
  const target = targets[shortcut];
  if (target !== undefined) go(target);
  return target !== undefined;
}

export function transport({ first, cursor, last, go }: Course): TemplateResult {
  const isPast = cursor < last;
  const to = (number: number): { enabled: boolean; act: () => void } => ({
    enabled: number !== cursor && number >= first && number <= last,
    act: () => go(number),
  });
  const place = `${numeral(cursor)} of ${numeral(last)}`;
  return html`<div class="transport" role="group" aria-label="Time travel">
    ${button({ icon: 'first', label: 'Go to the start', key: '{', ...to(first) })}
    ${button({ icon: 'previous', label: 'Step back', key: '[', ...to(cursor - 1) })}
    ${button({ icon: 'next', label: 'Step forward', key: ']', ...to(cursor + 1) })}
    ${button({ icon: 'last', label: 'Return to the present', key: '}', ...to(last) })}
    <input
      type="range"
      aria-label="Moment"
      aria-valuetext="${place}, ${isPast ? 'in the past' : 'the present'}"
      min=${first}
      max=${last}
      .value=${live(String(cursor))}
      @input=${(event: Event) => go((event.target as HTMLInputElement).valueAsNumber)}
    />
    <span class="place">
      <strong role="status">${isPast ? 'In the past' : 'Present'}</strong>
      <span class="figure">${place}</span>
    </span>
  </div>`;
}

/** For a `.foot` that holds the transport, within something that may be `.past`. */
export const transportStyles = css`
  .foot {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px 16px;
    padding: 4px 6px;
    border-top: 1px solid var(--line);
    background: var(--chrome);
  }
  .transport {
    display: flex;
    flex: 100 1 420px;
    align-items: center;
    min-width: 0;
  }
  .transport input {
    flex: 1;
    width: 0;
    height: var(--control);
    margin: 0 10px 0 6px;
    border: 0;
    background: none;
    cursor: pointer;
  }
  .place {
    display: grid;
    flex: none;
    min-width: 76px;
    font-size: 12px;
    line-height: 14px;
  }
  .place .figure {
    font-size: 11px;
  }
  .past .foot {
    background: var(--amber);
  }
  .past .place strong {
    color: var(--highlight);
  }
  .past .transport input {
    accent-color: var(--highlight);
  }
  .past::after {
    position: absolute;
    inset: 0;
    border: 2px solid var(--highlight);
    content: '';
    pointer-events: none;
  }
`;
