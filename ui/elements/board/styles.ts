// The look of `<rl-board>`.

import { css } from 'lit';

export const boardStyles = css`
  :host {
    --square: var(--rl-cell, light-dark(#f3efe2, #34423e));
    --mark: var(--rl-target, color-mix(in srgb, var(--accent) 70%, transparent));
    --gap: var(--rl-board-gap, 1px);

    display: block;
    max-width: 100%;
  }
  .board {
    display: grid;
    grid-template-areas: 'rows grid' '. columns' '. below';
    grid-template-columns: auto minmax(0, calc(var(--columns) * var(--rl-cell-size, 4rem)));
    justify-content: start;
  }
  [role='grid'] {
    display: grid;
    grid-area: grid;
    gap: var(--gap);
    padding: var(--gap);
    border-radius: var(--radius);
    background: var(--rl-board, color-mix(in srgb, var(--line) 80%, var(--ink)));
    direction: ltr;
    touch-action: manipulation;
    user-select: none;
    -webkit-tap-highlight-color: transparent;
  }
  [role='row'],
  .columns {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: var(--gap);
    direction: ltr;
  }
  .rows,
  .columns {
    place-items: center;
    color: var(--faint);
    font-size: 0.8em;
  }
  .rows {
    display: grid;
    grid-area: rows;
    grid-auto-rows: 1fr;
    padding-inline-end: 0.45rem;
  }
  .columns {
    grid-area: columns;
    padding-top: 0.25rem;
  }
  .cell {
    position: relative;
    aspect-ratio: 1;
    container-type: size;
    background: var(--square);
  }
  .odd {
    background: var(--rl-cell-alternate, var(--square));
  }
  .hole {
    background: var(--panel);
  }
  [role='row']:first-child > :first-child {
    border-top-left-radius: calc(var(--radius) - var(--gap));
  }
  [role='row']:first-child > :last-child {
    border-top-right-radius: calc(var(--radius) - var(--gap));
  }
  [role='row']:last-child > :first-child {
    border-bottom-left-radius: calc(var(--radius) - var(--gap));
  }
  [role='row']:last-child > :last-child {
    border-bottom-right-radius: calc(var(--radius) - var(--gap));
  }
  .content {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    place-items: center;
    overflow: hidden;
    font-size: 60cqmin;
    line-height: 1;
  }
  .words {
    font-size: max(0.6rem, 21cqmin);
    overflow-wrap: anywhere;
    text-align: center;
  }
  .cell:focus-visible {
    z-index: 1;
    outline: 3px solid var(--highlight);
    outline-offset: -1px;
  }
  .target {
    cursor: pointer;
  }
  .cell::before {
    position: absolute;
    inset: 0;
    border: 0 solid var(--mark);
    border-radius: inherit;
    content: '';
  }
  .target::before {
    inset: 8%;
    border-width: max(2px, 4cqmin);
    border-radius: 50%;
  }
  .target.bare::before {
    inset: 40%;
    border-width: 0;
    background: var(--mark);
  }
  [aria-selected='true']::before {
    border: 3px solid var(--accent);
    background: color-mix(in srgb, var(--accent) 22%, transparent);
  }
  @media (hover: hover) {
    .target:hover > .content {
      border-radius: inherit;
      background: var(--wash);
    }
  }
  .below {
    grid-area: below;
    /* Long words below must not widen the board. */
    contain: inline-size;
  }
  .choices {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4rem;
    margin-top: 0.6rem;
  }
  .question {
    flex-basis: 100%;
    font-weight: 600;
  }
  .reason {
    margin: 0.6rem 0 0;
    color: var(--danger);
  }
`;
