// The look of `<rl-table>`.

import { css } from 'lit';

export const tableStyles = css`
  :host {
    --row: var(--rl-table-row-height, calc(var(--control) + 0.25rem));
    --padding: 0.75rem;

    display: flex;
    flex-direction: column;
    gap: 0.5rem;
    min-width: 0;
    max-height: var(--rl-table-height, 32rem);
  }
  .toolbar {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5rem 0.75rem;
  }
  input {
    flex: 0 1 18rem;
    width: 9rem;
    min-width: 0;
  }
  .count {
    flex: 1 0 auto;
    color: var(--faint);
    font-size: 0.9em;
    font-variant-numeric: tabular-nums;
  }
  @media (max-width: 30rem) {
    :host {
      --padding: 0.4rem;
    }
    input {
      flex: 9 1 9rem;
    }
    .count {
      text-align: end;
    }
  }
  .frame {
    display: flex;
    flex: 0 1 auto;
    flex-direction: column;
    min-height: 0;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--panel);
  }
  [role='grid'] {
    display: grid;
    grid-template-columns: minmax(min-content, 1fr);
    min-height: 0;
    /* Without some bound, every row would be in sight. */
    max-height: 100vh;
    overflow: auto;
    overflow-anchor: none;
  }
  .head {
    position: sticky;
    z-index: 1;
    top: 0;
    background: color-mix(in srgb, var(--ink) 5%, var(--panel));
  }
  .body {
    position: relative;
    transition: opacity 150ms;
  }
  [aria-busy='true'] .body {
    opacity: 0.6;
    transition-delay: 150ms;
  }
  [role='row'] {
    display: grid;
    grid-template-columns: var(--tracks);
    height: var(--row);
    border-bottom: 1px solid var(--line);
    cursor: default;
  }
  .body > [role='row'] {
    position: absolute;
    inset-inline: 0;
    border-bottom-color: color-mix(in srgb, var(--line) 55%, transparent);
    contain: strict;
  }
  @media (hover: hover) {
    .body > [role='row']:hover {
      background: var(--wash);
    }
  }
  .body > [role='row'][aria-selected='true'] {
    background: var(--tint);
  }
  [aria-selected='true']::before {
    position: absolute;
    inset-block: 0;
    inset-inline-start: 0;
    border-inline-start: 3px solid var(--accent);
    content: '';
  }
  .cell {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    min-width: 0;
    padding-inline: var(--padding);
    overflow: hidden;
    white-space: nowrap;
  }
  .cell:focus-visible {
    outline-offset: -2px;
  }
  .center {
    justify-content: center;
  }
  .end {
    justify-content: end;
    font-variant-numeric: tabular-nums;
  }
  .text {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .error {
    color: var(--danger);
  }
  [role='columnheader'] {
    font-size: 0.9em;
    font-weight: 600;
    user-select: none;
  }
  [role='columnheader'].end .icon {
    order: -1;
  }
  [aria-sort] {
    cursor: pointer;
  }
  [aria-sort] .icon {
    color: var(--accent);
  }
  [aria-sort='none'] .icon {
    opacity: 0;
  }
  [aria-sort='none']:is(:hover, :focus-visible) .icon {
    opacity: 0.5;
  }
  .empty {
    padding: 1.5rem 0.75rem;
    color: var(--faint);
    text-align: center;
  }
`;
