// The look of what lies on the board: the start, the toss and the results.

import { css } from 'lit';

export const cardStyles = css`
  .card,
  .toss {
    position: absolute;
    top: 50%;
    left: 50%;
    z-index: 4;
    display: grid;
    border-radius: 1rem;
    background: var(--panel);
    box-shadow: 0 0.75rem 2.5rem #0009;
    text-align: center;
    translate: -50% -50%;
    animation: appear 300ms ease-out;
  }
  .card {
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
    width: min(22rem, 94%);
    padding: 1.1rem 1rem;
    overflow-wrap: anywhere;
  }
  .card p:not(.headline) {
    color: var(--faint);
    font-size: 0.875rem;
    text-wrap: balance;
  }
  .card p:empty {
    position: absolute;
  }
  .card .actions {
    flex-wrap: wrap;
  }

  /* The start card lies over the whole table, which on a phone is taller than the board. */
  .stage {
    position: relative;
  }
  .stage > [inert] {
    opacity: 0.55;
    filter: blur(2px);
  }
  .start {
    top: min(3rem, 8%);
    gap: 0.9rem;
    width: min(27rem, 96%);
    translate: -50% 0;
  }
  .start .emblem {
    width: 9rem;
    margin: 0.25rem auto -0.25rem;
  }
  .resume {
    flex-direction: column;
    gap: 0;
    padding-block: 0.45rem;
    white-space: normal;
  }
  small {
    display: block;
    font-size: 0.75rem;
    font-weight: 450;
  }
  .start fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  .start legend {
    margin: 0 auto 0.35rem;
    font-weight: 620;
  }
  .start .segments {
    margin-bottom: 0.4rem;
    font-size: 0.8125rem;
    line-height: 1.1;
    overflow-wrap: normal;
  }
  @container (max-width: 22rem) {
    .start .segments {
      flex-wrap: wrap;
    }
    .start .segments label:last-child {
      flex-basis: 100%;
    }
  }
  .start fieldset p {
    min-height: 1.35em;
  }

  .toss {
    grid-template-columns: 1fr auto 1fr;
    align-items: center;
    gap: 0.75rem;
    width: min(21rem, 88%);
    padding: 0.8rem 0.75rem 0.55rem;
    font-size: 1.05rem;
    font-weight: 680;
    pointer-events: none;
  }
  .toss p {
    max-width: 8rem;
    overflow-wrap: anywhere;
  }
  .toss small,
  .throw span {
    color: var(--faint);
  }
  .throw {
    display: grid;
    justify-items: center;
    gap: 0.3rem;
    min-width: 0;
    font-size: 0.75rem;
    font-weight: 450;
  }
  .throw span,
  .scoreboard dt {
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .throw .flat {
    border-radius: 20%;
    font-size: 2.4rem;
    animation: tumble 550ms ease-out;
  }
  .higher .flat {
    box-shadow: 0 0 0 3px var(--wall);
  }
  @keyframes tumble {
    from {
      rotate: -400deg;
      scale: 0.3;
    }
  }

  .outcome .headline {
    padding-inline: 1.75rem;
    font-size: 1.35rem;
    text-wrap: balance;
  }
  .outcome > button {
    position: absolute;
    top: 0.2rem;
    right: 0.2rem;
    border-color: transparent;
    background: none;
  }
  .final {
    box-shadow:
      0 0 0 3px var(--wall),
      0 0.75rem 2.5rem #0009;
  }
  .scoreboard {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.5rem;
    margin: 0.25rem 0;
  }
  .scoreboard div {
    padding: 0.4rem 0.5rem;
    border-radius: 0.65rem;
    background: var(--piece);
    box-shadow: inset 0 0 0 1px #0003;
    color: var(--pip);
    font-size: 0.8125rem;
  }
  .scoreboard dd {
    margin: 0;
    font-size: 1.9rem;
    font-weight: 700;
    line-height: 1.1;
  }
`;
