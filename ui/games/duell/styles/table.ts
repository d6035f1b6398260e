// What Duell adds to the panels that the games share.

import { css } from 'lit';

export const tableStyles = css`
  .flat {
    flex: none;
    width: 1em;
    height: 1em;
    stroke: none;
    vertical-align: -0.14em;
    forced-color-adjust: none;
  }
  .flat .face {
    stroke: light-dark(#0006, #fff5);
    stroke-width: 0.07;
  }

  .status {
    display: block;
    overflow-wrap: anywhere;
  }

  .player {
    gap: 0.1rem 0.4rem;
  }
  .name::before {
    border-radius: 0.22em;
    background: radial-gradient(closest-side, var(--pip) 30%, transparent 38%) var(--piece);
    box-shadow: inset 0 0 0 1px light-dark(#0005, #fff4);
  }
  .wins {
    grid-row: span 2;
    font-size: 1.6rem;
    font-variant-numeric: tabular-nums;
    font-weight: 700;
  }
  .below {
    display: flex;
    align-items: center;
    gap: 0.35rem;
    height: 1.1rem;
    white-space: nowrap;
  }
  .spoils {
    display: grid;
    grid-auto-columns: minmax(0, 1.05em);
    grid-auto-flow: column;
    min-width: 0;
    padding-inline-end: 0.5em;
    font-size: 0.85rem;
  }

  .messages {
    display: flex;
    flex-direction: column;
    align-items: stretch;
    justify-content: center;
    min-height: 5.6rem;
  }
  .messages :is(.reason, .advice, .remark, .routes) {
    margin-bottom: 0.35rem;
  }
  .remark {
    padding: 0.45rem 0.75rem;
    border-radius: 0.65rem 0.15rem 0.65rem 0.65rem;
    background: color-mix(in srgb, var(--rl-north-die, #5468d4) 17%, var(--panel));
    color: var(--ink);
    line-height: 1.3;
  }
  .messages .advice {
    padding-block: 0.45rem;
  }
  .routes button {
    flex: 1 1 0;
    gap: 0.5rem;
    padding: 0.3rem 0.4rem;
    border: 2px solid light-dark(var(--route), color-mix(in srgb, var(--route), #fff 35%));
    color: var(--ink);
    text-align: start;
    white-space: normal;
  }
  .routes .flat {
    width: 1em;
    font-size: 1.9rem;
  }

  .thrown {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    padding-inline: 0.75rem;
    color: var(--faint);
    font-size: 0.8125rem;
  }
  .thrown .flat {
    font-size: 1.1rem;
  }
  .steps {
    min-height: 2.4rem;
  }
  ol:focus-visible {
    outline: 2px solid var(--accent);
    outline-offset: -2px;
  }
  li span {
    padding: 0.3rem 0.5rem;
    border-radius: 0.45rem;
  }
  li [aria-current] {
    background: var(--wash);
    font-weight: 650;
  }
  li .flat {
    margin-inline-end: 0.45em;
  }
`;
