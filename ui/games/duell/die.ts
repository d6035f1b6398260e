// Draws a die, at rest or in mid-roll: pips on top, and numerals on the sides, where pips would
// be too small to count.

import { html, nothing, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { Side } from '../../../generated/duell/index.js';
import { cubeOf, exposureOf, projected, type Face, type Pose, type Stride } from './cube.js';

/** Places on a grid of three by three, counted along its rows. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

const KEY =
  'M-.36-.7a.38.38 0 1 0 .17.72l.82.82h.2v-.26h-.18v-.2h-.2v-.2h-.22L.02-.19A.38.38 0 0 0-.36-.7Zm-.06.18a.14.14 0 1 1 0 .28.14.14 0 0 1 0-.28Z';

interface Look {
  readonly side: Side;
  readonly isKey: boolean;
}

function pips(value: number): SVGTemplateResult[] {
  return (PIPS[value] ?? []).map((place) => {
    const [x, y] = [((place % 3) - 1) * 0.52, (Math.floor(place / 3) - 1) * 0.52];
    return svg`<circle cx=${x} cy=${y} r=${value === 1 ? 0.27 : 0.2} />`;
  });
}

function matrixOf({ normal, across, down }: Face): string {
  const numbers = [across, down, normal].flatMap(projected);
  return `matrix(${numbers.map((number) => number.toFixed(2)).join(' ')})`;
}

function panel(face: Face, isKey: boolean): SVGTemplateResult {
  const [x, y, z] = face.normal;
  const upness = Math.min(Math.max(z * 2.5, 0), 1);
  const [left, top] = projected(face.normal);
  const marks = isKey ? svg`<path d=${KEY} fill-rule="evenodd" />` : pips(face.value);
  return svg`<g transform=${matrixOf(face)}>
      <rect class="face" x="-.96" y="-.96" width="1.92" height="1.92" rx=".2" />
      ${upness > 0.01 ? svg`<g class="pips" opacity=${upness}>${marks}</g>` : nothing}
      <rect x="-.96" y="-.96" width="1.92" height="1.92" rx=".2"
        opacity=${Math.max(x * 0.22 + y * 0.11, 0).toFixed(2)} />
    </g>
    ${
      upness < 0.99
        ? svg`<text x=${left} y=${top} dy=".35em" opacity=${(1 - upness) * Math.min(exposureOf(face), 1) ** 3}>${isKey ? 1 : face.value}</text>`
        : nothing
    }`;
}

/** Around the origin. */
function solid(cube: readonly Face[], { side, isKey }: Look): SVGTemplateResult {
  const faces = cube.filter((face) => exposureOf(face) > 0.01);
  // Behind the rounded faces, these are the die's edges.
  const edges = faces.map(
    (face) =>
      svg`<rect transform=${matrixOf(face)} x="-1.03" y="-1.03" width="2.06" height="2.06" rx=".2" />`,
  );
  return svg`<g class=${isKey ? 'solid key' : 'solid'} data-side=${side}>
    <g class="edges"><circle r="36" />${edges}</g>
    ${faces.map((face) => panel(face, isKey))}
  </g>`;
}

/** With its shadow, on the board. */
export function placedDie(look: Look, [x, y]: Stride, pose: Pose): SVGTemplateResult {
  const { cube, offset, lift } = pose;
  return svg`<g transform="translate(${x + offset[0]} ${y + offset[1]})">
    <rect class="shadow" x="-22" y="-22" width="71" height="71" rx="14" />
    <g transform="translate(${-lift} ${-lift})">${solid(cube, look)}</g>
  </g>`;
}

/** The key die between one of each side's. */
export function emblem(): TemplateResult {
  const resting = (look: Look, x: number, cube: Face[]): SVGTemplateResult =>
    placedDie(look, [x, 50], { cube, offset: [0, 0], lift: 0 });
  return html`<svg class="emblem" viewBox="0 0 310 104" aria-hidden="true">
    ${resting({ side: Side.North, isKey: false }, 50, cubeOf(5, 3, 6))}
    ${resting({ side: Side.South, isKey: true }, 155, cubeOf(1, 1, 1))}
    ${resting({ side: Side.North, isKey: false }, 260, cubeOf(6, 3, 2))}
  </svg>`;
}

/** One face, seen from above, to stand in text. */
export function flatDie(value: number, side: Side): TemplateResult {
  return html`<svg class="flat" data-side=${side} viewBox="-1.05 -1.05 2.1 2.1" aria-hidden="true">
    <rect class="face" x="-1" y="-1" width="2" height="2" rx=".36" />
    <g class="pips">${pips(value)}</g>
  </svg>`;
}

/** How a die lies on a screen that has `home` at the bottom. */
export function cubeSeenFrom(
  home: Side,
  die: { side: Side; top: number; near: number; right: number },
): Face[] {
  const { side, top, near, right } = die;
  return side === home ? cubeOf(top, near, right) : cubeOf(top, 7 - near, 7 - right);
}
