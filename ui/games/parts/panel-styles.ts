// The look of what stands beside the board.

import { css } from 'lit';

export const panelStyles = css`
  .status {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 0.75rem;
  }
  .headline {
    font-size: 1.2rem;
    font-weight: 680;
    letter-spacing: -0.02em;
  }
  .story {
    color: var(--faint);
    font-size: 0.75rem;
  }

  .players {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.5rem;
  }
  .player {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.3rem;
    padding: 0.45rem 0.55rem 0.55rem;
    border: 1px solid var(--line);
    border-radius: 0.75rem;
  }
  .player.moving,
  .player.winner {
    border-color: var(--accent);
    background: var(--panel);
    box-shadow: 0 0 0 1px var(--accent);
  }
  .player.winner {
    --accent: var(--wall);
    background: color-mix(in srgb, var(--wall) 16%, var(--panel));
  }
  .name {
    overflow: hidden;
    font-weight: 620;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .name:has(+ .aside:empty) {
    grid-column: span 2;
  }
  .name + .aside:empty {
    display: none;
  }
  .name::before,
  li button::before {
    content: '';
    display: inline-block;
    width: 1em;
    height: 1em;
    margin-inline-end: 0.35em;
    border-radius: 0.25em;
    background: radial-gradient(closest-side, var(--piece) 62%, transparent 72%) var(--tile);
    vertical-align: -0.14em;
  }
  .aside {
    color: var(--faint);
    font-size: 0.75rem;
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
  .count {
    min-width: 4em;
  }
  .stock {
    display: flex;
    gap: 3px;
  }
  .stock i {
    flex: 0 1 5px;
    height: 1.1rem;
    border-radius: 2px;
    background: light-dark(color-mix(in srgb, var(--wall) 88%, #630), var(--wall));
  }
  .stock .spent {
    background: var(--line);
  }

  .messages {
    display: grid;
    align-items: center;
    min-height: 2.75rem;
    color: var(--faint);
    font-size: 0.8125rem;
  }
  .messages > * {
    grid-area: 1 / 1;
  }
  .reason,
  .doubt {
    color: var(--danger);
    font-weight: 550;
  }
  .reason {
    display: flex;
    align-items: center;
    min-height: 2.75rem;
    padding: 0.25rem 0.75rem;
    border-radius: 0.65rem;
    background: color-mix(in srgb, var(--danger) 12%, transparent);
    line-height: 1.3;
    animation: appear 200ms ease-out;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  #keys,
  .for-touch,
  .board:has(:focus-visible) ~ .messages .for-mouse,
  .board:has(:focus-visible) ~ .idle .hint {
    display: none;
  }
  .board:has(:focus-visible) ~ .idle:not(:has(.reason)) #keys {
    display: block;
  }
  @media (pointer: coarse) {
    .for-touch {
      display: inline;
    }
    .for-mouse {
      display: none;
    }
  }

  .tools,
  .actions {
    display: flex;
    gap: 0.5rem;
  }
  .tools > *,
  .actions > *,
  .choices > * {
    flex: auto;
  }
  .choices {
    display: flex;
    border-radius: 0.65rem;
    background: var(--panel);
    box-shadow: inset 0 0 0 1px var(--line);
  }
  .choices button:not([aria-pressed='true']),
  .record button,
  .notice button {
    border-color: transparent;
    background-color: transparent;
  }
  .choices button {
    gap: 0.2rem;
    padding-inline: 0.3rem 0.45rem;
  }

  .record {
    display: flex;
    flex-direction: column;
    height: 11rem;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: 0.75rem;
    background: var(--panel);
  }
  .record button:focus-visible {
    outline-offset: -2px;
  }
  .steps {
    display: flex;
    align-items: center;
    border-bottom: 1px solid var(--line);
  }
  .steps span {
    flex: 1;
    padding-inline: 0.75rem;
    font-weight: 620;
  }
  .empty {
    margin: auto;
    color: var(--faint);
    font-size: 0.8125rem;
  }
  ol {
    position: relative;
    flex: 1 1 0;
    margin: 0;
    padding: 0.35rem;
    overflow-y: auto;
    counter-reset: round;
    scrollbar-width: thin;
  }
  li {
    display: grid;
    grid-template-columns: 2.25rem 1fr 1fr;
    align-items: center;
    counter-increment: round;
  }
  li::before {
    content: counter(round);
    padding-inline-start: 0.4rem;
    color: var(--faint);
    font-size: 0.8125rem;
    font-variant-numeric: tabular-nums;
  }
  li button {
    justify-content: start;
    min-height: 2rem;
    border-radius: 0.45rem;
    font-weight: 450;
  }
  li .walled::before {
    height: 0.3em;
    border-radius: 1px;
    background: var(--wall);
  }
  li button[aria-current='step'] {
    background-color: color-mix(in srgb, var(--accent) 16%, transparent);
    font-weight: 650;
  }

  .notice {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-bottom: 1rem;
    padding: 0.4rem 0.25rem 0.4rem 0.9rem;
    border: 1px solid var(--wall);
    border-radius: 0.75rem;
    background: color-mix(in srgb, var(--wall) 16%, var(--panel));
    font-size: 0.875rem;
    overflow-wrap: anywhere;
  }
  .notice small {
    display: block;
    color: var(--faint);
  }
  dialog {
    padding: 1.25rem;
    border: 1px solid var(--line);
    border-radius: 1rem;
    background: var(--panel);
    color: inherit;
  }
  dialog::backdrop {
    background: #0008;
  }
  .sheet[open] {
    display: flex;
    flex-direction: column;
    gap: 0.75rem;
    width: 27rem;
    max-width: calc(100vw - 1.5rem);
    padding-top: 0.75rem;
  }
  .sheet .title {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-inline-end: -0.6rem;
  }
  .sheet h2 {
    margin: 0;
    font-size: 1.1rem;
    overflow-wrap: anywhere;
  }
  .sheet .title button {
    flex: none;
    border-color: transparent;
  }
  .sheet p {
    margin: 0;
  }
  .sheet .actions {
    flex-wrap: wrap;
  }

  @container (min-width: 44rem) {
    .status {
      display: block;
    }
    .headline {
      font-size: 1.75rem;
      line-height: 1.2;
    }
    .story {
      min-height: 1.35em;
      margin-block: 0.1rem 0.25rem;
      font-size: 0.875rem;
    }
    .record {
      height: auto;
    }
  }
`;
