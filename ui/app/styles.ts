// The looks of `<rl-app>`. They follow its own width, not the window's.

import { css } from 'lit';
import { controls, theme } from '../base/theme.js';
import { glyphs } from '../forms/view/styles.js';
import { noticeStyles } from './notice-styles.js';

const frame = css`
  :host {
    position: relative;
    display: flex;
    flex-direction: column;
    min-height: var(--rl-app-height, 30rem);
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) * 2);
    background: var(--panel);
    line-height: 1.4;
    container-type: inline-size;
  }
  h2,
  h3,
  h4,
  p,
  ul,
  dl,
  dd {
    margin: 0;
    overflow-wrap: anywhere;
  }
  h3 {
    font-size: 1.4em;
    line-height: 1.2;
  }
  #heading {
    outline: 0;
  }
  .faint {
    color: var(--faint);
  }
  .header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5rem 1rem;
    padding: 0.5rem;
    border-bottom: 1px solid var(--line);
  }
  h2 {
    flex: 1;
    color: var(--accent);
    font-size: 1.15em;
  }
  h2 button {
    text-align: start;
  }
  rl-picker::part(field) {
    grid-template-columns: auto minmax(0, 13rem);
    align-items: center;
    gap: 0.5rem;
  }
  .body {
    display: flex;
    flex: 1;
  }
  .lists {
    flex: 0 0 13.5rem;
    padding: 0.5rem;
    border-inline-end: 1px solid var(--line);
    list-style: none;
  }
  .lists button {
    justify-content: space-between;
    width: 100%;
    text-align: start;
  }
  .lists .faint {
    flex: none;
    font-size: 0.875em;
    font-variant-numeric: tabular-nums;
  }
  .lists button[aria-current] {
    background: var(--tint);
    font-weight: 600;
  }
  .page {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.9rem;
    min-width: 0;
    padding: 1.25rem 1.5rem 1.5rem;
  }
  /* An empty live region takes no room. */
  #refusal {
    margin-bottom: -0.9rem;
  }
  #refusal::part(notice) {
    margin-bottom: 0.9rem;
  }
  .top {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
    margin-block: -0.65rem -0.5rem;
  }
  button.back {
    flex: none;
    margin-inline-start: -0.75rem;
    color: var(--faint);
  }
  .back::before {
    content: '';
    width: 0.45em;
    height: 0.45em;
    border: solid;
    border-width: 0 0 2px 2px;
    rotate: 45deg;
  }
  .back:dir(rtl)::before {
    rotate: 225deg;
  }
  .status:not(:empty) {
    padding: 0.15rem 0.8rem;
    border-radius: 1rem;
    background: var(--tint);
    font-size: 0.9em;
  }
`;

const pages = css`
  .title {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem 1rem;
  }
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(13rem, 100%), 1fr));
    gap: 0.75rem;
    padding: 0;
    list-style: none;
  }
  .cards li {
    display: flex;
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) * 1.5);
  }
  .cards .open {
    flex: 1;
    flex-direction: column;
    align-items: start;
    justify-content: space-between;
    gap: 0;
    padding: 0.75rem 1rem;
    font-weight: 600;
    text-align: start;
  }
  .figure {
    color: var(--faint);
    font-size: 1.6em;
    font-weight: 400;
  }
  .cards .plus {
    width: 3rem;
    color: var(--accent);
  }
  .files {
    margin: auto -0.75rem -0.5rem;
    color: var(--faint);
    font-size: 0.9em;
  }
  .empty {
    display: grid;
    gap: 0.3rem;
    padding: 3rem 1rem;
    border: 1px dashed var(--line);
    border-radius: calc(var(--radius) * 1.5);
    text-align: center;
  }
  [part='form'] {
    max-width: 36rem;
  }
  .kind,
  h4 {
    color: var(--faint);
    font-size: 0.8em;
    font-weight: 600;
    letter-spacing: 0.04em;
    text-transform: uppercase;
  }
  .panels {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 1.25rem 2rem;
  }
  .events {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6rem;
    padding: 0.8rem 1rem 1rem;
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) * 1.5);
  }
  dl > div {
    display: grid;
    grid-template-columns: minmax(0, min(11rem, 35%)) minmax(0, 1fr);
    align-items: baseline;
    gap: 0 1rem;
    padding-block: 0.5rem;
    border-bottom: 1px solid var(--line);
  }
  dl > div:has(rl-table) {
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
  }
  dt {
    color: var(--faint);
  }
  dd {
    --control: 1.75rem;

    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0.3rem 0.4rem;
  }
  dd rl-table {
    --rl-table-height: 18rem;

    width: 100%;
  }
  .value {
    white-space: pre-line;
  }
  dd button {
    padding-block: 0;
    color: var(--accent);
    text-align: start;
  }
  dd .plus {
    align-self: center;
    margin-inline-start: auto;
    font-size: 0.9em;
  }
  button.link {
    border-color: transparent;
    border-radius: 1rem;
    background: var(--tint);
  }
  button.link:hover {
    border-color: var(--accent);
  }
  @container (width >= 60rem) {
    .panels:has(.events + .values) {
      grid-template-columns: minmax(0, 1fr) 19rem;
    }
    .events:has(+ .values) {
      order: 1;
    }
  }
  @container (width < 44rem) {
    .lists,
    rl-undo::part(label) {
      display: none;
    }
    rl-picker {
      order: 1;
      width: 100%;
      padding-inline-start: 0.5rem;
    }
    rl-picker::part(field) {
      grid-template-columns: auto minmax(0, 1fr);
    }
    .page {
      padding: 1rem;
    }
    .cards {
      gap: 0.5rem;
    }
    .cards .open {
      flex-direction: row;
      align-items: center;
    }
    .figure {
      font-size: 1em;
    }
  }
`;

export const appStyles = [theme, controls, glyphs, frame, noticeStyles, pages];
