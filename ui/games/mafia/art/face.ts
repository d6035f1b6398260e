// A player's mark: their initials, on a colour of their own.

import { css, html, unsafeCSS, type TemplateResult } from 'lit';
import type { SeenPlayer } from '../scene.js';

const HUES = [25, 200, 140, 320, 85, 265, 170, 355, 55, 230];

export function lettersOf(text: string): string[] {
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

/** `Ann Lee` gives `AL`, and `Ann` gives `An`. */
export function initialsOf({ name }: SeenPlayer): string {
  const words = name.split(' ').map(lettersOf);
  const [first = [], last] = [words[0], words.slice(1).at(-1)];
  return (first[0] ?? '') + ((last ? last[0] : first[1]) ?? '');
}

export function faceClassOf(player: SeenPlayer): string {
  return player.isAlive ? `hue${player.room.players.indexOf(player) % HUES.length}` : 'ashen';
}

export function face(player: SeenPlayer): TemplateResult {
  return html`<span class="face ${faceClassOf(player)}" aria-hidden="true"
    >${initialsOf(player)}</span
  >`;
}

const hueRules = HUES.map((hue, index) => `.hue${index} { --hue: ${hue}; }`).join('\n');

export const faceStyles = css`
  ${unsafeCSS(hueRules)}
  [class*='hue'] {
    --face: light-dark(oklch(86% 0.08 var(--hue)), oklch(40% 0.08 var(--hue)));
  }
  .ashen {
    --face: var(--line);
  }
  .face {
    display: grid;
    flex: none;
    place-items: center;
    width: 2.5em;
    height: 2.5em;
    overflow: hidden;
    border-radius: 50%;
    background: var(--face);
    font-size: 0.875rem;
    font-weight: 700;
    white-space: nowrap;
  }
`;
