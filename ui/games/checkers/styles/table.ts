// The background, and what checkers adds to the panels that the games share.

import { css } from 'lit';

export const tableStyles = css`
  :host {
    --backdrop: var(--rl-backdrop, light-dark(#f1eadb, #141b19));
    --gold: #f6c453;
  }
  [data-color='Black'],
  [data-turn='Black'] {
    --piece: var(--rl-black-piece, #25262b);
  }
  [data-color='Red'],
  [data-turn='Red'] {
    --piece: var(--rl-red-piece, #c9302a);
  }

  .backdrop {
    --weave: color-mix(in srgb, var(--ink) 2.5%, transparent);
    padding: 0.6rem;
    border-radius: 1.1rem;
    background:
      radial-gradient(120% 90% at 30% 15%, light-dark(#fff9, #8fd3bf14), transparent 70%),
      repeating-linear-gradient(45deg, var(--weave) 0 1px, transparent 1px 6px),
      repeating-linear-gradient(-45deg, var(--weave) 0 1px, transparent 1px 6px) var(--backdrop);
    box-shadow: inset 0 0 0 1px var(--line);
  }
  .headline,
  .story {
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .status .story {
    text-align: end;
  }

  .name::before,
  li [data-color]::before,
  .spoils i,
  .emblem i {
    content: '';
    display: inline-block;
    flex: none;
    width: 1em;
    height: 1em;
    border-radius: 50%;
    background: radial-gradient(closest-side, #0000 50%, #fff4 56% 62%, #0000 68%) var(--piece);
    box-shadow: 0 0 0 1px light-dark(#0003, #fff5);
  }
  .name {
    padding-inline-start: 1px;
  }
  .player {
    background: color-mix(in srgb, var(--panel) 45%, transparent);
  }
  .spoils {
    display: grid;
    grid-auto-flow: column;
    grid-auto-columns: minmax(0, 0.55rem);
    align-items: center;
    height: 1.1rem;
    padding-inline: 1px 0.5rem;
    font-size: 0.8rem;
  }

  .duty {
    display: flex;
    align-items: center;
    min-height: 2.75rem;
    padding: 0.25rem 0.75rem;
    border-radius: 0.65rem;
    background: light-dark(#f8dfa4, #41361a);
    color: var(--ink);
    font-weight: 550;
    line-height: 1.3;
  }
  .reason {
    background: color-mix(in srgb, var(--danger) 12%, var(--panel));
  }
  .offered {
    padding: 0.5rem;
    border: 1px solid var(--accent);
    border-radius: 0.75rem;
    background: var(--panel);
  }
  .offered p {
    margin: 0 0.25rem 0.4rem;
    font-weight: 620;
    overflow-wrap: anywhere;
  }
  .actions button {
    font-size: 0.875rem;
  }
  .draws button {
    flex: 1 1 0;
  }

  .steps {
    min-height: 2.4rem;
  }
  ol:focus-visible {
    border-radius: 0 0 0.7rem 0.7rem;
    outline: 2px solid var(--accent);
    outline-offset: -2px;
  }
  li {
    grid-template-columns: 2.25rem repeat(2, minmax(0, 1fr));
  }
  li span {
    padding: 0.3rem 0.5rem;
    border-radius: 0.45rem;
    font-variant-numeric: tabular-nums;
    overflow-wrap: anywhere;
  }
  li [data-color]::before {
    margin-inline-end: 0.6em;
    font-size: 0.75em;
  }
  li [aria-current] {
    background: color-mix(in srgb, var(--accent) 16%, transparent);
    font-weight: 650;
  }

  .result {
    position: absolute;
    top: 50%;
    left: 50%;
    z-index: 4;
    display: grid;
    justify-items: center;
    gap: 0.25rem;
    width: min(19rem, 84%);
    padding: 1.4rem 1.25rem;
    border-radius: 1rem;
    background: var(--panel);
    box-shadow: 0 0.75rem 2.5rem #000a;
    text-align: center;
    translate: -50% -50%;
    animation: appear 300ms 600ms ease-out backwards;
  }
  .result .headline {
    font-size: 1.75rem;
  }
  .result p + p {
    color: var(--faint);
  }
  .result button {
    position: absolute;
    top: 0.2rem;
    right: 0.2rem;
    border-color: transparent;
  }
  .result ::slotted(*) {
    margin-top: 0.6rem;
  }
  .emblem {
    display: flex;
    gap: 0.4rem;
    font-size: 2.5rem;
  }

  @container (min-width: 44rem) {
    .backdrop {
      padding: 1.5rem;
    }
    .status .story {
      text-align: start;
    }
  }
  @media (forced-colors: active) {
    .spoils,
    .emblem {
      forced-color-adjust: none;
    }
  }
`;
