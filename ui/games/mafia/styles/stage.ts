// What every screen has: the colours, the banner, the buttons and the dock.

import { css } from 'lit';

export const stageStyles = css`
  :host {
    --ink: var(--rl-ink, light-dark(#2a1c1e, #f0e7d8));
    --faint: var(--rl-faint, light-dark(#6a5650, #b5aac0));
    --panel: var(--rl-panel, light-dark(#fffaf0, #1c1830));
    --line: var(--rl-line, light-dark(#e0d0b8, #39325a));
    --accent: var(--rl-accent, light-dark(#962a2a, #e6b866));
    --on-accent: var(--rl-on-accent, light-dark(#fff, #1c1206));
    --backdrop: var(--rl-backdrop, light-dark(#f6ecd9, #0f0d1f));
    --control: var(--rl-control-height, 3rem);
    --radius: var(--rl-radius, 0.7rem);
    --display: 'Iowan Old Style', 'Palatino Linotype', Palatino, P052, Georgia, serif;
    --gutter: 0.75rem;
  }
  :host([night]) {
    color-scheme: dark;
  }
  .stage {
    /* The lobby's elements take their look from these. */
    --rl-ink: var(--ink);
    --rl-faint: var(--faint);
    --rl-panel: var(--panel);
    --rl-line: var(--line);
    --rl-accent: var(--accent);
    --rl-on-accent: var(--on-accent);
    --rl-control-height: var(--control);
    --rl-radius: var(--radius);

    container-type: inline-size;
    display: flex;
    flex-direction: column;
    min-height: inherit;
    overflow: clip;
    border-radius: inherit;
    background: var(--backdrop);
    -webkit-tap-highlight-color: transparent;
  }
  .screen {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--gutter);
    padding: var(--gutter) var(--gutter) 0;
  }
  .screen > :last-child:not(.foot) {
    margin-bottom: 1.5rem;
  }
  .card {
    padding: 1rem;
  }
  .narrow {
    width: 100%;
    margin-block: 0.25rem;
  }
  .centred {
    text-align: center;
  }

  .sky {
    display: flex;
    flex: none;
    align-items: start;
    justify-content: space-between;
    height: 6.5rem;
    padding: 0.7rem 1rem;
    color: #fdf3df;
  }
  .sky[data-sky='day'] {
    color: light-dark(#22181a, #fdf3df);
  }
  .titles p {
    font-size: 0.8125rem;
    font-weight: 620;
    letter-spacing: 0.04em;
  }
  .titles h2 {
    font: 700 1.6rem / 1.15 var(--display);
  }
  .pinned {
    position: sticky;
    z-index: 2;
    top: 0;
  }
  .poster {
    height: 13rem;
    padding: 1.25rem;

    .town {
      height: 9.5rem;
    }
    .titles {
      display: flex;
      flex-direction: column-reverse;
    }
    h2 {
      font-size: 3.75rem;
    }
    p {
      font: italic 1.1rem var(--display);
      letter-spacing: 0;
    }
  }
  .clock {
    position: absolute;
    inset: auto 0.75rem 0.4rem auto;
    min-width: 4.5rem;
    padding: 0 0.7rem;
    border: 1px solid #fdf3df55;
    border-radius: 1rem;
    background: #171226;
    color: #fdf3df;
    font-size: 1.25rem;
    font-variant-numeric: tabular-nums;
    font-weight: 700;
    text-align: center;
  }
  .urgent {
    background: #962a2a;
  }
  rl-connection {
    position: fixed;
    z-index: 5;
    inset: 0.5rem 0.5rem auto;
    width: fit-content;
    margin-inline: auto;
  }

  button {
    touch-action: manipulation;
  }
  button.large {
    min-height: 3.5rem;
    font-size: 1.125rem;
  }
  button[aria-expanded='true'] {
    border-color: var(--accent);
  }
  /* A finger leaves its hover behind, which would show whom it chose. */
  button:not(
      .primary,
      [aria-disabled='true'],
      [aria-selected='true'],
      [aria-pressed='true']
    ):hover {
    background: var(--panel);
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
  }
  .actions > button {
    flex: auto;
    padding-inline: 0.75rem;
  }
  .actions > .reason:not(:empty) {
    width: 100%;
  }
  .glyph {
    flex: none;
    width: 1.2em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  summary {
    margin-block: -0.65rem;
    padding-block: 0.65rem;
    font-weight: 620;
    cursor: pointer;
  }
  details[open] > summary {
    margin-bottom: 0.1rem;
  }

  .foot {
    --rl-control-height: 2.75rem;
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-top: auto;
    font-size: 0.875rem;
  }
  .dock {
    position: sticky;
    z-index: 3;
    bottom: 0;
    order: 1;
    margin-inline: calc(-1 * var(--gutter));
    padding: 0.6rem max(var(--gutter), 50% - 14rem) max(0.6rem, env(safe-area-inset-bottom));
    border-top: 1px solid var(--line);
    background: var(--backdrop);
  }
  /* Whatever takes the focus comes out from under the banner and the dock. */
  :is(.play, .lobby) :not(.actions > *) {
    scroll-margin-block: 7rem;
  }

  /* The words keep clear of the moon. */
  @container (width < 23rem) {
    .sky:not(.poster) h2 {
      font-size: 1.25rem;
    }
    .poster p {
      max-width: 9rem;
    }
  }
  @container (width >= 44rem) {
    .screen {
      --gutter: 1.25rem;
    }
    .sky {
      height: 8rem;
      padding: 1rem 1.5rem;
    }
    .titles h2 {
      font-size: 2rem;
    }
    .poster {
      height: 17rem;

      .town {
        height: 14rem;
      }
      h2 {
        font-size: 5rem;
      }
    }
  }
`;
