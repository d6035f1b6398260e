// The look that the lobby's elements share.

import { css } from 'lit';
import { controls, theme } from '../base/theme.js';

const shared = css`
  :host {
    --control: var(--rl-control-height, 2.75rem);
    --radius: var(--rl-radius, 0.6rem);
    display: block;
    line-height: 1.4;
  }
  h2,
  h3,
  p,
  ul {
    margin: 0;
    padding: 0;
    overflow-wrap: anywhere;
  }
  h2 {
    font-size: 1.25rem;
    font-weight: 680;
    letter-spacing: -0.01em;
  }
  h3 {
    color: var(--faint);
    font-size: 0.8125rem;
    font-weight: 650;
    letter-spacing: 0.05em;
    text-transform: uppercase;
  }
  [tabindex='-1'] {
    outline: none;
  }
  ul {
    list-style: none;
  }
  label,
  legend,
  button {
    font-weight: 560;
  }
  button {
    padding-inline: 1rem;
    white-space: nowrap;
  }
  input {
    min-width: 0;
  }
  .stack {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.75rem;
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5rem;
  }
  .card {
    padding: 1.25rem;
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) * 1.7);
    background: var(--panel);
  }
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    align-items: start;
    gap: 1rem;
  }
  .hint {
    color: var(--faint);
    font-size: 0.9em;
  }
  .code {
    font-family: var(--mono);
    font-weight: 650;
    letter-spacing: 0.12em;
  }
  .reason {
    color: var(--danger);
  }
  /* A live region must be there before its words, yet take no room. */
  .reason:empty,
  .hint:empty {
    position: absolute;
  }
`;

export const lobbyStyles = [theme, controls, shared];
