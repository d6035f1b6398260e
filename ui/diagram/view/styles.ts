// The look of a live diagram: the files' own paint in the page's theme, and the marks on top.

import { css, unsafeCSS } from 'lit';
import { colours, FORM } from '../figure/paint.js';

const paint = colours({
  paper: 'var(--panel)',
  card: 'color-mix(in srgb, var(--ink) 4%, var(--panel))',
  band: 'var(--tint)',
  ink: 'var(--ink)',
  faint: 'var(--faint)',
  edge: 'color-mix(in srgb, var(--faint) 88%, var(--panel))',
  rule: 'var(--line)',
  guard: 'var(--accent)',
  danger: 'var(--danger)',
});

export const styles = css`
  ${unsafeCSS(FORM + paint)}

  :host {
    --active: var(--rl-diagram-active, var(--accent));
    --taken: var(--rl-diagram-taken, var(--highlight));

    position: relative;
    display: block;
    height: 100%;
    min-height: 10rem;
    overflow: clip;
    background: var(--panel);
  }
  .frame {
    position: absolute;
    inset: 0 0 calc(var(--control) + 0.25rem);
    overflow: clip;
    direction: ltr;
    cursor: grab;
    touch-action: none;
    -webkit-user-select: none;
    user-select: none;
    outline-offset: -2px;
  }
  /* Until the diagram has been moved, a finger scrolls the page. */
  .frame[data-automatic] {
    touch-action: pan-y;
  }
  .frame:active {
    cursor: grabbing;
  }
  .frame svg {
    display: block;
    width: 100%;
    height: 100%;
  }
  /* If a layout is slow, the drawing that it will replace must not pass for it. */
  .frame[aria-busy='true'] svg {
    opacity: 0.25;
    transition: opacity 0s 0.3s;
  }
  .notice {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    margin: 1rem;
    color: var(--faint);
    text-align: center;
    pointer-events: none;
  }
  .bar {
    position: absolute;
    inset: auto 0 0;
    display: flex;
    align-items: center;
    padding: 0.125rem;
    font-size: 0.8125rem;
  }
  .status {
    display: flex;
    flex: 1;
    gap: 0.6rem;
    min-width: 0;
    margin: 0;
    padding-inline: 0.6rem;
    color: var(--faint);
    white-space: nowrap;
  }
  .status > * {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .status code {
    flex: none;
    max-width: 100%;
    color: var(--ink);
    font-family: var(--mono);
  }
  .bar button {
    padding: 0;
  }
  .bar [aria-pressed='true'] {
    color: var(--accent);
  }
  .bar svg {
    width: 1rem;
    height: 1rem;
  }
  .bar path {
    fill: none;
    stroke: currentColor;
    stroke-width: 1.5px;
    stroke-linecap: round;
  }

  [role='button'],
  .link:has(.margin) {
    outline: none;
  }
  [role='button']:not(.open) {
    cursor: pointer;
  }
  .row {
    pointer-events: all;
  }
  .margin {
    stroke: transparent;
    stroke-width: 10px;
    pointer-events: stroke;
  }
  .gauge {
    text-anchor: middle;
    pointer-events: none;
  }
  .countdown:not(.running) {
    opacity: 0.45;
  }
  .gauge.running {
    fill: var(--taken);
  }
  .count {
    fill: var(--active);
  }
  .body,
  .row {
    transition:
      fill 0.15s,
      stroke 0.15s;
  }

  .hovered > .row {
    fill: var(--wash);
  }
  .hovered > :is(.body, .wire, .tip) {
    stroke: var(--ink);
    stroke-width: 1.75px;
  }
  .active > .body {
    fill: color-mix(in srgb, var(--active) 16%, var(--panel));
    stroke: var(--active);
    stroke-width: 2.5px;
  }
  .active.open > .body {
    fill: color-mix(in srgb, var(--active) 4%, var(--panel));
    stroke-width: 2px;
  }
  .active > .rule {
    stroke: color-mix(in srgb, var(--active) 35%, var(--panel));
  }
  .taken > .row {
    fill: color-mix(in srgb, var(--taken) 14%, var(--panel));
    stroke: var(--taken);
    stroke-width: 1.75px;
  }
  .taken > :is(.wire, .tip) {
    stroke: var(--taken);
    stroke-width: 2.25px;
  }
  .taken > .arrow {
    fill: var(--taken);
  }
  .selected > :is(.body, .row, .wire, .tip) {
    stroke: var(--ink);
    stroke-width: 2.5px;
  }
  .selected > .margin {
    stroke: var(--tint);
  }
  [role='button']:focus-visible > :is(.body, .row, .wire) {
    stroke: var(--ink);
    stroke-width: 3px;
    stroke-dasharray: 2 2;
  }
`;
