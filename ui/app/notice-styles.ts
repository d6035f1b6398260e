// The looks of what `notices.ts` draws.

import { css } from 'lit';

export const noticeStyles = css`
  :is(.trouble, dialog) :is(h2, h3, p, ul) {
    margin: 0;
    overflow-wrap: anywhere;
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
  }
  .trouble,
  dialog[open] {
    display: grid;
    gap: 0.75rem;
    padding: 0.9rem 1.25rem;
  }
  .trouble {
    border-bottom: 1px solid var(--line);
    background: color-mix(in srgb, var(--highlight) 12%, var(--panel));
  }
  .unopened {
    max-width: 38rem;
    margin: auto;
    padding: 1.5rem;
    border: 0;
    background: none;
  }
  :is(.trouble, dialog) ul {
    display: grid;
    gap: 0.4rem;
    padding-inline-start: 1.2rem;
  }
  dialog[open] {
    width: 28rem;
    padding: 1.25rem;
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) * 2);
    background: var(--panel);
    color: inherit;
  }
  dialog::backdrop {
    background: #0007;
  }
  dialog .buttons {
    justify-content: end;
  }
`;
