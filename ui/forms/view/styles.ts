// The looks of forms and pickers.

import { css } from 'lit';
import { controls, theme } from '../../base/theme.js';

/** The signs on a button that is `.plus` or `.cross`. */
export const glyphs = css`
  .cross::before,
  .plus::before {
    content: '';
    width: 0.75rem;
    height: 0.75rem;
    background: currentColor;
    clip-path: polygon(
      43% 0,
      57% 0,
      57% 43%,
      100% 43%,
      100% 57%,
      57% 57%,
      57% 100%,
      43% 100%,
      43% 57%,
      0 57%,
      0 43%,
      43% 43%
    );
    flex: none;
    forced-color-adjust: preserve-parent-color;
  }
  .cross::before {
    rotate: 45deg;
  }
`;

const picker = css`
  :host {
    display: block;
  }
  .field {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3rem;
  }
  label {
    font-size: 0.9em;
    font-weight: 600;
    overflow-wrap: anywhere;
  }
  ::placeholder {
    color: var(--faint);
    opacity: 1;
  }
  .combobox {
    position: relative;
    flex: 1;
    min-width: 0;
  }
  .combobox input {
    width: 100%;
    padding-inline-end: 2rem;
    text-overflow: ellipsis;
  }
  .combobox:not(:has(.cross))::after {
    content: '';
    position: absolute;
    inset-inline-end: 0.8rem;
    top: calc(50% - 0.3rem);
    width: 0.42rem;
    height: 0.42rem;
    border: solid var(--faint);
    border-width: 0 2px 2px 0;
    rotate: 45deg;
    pointer-events: none;
  }
  .combobox .cross {
    position: absolute;
    inset-block: 0;
    inset-inline-end: 0;
  }
  button.cross {
    flex: none;
    padding: 0;
    color: var(--faint);
  }
  .popup {
    position: absolute;
    z-index: 10;
    top: calc(100% + 0.25rem);
    inset-inline: 0;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--panel);
    box-shadow: 0 0.4rem 1.2rem #0003;
  }
  [role='listbox'] {
    max-height: min(15rem, 40vh);
    padding: 0.25rem;
    overflow-y: auto;
    overscroll-behavior: contain;
  }
  [role='option'] {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    min-height: calc(var(--control) - 0.2rem);
    padding: 0.15rem 0.5rem;
    border-radius: calc(var(--radius) * 0.7);
    overflow-wrap: anywhere;
    cursor: pointer;
  }
  [role='option']:hover {
    background: var(--wash);
  }
  [role='option'][aria-selected='true'] {
    background: var(--tint);
    outline: 1px solid var(--accent);
    outline-offset: -1px;
  }
  .chosen::after {
    content: '✓';
    margin-inline-start: auto;
    color: var(--accent);
  }
  small,
  .note {
    color: var(--faint);
    font-size: 0.85em;
  }
  .note:not(:empty) {
    padding: 0.4rem 0.75rem;
  }
`;

const form = css`
  form,
  .fields {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--rl-form-gap, 0.9rem);
  }
  p {
    margin: 0;
    overflow-wrap: anywhere;
  }
  .caption {
    display: flex;
    align-items: baseline;
    gap: 0.5rem;
  }
  .required {
    color: var(--faint);
    font-size: 0.78em;
  }
  .field > :is(input, select, textarea),
  .row > :is(input:not([type='checkbox']), select, textarea, .items) {
    width: 100%;
    min-width: 0;
  }
  .field > :is(.Integer, .Double, .Decimal, .Date, .Time, .Instant) {
    max-width: 16em;
  }
  .field > .Character {
    max-width: 4em;
  }
  textarea {
    padding-block: 0.4rem;
    resize: vertical;
    field-sizing: content;
  }
  .Unknown {
    font-family: var(--mono);
    font-size: 0.9em;
  }
  input[readonly] {
    border-color: transparent;
    background: var(--wash);
    text-overflow: ellipsis;
  }
  .check {
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    column-gap: 0.5rem;
  }
  .field input[type='checkbox'] {
    order: -1;
    width: 1.25rem;
    height: 1.25rem;
    margin: 0.15rem 0;
  }
  .check .notes {
    grid-column: 1 / -1;
  }
  /* An empty live region stays in the tree, but takes no row. */
  .notes:not(:has(p)) {
    position: absolute;
  }
  form {
    position: relative;
  }
  .hint,
  .message {
    color: var(--faint);
    font-size: 0.875em;
  }
  .message {
    color: var(--danger);
  }
  #foot:has(p) {
    padding: 0.5rem 0.75rem;
    border-inline-start: 3px solid var(--danger);
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--danger) 8%, var(--panel));
  }
  .row,
  .actions {
    display: flex;
    align-items: center;
    gap: 0.4rem;
  }
  .actions {
    flex-wrap: wrap;
    gap: 0.25rem 0.6rem;
  }
  [role='status'].hint:empty {
    position: absolute;
  }
  #submit {
    gap: 0;
  }
  .items {
    display: grid;
    gap: 0.3rem;
  }
  .plus {
    flex: none;
    justify-self: start;
  }
  .chips {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .chips li {
    --control: 1.75rem;

    display: flex;
    align-items: center;
    min-height: var(--control);
    padding-inline: 0.65rem;
    border-radius: 1rem;
    background: var(--tint);
    font-size: 0.9em;
    overflow-wrap: anywhere;
  }
  .chips button {
    margin-inline-end: -0.6rem;
    border-radius: 1rem;
  }
  .draft {
    padding: 0 0.75rem 0.75rem;
    border: 1px solid var(--line);
    border-inline-start: 3px solid var(--accent);
    border-radius: var(--radius);
  }
  /* Deep ones keep their width on a phone. */
  .draft .draft {
    margin-inline-end: -0.75rem;
    border-inline-end: 0;
    border-start-end-radius: 0;
    border-end-end-radius: 0;
  }
  .draft-title {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-block: 0.15rem;
    margin-inline-end: -0.5rem;
    color: var(--accent);
    font-weight: 600;
  }
  form.opened {
    gap: 0.5rem;
    padding-inline-start: 0.75rem;
    border-inline-start: 3px solid var(--accent);
  }
  summary {
    padding-block: 0.25rem;
    overflow: hidden;
    font-size: 0.9em;
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
    cursor: pointer;
  }
  summary small {
    margin-inline-start: 0.3rem;
    font-weight: 400;
  }
  [open] > summary {
    margin-bottom: 0.5rem;
  }
`;

export const pickerStyles = [theme, controls, glyphs, picker];
export const formStyles = [...pickerStyles, form];
