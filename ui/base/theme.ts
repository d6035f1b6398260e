// The look that all elements share. Pages change it through the `--rl-…` properties.

import { css } from 'lit';

/** Colours follow the page's `color-scheme`. The short names are private to each shadow root. */
export const theme = css`
  :host {
    --ink: var(--rl-ink, light-dark(#1d2724, #ebefe9));
    --faint: var(--rl-faint, light-dark(#56625d, #a3b1ab));
    --panel: var(--rl-panel, light-dark(#fffefb, #1b2321));
    --line: var(--rl-line, light-dark(#d9d4c7, #35413e));
    --accent: var(--rl-accent, light-dark(#1f5c50, #8fd3bf));
    --on-accent: var(--rl-on-accent, light-dark(#fff, #0e1a17));
    --danger: var(--rl-danger, light-dark(#a82a1c, #ffa396));
    --highlight: var(--rl-highlight, light-dark(#9a5200, #f3b64f));
    --radius: var(--rl-radius, 0.4rem);
    --wash: color-mix(in srgb, var(--ink) 6%, transparent);
    --tint: color-mix(in srgb, var(--accent) 14%, var(--panel));
    --mono: ui-monospace, 'Cascadia Code', Menlo, Consolas, 'DejaVu Sans Mono', monospace;

    color: var(--ink);
  }
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  *,
  ::before,
  ::after {
    box-sizing: border-box;
  }
  :focus-visible {
    outline: 2px solid var(--accent);
    outline-offset: 1px;
  }
  .visually-hidden {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  @media (prefers-reduced-motion: reduce) {
    *,
    ::before,
    ::after {
      animation: none !important;
      transition: none !important;
    }
  }
  @container style(--rl-motion: reduce) {
    *,
    ::before,
    ::after {
      animation: none !important;
      transition: none !important;
    }
  }
`;

/** Buttons and inputs. A button may be `.primary`, `.danger` or `.quiet`. */
export const controls = css`
  :host {
    --control: var(--rl-control-height, 2.125rem);
  }
  @media (pointer: coarse) {
    :host {
      --control: var(--rl-control-height, 2.75rem);
    }
  }
  button,
  input,
  select,
  textarea {
    min-height: var(--control);
    padding: 0.2rem 0.6rem;
    border: 1px solid color-mix(in srgb, var(--ink) 45%, var(--panel));
    border-radius: var(--radius);
    background: var(--panel);
    color: inherit;
    font: inherit;
  }
  input:is([type='checkbox'], [type='radio'], [type='range']) {
    min-height: 0;
    padding: 0;
    accent-color: var(--accent);
  }
  [aria-invalid='true'] {
    border-color: var(--danger);
  }
  button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.35rem;
    min-width: var(--control);
    padding-inline: 0.75rem;
    border-color: var(--line);
    cursor: pointer;
  }
  button:hover {
    background: var(--tint);
  }
  button.primary {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }
  button.danger {
    color: var(--danger);
  }
  button.quiet {
    border-color: transparent;
    background: none;
  }
  button.quiet:hover {
    background: var(--wash);
  }
  button:is(:disabled, [aria-disabled='true']) {
    border-color: var(--line);
    background: var(--wash);
    color: var(--faint);
    cursor: not-allowed;
  }
`;
