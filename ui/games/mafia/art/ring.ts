// The round table from above, and who sits where. A turn is a place on it: 0 at the top, growing
// clockwise to 1.

import { css, svg, type SVGTemplateResult } from 'lit';
import type { SeenPlayer } from '../scene.js';
import { faceClassOf, initialsOf, lettersOf } from './face.js';

export const RING_BOX = '-180 -180 360 360';
export const SEAT_RADIUS = 152;
export const TABLE_RADIUS = 128;

/** With more players, names lie along the spokes. */
const MOST_WITH_LEVEL_NAMES = 8;
const LONGEST_NAME = 11;
const LETTER_WIDTH = 8;
const GUTTER = 5;

export function pointAt(turn: number, radius: number): { x: number; y: number } {
  const angle = turn * 2 * Math.PI;
  return { x: Math.sin(angle) * radius, y: -Math.cos(angle) * radius };
}

function shortened(name: string): string {
  const letters = lettersOf(name);
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join('')}…` : name;
}

/** A name stays in its half of the table, or it would run into the one opposite. */
function levelPlace(x: number, name: string): { x: number; side: string } {
  const [distance, width] = [Math.abs(x), lettersOf(name).length * LETTER_WIDTH];
  const isCentred = distance < 50;
  const crosses = distance > 1 && distance - (isCentred ? width / 2 : width) < GUTTER;
  if (crosses) return { x: Math.sign(x) * GUTTER, side: x > 0 ? 'start' : 'end' };
  return { x, side: isCentred ? 'middle' : x > 0 ? 'end' : 'start' };
}

function nameAt(turn: number, name: string, isLevel: boolean): SVGTemplateResult {
  if (isLevel) {
    const point = pointAt(turn, TABLE_RADIUS - 18);
    const { x, side } = levelPlace(point.x, name);
    return svg`<text class="name" x=${x} y=${point.y} text-anchor=${side}>${name}</text>`;
  }
  const isOnRight = pointAt(turn, 1).x >= 0;
  return svg`<text
    class="name"
    transform="rotate(${turn * 360 + (isOnRight ? -90 : 90)})"
    x=${(isOnRight ? 1 : -1) * (TABLE_RADIUS - 7)}
    text-anchor=${isOnRight ? 'end' : 'start'}
  >${name}</text>`;
}

export const tableTop = svg`<circle class="top" r=${TABLE_RADIUS} />`;

export function seatsRound(
  seats: readonly SeenPlayer[],
  me: SeenPlayer,
  turnOf: (index: number) => number,
): SVGTemplateResult[] {
  const isRoomy = seats.length <= MOST_WITH_LEVEL_NAMES;
  return seats.map((player, index) => {
    const { x, y } = pointAt(turnOf(index), SEAT_RADIUS);
    const kind = `${faceClassOf(player)} ${player === me ? 'mine' : ''}`;
    return svg`<g class="seat ${kind}">
      <circle cx=${x} cy=${y} r=${isRoomy ? 21 : 16} />
      <text class="initials" x=${x} y=${y}>${initialsOf(player)}</text>
      ${nameAt(turnOf(index), shortened(player.name), isRoomy)}
    </g>`;
  });
}

export const ringStyles = css`
  .ring {
    --cloth: light-dark(#f1e2c6, #2b2338);
    display: block;
    width: 100%;
    max-width: 24rem;
    margin-inline: auto;
    font-size: 13px;
    user-select: none;

    .top {
      fill: var(--cloth);
      stroke: light-dark(#c9a671, #54446a);
      stroke-width: 4;
    }
    text {
      fill: var(--ink);
      dominant-baseline: central;
    }
    .name {
      stroke: var(--cloth);
      stroke-width: 3;
      paint-order: stroke;
    }
    .initials {
      font-weight: 700;
      text-anchor: middle;
    }
    .seat circle {
      fill: var(--face);
    }
    .mine circle {
      stroke: var(--ink);
      stroke-width: 3;
    }
    .mine .name {
      font-weight: 700;
    }
    .ashen text {
      fill: var(--faint);
    }
    .ashen .name {
      text-decoration: line-through;
    }
  }
`;
