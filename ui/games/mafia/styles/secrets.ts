// The card with a player's role, and the whisper.

import { css } from 'lit';

export const secretStyles = css`
  .playing-card {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 0.4rem;
    width: 16.5rem;
    min-height: 21rem;
    padding: 1.25rem;
    border-radius: 1.1rem;
    outline: 1px solid #b98d55;
    outline-offset: -0.5rem;
    background: #221a36;
    box-shadow: 0 0.5rem 2rem #0008;
    color: #e4d9c6;
    font-size: 0.875rem;
    font-weight: 400;
    line-height: 1.3;
    text-align: center;
    white-space: normal;
    overflow-wrap: anywhere;
    animation: turn 220ms ease-out;

    > svg {
      width: 7.5rem;
    }
    b {
      color: #f1d7a4;
      font: 700 1.35rem var(--display);
    }
  }
  .back svg {
    margin-bottom: 1rem;
    fill: none;
    stroke: #b98d55;
  }
  .keyhole {
    fill: #b98d55;
  }
  .knowledge {
    align-content: center;
    width: 100%;
    min-height: 3.25rem;
    margin-top: 0.25rem;
    padding-top: 0.4rem;
    border-top: 1px solid #4b3a5c;
    font-weight: 620;
  }
  @keyframes turn {
    from {
      scale: 0.1 1;
    }
  }
  button.deal {
    justify-self: center;
    padding: 0;
    border: none;
    border-radius: 1.1rem;
  }
  .uncovered {
    position: absolute;
    inset: auto var(--gutter) calc(100% + 0.5rem);
    display: grid;
    justify-items: center;
    pointer-events: none;
  }
  .uncovered > * {
    cursor: pointer;
    pointer-events: auto;
  }
  .whisper {
    align-content: center;
    width: min(100%, 28rem);
    min-height: 4.25rem;
    padding: 0.4rem 0.75rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--panel);
    box-shadow: 0 0 1.5rem 0.5rem var(--backdrop);
    color: var(--faint);
    font-size: 0.875rem;
    line-height: 1.3;
    text-align: center;
  }
`;
