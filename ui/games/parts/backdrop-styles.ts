// A woven background for a game, and the card with its result that lies over the board.

import { css } from 'lit';

export const backdropStyles = css`
  :host {
    --backdrop: var(--rl-backdrop, light-dark(#f1eadb, #141b19));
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
  }
`;
