// The look of the field and of what stands around it.

import { css } from 'lit';

export const fieldStyles = css`
  :host {
    height: 40rem;
  }
  .frame {
    display: grid;
    grid-template: auto minmax(12rem, 1fr) auto auto / minmax(0, 1fr);
    grid-template-areas: 'tally' 'stage' 'actions' 'hints';
    gap: 0.5rem;
    height: 100%;
  }

  .stage {
    position: relative;
    grid-area: stage;
    overflow: hidden;
    border-radius: 0.9rem;
    background: var(--rl-grass, light-dark(#93c76b, #41714a));
    forced-color-adjust: none;
    user-select: none;
    -webkit-user-select: none;
  }
  .stage:has(.surface:focus-visible) {
    outline: 3px solid var(--accent);
    outline-offset: 1px;
  }
  .surface,
  canvas {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  .surface {
    outline: none;
    cursor: crosshair;
    touch-action: none;
    -webkit-touch-callout: none;
  }
  .surface.pan {
    cursor: grab;
  }

  .group {
    display: flex;
  }
  .group button {
    flex: auto;
  }
  .group button:not(:first-of-type) {
    margin-inline-start: -1px;
    border-start-start-radius: 0;
    border-end-start-radius: 0;
  }
  .group button:not(:last-of-type) {
    border-start-end-radius: 0;
    border-end-end-radius: 0;
  }
  .group button:focus-visible {
    z-index: 1;
  }
  .stage button:focus-visible {
    box-shadow: 0 0 0 6px var(--panel);
  }
  .drag,
  .zoom {
    position: absolute;
    bottom: 0.6rem;
  }
  .drag {
    left: 0.6rem;
  }
  .zoom {
    right: 0.6rem;
  }

  .banner {
    position: absolute;
    inset: 0.6rem 0.6rem auto;
    display: flex;
    align-items: center;
    gap: 0.75rem;
    width: fit-content;
    min-height: 2.75rem;
    margin-inline: auto;
    padding: 0.25rem 0.9rem;
    border-radius: 0.85rem;
    background: var(--panel);
    font-weight: 600;
    box-shadow: 0 2px 8px #0004;
  }
  p.banner {
    pointer-events: none;
  }
  .banner button {
    margin-inline-end: -0.65rem;
  }
  progress {
    width: 6rem;
    margin-inline-start: 0.4rem;
    accent-color: var(--accent);
  }

  .tally {
    display: grid;
    grid-area: tally;
    grid-template-columns: repeat(5, minmax(max-content, 1fr));
    gap: 0.25rem;
    margin: 0;
  }
  .tally div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: center;
    padding: 0.15rem 0.5rem;
    border-radius: 0.6rem;
    line-height: 1.2;
  }
  dt {
    color: var(--faint);
    font-size: 0.75rem;
  }
  dd {
    margin: 0;
    font-size: 1.1rem;
    font-weight: 680;
    font-variant-numeric: tabular-nums;
  }
  .selected {
    background: color-mix(in srgb, #38d6f5 18%, transparent);
  }
  .stuck {
    background: color-mix(in srgb, var(--danger) 12%, transparent);
    color: var(--danger);
  }
  .selected dt,
  .stuck dt {
    color: inherit;
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    grid-area: actions;
    gap: 0.5rem;
  }
  .actions .group {
    flex: auto;
  }

  .hints {
    display: grid;
    grid-area: hints;
    color: var(--faint);
    font-size: 0.8125rem;
  }
  /* They share one place, so that the field keeps its size when another is shown. */
  .hints p {
    grid-area: 1 / 1;
  }
  .for-touch,
  .frame:not(.keyed) #keys,
  .keyed :is(.for-mouse, .for-touch) {
    visibility: hidden;
  }
  @media (pointer: coarse) {
    .for-mouse,
    .frame:not(.keyed) #keys {
      display: none;
    }
    .frame:not(.keyed) .for-touch {
      visibility: visible;
    }
  }
  .news {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }

  @container (min-width: 54rem) {
    .frame {
      grid-template: auto minmax(12rem, 1fr) auto / minmax(0, 24rem) 1fr;
      grid-template-areas: 'tally actions' 'stage stage' 'hints hints';
    }
    .actions {
      flex-wrap: nowrap;
      justify-self: end;
    }
  }
`;
