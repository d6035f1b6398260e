// The look that all of the inspector's parts share. Sizes are in pixels, since the page that it
// docks in may have given `rem` any meaning.

import { css } from 'lit';
import { controls, theme } from '../../base/theme.js';

const parts = css`
  :host {
    --chrome: color-mix(in srgb, var(--ink) 4%, var(--panel));
    --amber: color-mix(in srgb, var(--highlight) 13%, var(--panel));
    --rose: color-mix(in srgb, var(--danger) 9%, var(--panel));

    min-width: 0;
    min-height: 0;
  }
  h2,
  h3,
  p,
  pre,
  ul,
  dl,
  dd {
    margin: 0;
    padding: 0;
  }
  ul {
    list-style: none;
  }
  h2 {
    font-size: inherit;
    font-weight: 650;
  }
  h3 {
    color: var(--faint);
    font-size: 11px;
    font-weight: 650;
    letter-spacing: 0.05em;
    text-transform: uppercase;
  }
  code,
  kbd,
  pre,
  .mono {
    font-family: var(--mono);
    font-size: 12px;
  }
  input,
  select {
    min-width: 0;
    padding: 0 8px;
  }
  ::placeholder {
    color: var(--faint);
    opacity: 1;
  }
  button {
    flex: none;
    gap: 5px;
    padding: 0 9px;
    white-space: nowrap;
  }
  button.square {
    padding: 0;
  }
  button.quiet[aria-disabled='true'] {
    border-color: transparent;
    background: none;
    color: color-mix(in srgb, var(--faint) 55%, transparent);
  }
  button.link {
    display: inline-block;
    min-width: 0;
    max-width: 100%;
    min-height: 0;
    padding: 0;
    border: 0;
    border-radius: 2px;
    background: none;
    color: var(--accent);
    text-align: start;
    text-decoration: underline color-mix(in srgb, var(--accent) 35%, transparent);
    text-underline-offset: 2px;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  button.link:hover {
    text-decoration-color: currentColor;
  }
  .icon {
    flex: none;
    width: 16px;
    height: 16px;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .bar {
    display: flex;
    flex: none;
    align-items: center;
    gap: 4px;
    min-width: 0;
    min-height: calc(var(--control) + 9px);
    padding: 4px 6px 4px 12px;
    border-bottom: 1px solid var(--line);
  }
  .grow {
    flex: 1;
    min-width: 0;
  }
  .cut {
    min-width: 0;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .faint {
    color: var(--faint);
    font-weight: 400;
  }
  .figure {
    flex: none;
    color: var(--faint);
    font-size: 12px;
    font-variant-numeric: tabular-nums;
  }
  .tag {
    flex: none;
    padding: 1px 8px;
    border-radius: 10px;
    background: var(--tint);
    color: var(--accent);
    font-size: 12px;
    font-weight: 600;
  }
  .scroll {
    position: relative;
    flex: 1;
    min-height: 0;
    overflow: auto;
    overscroll-behavior: contain;
    scrollbar-width: thin;
  }
  .scroll:focus-visible,
  .tabs button:focus-visible {
    outline-offset: -2px;
  }
  [tabindex='-1']:not(button):focus-visible {
    outline: none;
  }
  .section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 7px;
    padding: 10px 12px 12px;
  }
  .section + .section {
    border-top: 1px solid var(--line);
  }
  .empty {
    display: grid;
    flex: 1;
    place-content: center;
    justify-items: center;
    gap: 8px;
    padding: 16px;
    color: var(--faint);
    text-align: center;
    text-wrap: balance;
  }
  .empty strong {
    color: var(--ink);
    font-size: 14px;
  }
  .problem {
    padding: 6px 10px;
    border-radius: var(--radius);
    background: var(--rose);
    color: var(--danger);
    overflow-wrap: anywhere;
  }
  .tabs {
    display: flex;
    flex: none;
    min-width: 0;
    padding-inline: 4px;
    overflow-x: auto;
    border-bottom: 1px solid var(--line);
    scrollbar-width: none;
  }
  .bar:has(> .tabs) {
    padding: 0 6px 0 0;
  }
  .bar > .tabs {
    flex: 1;
    border: 0;
  }
  .tabs button {
    min-height: calc(var(--control) + 8px);
    border: 0;
    border-radius: 0;
    background: none;
    color: var(--faint);
    font-weight: 600;
  }
  .tabs button:hover {
    color: var(--ink);
  }
  .tabs [aria-pressed='true'] {
    box-shadow: inset 0 -2px var(--accent);
    color: var(--ink);
  }
  dialog {
    width: min(420px, 100vw - 32px);
    padding: 16px;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--panel);
    box-shadow: 0 12px 40px #0004;
    color: inherit;
  }
  dialog::backdrop {
    background: #0005;
  }
  dialog h2 {
    margin-bottom: 8px;
    font-size: 15px;
    overflow-wrap: anywhere;
  }
  dialog .choices {
    display: flex;
    justify-content: end;
    gap: 8px;
    margin-top: 14px;
  }
  @media (forced-colors: active) {
    .tabs [aria-pressed='true'] {
      border-bottom: 3px solid Highlight;
    }
  }
`;

export const shared = [theme, controls, parts];

/** For a part that stacks its bars and its content. */
export const column = css`
  :host {
    display: flex;
    flex-direction: column;
  }
`;
