// The screens of a game.

import { css } from 'lit';

export const playStyles = css`
  .play {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gutter);
  }
  .question {
    text-align: center;
  }
  #question {
    font: 600 1.125rem / 1.25 var(--display);
  }
  /* The buttons under it stay where they are when its words change. */
  .question:has(+ .ballot) .hint {
    min-height: 2lh;
  }
  .question .hint {
    font-size: 0.8125rem;
  }
  .tag {
    padding: 0.1rem 0.5rem;
    border-radius: 1rem;
    background: var(--tint);
    font-size: 0.8125rem;
    font-weight: 650;
    white-space: nowrap;
  }
  .tag.Mafioso {
    background: #962a2a;
    color: #fff;
  }

  .ballot {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.5rem;
  }
  .tile {
    position: relative;
    justify-content: start;
    gap: 0.5rem;
    height: 4.25rem;
    padding: 0 0.5rem;
    line-height: 1.25;
    text-align: start;
  }
  .tile[aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--tint);
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  .names {
    display: grid;
  }
  .names > * {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .names > span {
    color: var(--faint);
    font-size: 0.8125rem;
    font-weight: 400;
  }
  .count {
    position: absolute;
    inset: -0.35rem -0.25rem auto auto;
    min-width: 1.5rem;
    border-radius: 1rem;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 0.875rem;
    font-weight: 700;
    line-height: 1.5rem;
    text-align: center;
  }
  .crowded {
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.375rem;
  }
  .crowded .tile {
    height: 3rem;
    font-size: 0.9375rem;
  }
  @container (width < 56rem) {
    .crowded .face {
      display: none;
    }
    .crowded .names > span {
      font-size: 0.75rem;
    }
  }
  .tally,
  .chronicle {
    display: grid;
    gap: 0.5rem;
  }
  .ring .vote {
    fill: none;
    stroke: var(--accent);
    stroke-width: 2;
    stroke-opacity: 0.4;
  }
  #tip {
    fill: var(--accent);
  }

  .cast {
    display: grid;
    gap: 0.75rem;

    li {
      display: flex;
      gap: 0.75rem;
      line-height: 1.3;
    }
    .face,
    .portrait {
      width: 3rem;
      height: 3rem;
      font-size: 1.05rem;
    }
    .part {
      font-family: var(--display);
      font-size: 1.05em;
      font-style: italic;
    }
    .out {
      color: var(--faint);
    }
    .out .real-name {
      text-decoration: line-through;
    }
    .winner .portrait {
      outline: 3px solid var(--accent);
      outline-offset: 1px;
    }
  }
  .chronicle li {
    display: grid;
    grid-template-columns: 4rem minmax(0, 1fr);
    align-items: baseline;
    gap: 0.5rem;
  }
  .when {
    color: var(--faint);
    font-size: 0.8125rem;
    font-weight: 620;
  }

  .headline {
    display: grid;
    justify-items: center;
    gap: 0.35rem;
    padding-block: 1.5rem;
    border-color: var(--accent);
    text-align: center;
    animation: arrive 900ms ease-out;

    h3 {
      color: inherit;
      font: 700 1.6rem / 1.15 var(--display);
      letter-spacing: 0;
      text-transform: none;
    }
    .portrait,
    .face {
      width: 6.5rem;
      height: 6.5rem;
      margin-bottom: 0.5rem;
      font-size: 2.25rem;
    }
  }
  @keyframes arrive {
    from {
      opacity: 0;
      scale: 0.92;
    }
  }
  .afterlife {
    border-style: dashed;
  }
  .epitaph {
    display: flex;
    align-items: center;
    gap: 0.75rem;

    b {
      display: block;
      font: 700 1.25rem var(--display);
    }
    svg {
      flex: none;
      width: 3rem;
      fill: var(--wash);
      stroke: var(--faint);
      stroke-width: 2.5;
      stroke-linecap: round;
      stroke-linejoin: round;
    }
  }
  /* The banner says it. */
  rl-result::part(outcome) {
    display: none;
  }
  rl-result::part(status) {
    flex-basis: 100%;
    justify-content: center;
  }
  rl-result::part(result) {
    row-gap: 0.25rem;
    justify-content: center;
    padding: 0;
    border: none;
    background: none;
    font-size: 0.9rem;
  }

  @container (width >= 44rem) {
    .play {
      grid-template-columns: minmax(0, 4fr) minmax(0, 3fr);
    }
    #question {
      font-size: 1.35rem;
    }
  }
`;
