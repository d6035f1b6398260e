// The screens before a game: the door and the lobby.

import { css } from 'lit';

export const gatheringStyles = css`
  .rule {
    margin-top: 0.5rem;
    padding-top: 1rem;
    border-top: 1px solid var(--line);
  }
  .roles {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 0.5rem;
    font-size: 0.75rem;
    font-weight: 620;
    text-align: center;
  }
  .roles .portrait {
    margin-bottom: 0.25rem;
  }
  rl-room-form::part(input) {
    max-width: none;
    scroll-margin-block: 8rem;
  }
  rl-room-form::part(actions),
  .preparing:not(:has(.invitation[open])) .actions {
    position: sticky;
    bottom: 0;
    margin-block: -0.25rem -0.5rem;
    padding-block: 0.5rem;
    background: var(--panel);
  }
  rl-room-form::part(actions) {
    margin-top: 0.25rem;
  }
  rl-room-form::part(submit) {
    flex: 1;
  }

  .lobby {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: var(--gutter);
  }
  [role='tablist'] {
    display: flex;
    margin: -1rem -1rem 0;
    border-bottom: 1px solid var(--line);
  }
  [role='tab'] {
    flex: auto;
    gap: 0.2rem;
    padding-inline: 0.25rem;
    font-size: 0.9375rem;
    border: none;
    border-radius: calc(var(--radius) * 1.7) calc(var(--radius) * 1.7) 0 0;
    color: var(--faint);
  }
  [role='tab'][aria-selected='true'] {
    background: none;
    box-shadow: inset 0 -3px var(--accent);
    color: var(--accent);
  }
  .field {
    display: grid;
  }
  .field :is(input, textarea) {
    width: 100%;
    font-weight: 400;
  }
  textarea {
    padding-block: 0.5rem;
    resize: vertical;
  }
  .check {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    min-height: 2.75rem;
  }
  .check input {
    width: 1.25rem;
    height: 1.25rem;
    margin: 0;
  }

  .dial {
    width: min(100%, 24rem, max(15rem, 100svh - 25rem));
    margin-inline: auto;
    border-radius: 50%;
    cursor: pointer;
    touch-action: none;

    .spot {
      fill: var(--panel);
      stroke: var(--faint);
      stroke-width: 1.5;
      stroke-dasharray: 3 3;
    }
    .aimed {
      fill: var(--accent);
      stroke: var(--accent);
      stroke-width: 4;
      stroke-dasharray: none;
    }
    .needle {
      fill: var(--accent);
    }
  }
  .stepper {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.5rem;
    font-size: 0.9375rem;
    font-weight: 620;
    line-height: 1.25;
  }
  .stepper button {
    padding: 0;
  }
  @media (pointer: coarse) {
    .keys {
      display: none;
    }
  }
  rl-ready::part(status) {
    min-height: 0;
    margin-bottom: -0.3rem;
    font-size: 0.9em;
  }

  @container (width >= 44rem) {
    .lobby {
      grid-template: auto 1fr / minmax(0, 4fr) minmax(0, 3fr);
    }
    .panels {
      grid-area: 1 / 1 / 3;
    }
  }
`;
