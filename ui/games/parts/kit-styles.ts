// The look of what the dialogs hold, the drop, hints, and the computer's thinking.

import { css } from 'lit';

export const kitStyles = css`
  .thinking i {
    display: inline-block;
    width: 0.3rem;
    height: 0.3rem;
    margin-inline-start: 0.25rem;
    border-radius: 50%;
    background: var(--accent);
    animation: ponder 600ms infinite alternate ease-in-out;
  }
  .thinking i:nth-child(2) {
    animation-delay: 200ms;
  }
  .thinking i:nth-child(3) {
    animation-delay: 400ms;
  }
  @keyframes ponder {
    to {
      opacity: 0.2;
    }
  }
  .advice,
  .stuck {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
    min-height: 2.75rem;
    line-height: 1.3;
  }
  .stuck .doubt {
    overflow-wrap: anywhere;
  }
  .advice {
    padding: 0.25rem 0.75rem;
    border-radius: 0.65rem;
    background: color-mix(in srgb, var(--hint) 24%, var(--panel));
    color: var(--ink);
    font-weight: 550;
  }

  .drop {
    position: absolute;
    inset: 0;
    z-index: 5;
    display: grid;
    place-items: center;
    border: 3px dashed var(--accent);
    border-radius: 1.1rem;
    background: color-mix(in srgb, var(--panel) 85%, transparent);
    font-size: 1.5rem;
    font-weight: 680;
    pointer-events: none;
  }

  .sheet .note,
  .entry small {
    color: var(--faint);
    font-size: 0.8125rem;
    font-weight: 400;
  }
  .sheet .fault {
    padding: 0.6rem 0.75rem;
    border-radius: 0.65rem;
    background: color-mix(in srgb, var(--danger) 12%, var(--panel));
    color: var(--danger);
    font-weight: 550;
    overflow-wrap: anywhere;
  }
  .stacked {
    display: grid;
    gap: 0.3rem;
  }
  .check {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    min-height: 2rem;
    font-size: 0.875rem;
    accent-color: var(--accent);
  }
  .sheet :is(textarea, [type='search']) {
    flex: none;
    padding: 0.55rem 0.65rem;
    border: 1px solid var(--faint);
    border-radius: 0.65rem;
    background: none;
    color: inherit;
    font: inherit;
    /* Below this, a phone zooms in on the field. */
    font-size: 1rem;
    resize: vertical;
  }
  .sheet ::placeholder {
    color: var(--faint);
  }
  .sheet :is(textarea, input):focus-visible,
  .segments label:has(:focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }

  .entries {
    display: grid;
    grid-auto-rows: max-content;
    gap: 0.35rem;
    height: min(24rem, 60svh);
    margin: -4px;
    padding: 4px;
    overflow-y: auto;
    scrollbar-width: thin;
  }
  .entry {
    flex-direction: column;
    align-items: start;
    gap: 0.1rem;
    padding: 0.5rem 0.75rem;
    text-align: start;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  .entries .entry {
    font-size: 0.875rem;
    font-weight: 450;
  }
  .entry .doubt {
    color: var(--danger);
  }

  .sheet fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  .sheet fieldset:disabled {
    opacity: 0.45;
  }
  .sheet legend {
    padding: 0 0 0.3rem;
    font-size: 0.875rem;
  }
  .unseen {
    position: absolute;
    clip-path: inset(50%);
  }
  .segments {
    display: flex;
    border-radius: 0.65rem;
    box-shadow: inset 0 0 0 1px var(--line);
  }
  .segments label {
    position: relative;
    display: grid;
    flex: 1;
    place-items: center;
    min-height: 2.75rem;
    border: 1px solid transparent;
    border-radius: inherit;
    font-weight: 550;
  }
  .segments label:has(:checked) {
    border-color: var(--accent);
    background: color-mix(in srgb, var(--accent) 16%, var(--panel));
  }
  .segments input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
  }
  .segments :enabled {
    cursor: pointer;
  }
  @media (forced-colors: active) {
    .segments label:has(:checked) {
      border: 3px solid Highlight;
    }
  }
`;
