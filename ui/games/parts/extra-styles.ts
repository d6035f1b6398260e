// The look of the buttons for files, the computer opponent and hints.

import { css } from 'lit';

export const extraStyles = css`
  :host {
    --hint: var(--rl-hint, #3cc8ff);
    position: relative;
  }

  .controls {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
  }
  .extras {
    display: flex;
    gap: 0.3rem;
  }
  .extras button {
    flex: auto;
    gap: 0.25rem;
    padding-inline: 0.2rem;
    border-color: transparent;
    background-color: var(--wash);
    font-size: 0.8125rem;
  }
  .extras svg {
    width: 1rem;
  }
`;
