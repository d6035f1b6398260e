// Colours, the layout at each width, and buttons.

import { css } from 'lit';

export const frameStyles = css`
  :host {
    --ink: var(--rl-ink, light-dark(#1d2724, #ebefe9));
    --faint: var(--rl-faint, light-dark(#5a6661, #9eaca6));
    --panel: var(--rl-panel, light-dark(#fffefb, #1b2321));
    --line: var(--rl-line, light-dark(#dfdacd, #303b38));
    --wash: color-mix(in srgb, var(--ink) 6%, transparent);
    --accent: var(--rl-accent, light-dark(#1f5c50, #8fd3bf));
    --on-accent: var(--rl-on-accent, light-dark(#fff, #0e1a17));
    --danger: var(--rl-danger, light-dark(#a82a1c, #ffa396));
    --board: var(--rl-board, light-dark(#1c3b36, #0b1715));
    --tile: var(--rl-tile, light-dark(#6f9c8d, #558273));
    --wall: var(--rl-wall, #f3b64f);

    display: block;
    container-type: inline-size;
    color: var(--ink);
    font-size: 0.9375rem;
    line-height: 1.35;
  }
  :host([hidden]) {
    display: none;
  }
  * {
    box-sizing: border-box;
    -webkit-tap-highlight-color: transparent;
  }
  p {
    margin: 0;
  }
  [data-color='White'] {
    --piece: #fbf6ea;
    --piece-line: #c4b99f;
  }
  [data-color='Black'] {
    --piece: #191b1f;
    --piece-line: #5d636d;
  }

  .table {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
    max-width: 34rem;
    margin-inline: auto;
  }
  @container (min-width: 44rem) {
    .table {
      grid-template-columns: minmax(0, 1fr) 20rem;
      grid-template-rows: auto auto auto auto minmax(8rem, 1fr) auto;
      gap: 0.75rem 1.75rem;
      max-width: none;
    }
    .board {
      grid-row: 1 / -1;
      grid-column: 1;
    }
  }

  button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.35rem;
    min-width: 2.75rem;
    min-height: 2.75rem;
    padding: 0 0.6rem;
    border: 1px solid var(--line);
    border-radius: 0.65rem;
    background: var(--panel);
    color: inherit;
    font: inherit;
    font-weight: 550;
    white-space: nowrap;
    cursor: pointer;
    touch-action: manipulation;
  }
  button svg {
    flex: none;
    width: 1.15rem;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  button.primary,
  button[aria-pressed='true'] {
    border-color: transparent;
    background: var(--accent);
    color: var(--on-accent);
  }
  button[aria-disabled] {
    color: color-mix(in srgb, var(--faint) 55%, transparent);
    cursor: default;
  }
  button:focus-visible {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
  @media (hover: hover) {
    button:not([aria-disabled]):hover {
      background-image: linear-gradient(var(--wash) 0 0);
    }
  }

  @media (forced-colors: active) {
    button[aria-pressed='true'],
    button[aria-current='step'] {
      outline: 2px solid Highlight;
      outline-offset: -3px;
    }
    .board,
    .stock,
    .name::before {
      forced-color-adjust: none;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    *,
    ::before,
    ::after {
      animation: none !important;
      transition: none !important;
    }
  }
  @container style(--rl-motion: reduce) {
    *,
    ::before,
    ::after {
      animation: none !important;
      transition: none !important;
    }
  }
`;
