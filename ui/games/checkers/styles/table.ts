// What checkers adds to the panels that the games share.

import { css } from 'lit';

export const tableStyles = css`
  :host {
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

  @container (min-width: 44rem) {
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
