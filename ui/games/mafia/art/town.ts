// The town under its sky. The nearest `data-sky` sets the hour.

import { css, html, svg, type TemplateResult } from 'lit';

export type Sky = 'day' | 'dusk' | 'night' | 'dawn';

const HILLS = 'M0 96q50-26 110-10t130-6 120-2 120 8v44H0Z';

const ROOFS =
  'M0 130v-26l14-10 14 10v-8h22v10l16-14 7 6v-7h5v11l4 4v6h12V92l13-9 13 9v16h10v-8h28v8l15-12 15 12' +
  'v4h12V98l20-12 20 12v12h14v-9l6-7h20l6 7v7h10V94l14-10 14 10v12h8V68h-2l12-24 12 24h-2v34h8' +
  'a17 17 0 0 1 34 0v6h10V96l15-11 15 11v10h12v-8h24v8l15-9v33Z';

const WINDOWS = [
  [11, 109], [34, 103], [63, 108], [100, 98], [110, 98], [110, 111], [140, 107], [170, 109],
  [210, 103], [226, 103], [218, 115], [264, 106], [276, 106], [303, 99], [313, 111], [338, 92],
  [366, 107], [381, 107], [408, 101], [418, 113], [452, 104],
]; // prettier-ignore

const STARS = [
  [22, 22], [58, 54], [96, 14], [141, 40], [188, 10], [232, 58], [262, 20], [301, 44], [322, 12],
  [372, 60], [366, 18], [452, 20], [468, 56],
]; // prettier-ignore

const street = svg`
  <g class="stars">${STARS.map(([x, y]) => svg`<circle cx=${x} cy=${y} r="0.9" />`)}</g>
  <path class="hills" d=${HILLS} />
  <path class="roofs" d=${ROOFS} />
  <g class="windows">
    <circle cx="340" cy="77" r="4.5" />
    ${WINDOWS.map(([x, y]) => svg`<rect x=${x} y=${y} width="4" height="6" rx="1" />`)}
  </g>`;

/** A wide screen sees it again, mirrored and then not. */
const STREETS = ['translate(0)', 'translate(0.5) scale(-1 1)', 'translate(-959)'];

export function town(): TemplateResult {
  return html`<svg
    class="town"
    viewBox="-960 0 1440 130"
    preserveAspectRatio="xMaxYMax slice"
    aria-hidden="true"
  >
    <g class="sun">
      <circle cx="410" cy="46" r="32" opacity="0.25" />
      <circle cx="410" cy="46" r="21" />
    </g>
    <path class="moon" d="M412 26a20 20 0 1 0 18 27 17 17 0 0 1-18-27Z" />
    ${STREETS.map((transform) => svg`<g transform=${transform}>${street}</g>`)}
  </svg>`;
}

export const townStyles = css`
  [data-sky='day'] {
    --zenith: light-dark(#a9d6e5, #27546b);
    --horizon: light-dark(#fdecc4, #8a7350);
    --hills: light-dark(#e6c893, #6b573f);
    --roofs: light-dark(#b5694a, #3d2621);
    --windows: light-dark(#fbe7c2, #a98c62);
    --sun: #ffc94d;
    --sun-drop: 0;
    --dark-sky: 0;
  }
  [data-sky='dusk'],
  [data-sky='dawn'] {
    --zenith: #35244f;
    --horizon: #b5503f;
    --hills: #6b2f45;
    --roofs: #24152b;
    --windows: #ffcf7a;
    --sun: #ffab5e;
    --sun-drop: 30px;
    --dark-sky: 0;
  }
  [data-sky='dawn'] {
    --zenith: #22335f;
    --horizon: #a4607a;
    --hills: #4f3c66;
    --sun: #ffd9a0;
  }
  [data-sky='night'] {
    --zenith: #090a1c;
    --horizon: #232652;
    --hills: #171a3a;
    --roofs: #07071a;
    --windows: #d9a441;
    --sun: #ffab5e;
    --sun-drop: 120px;
    --dark-sky: 1;
  }
  .sky {
    position: relative;
    isolation: isolate;
    overflow: hidden;
    background: linear-gradient(var(--zenith) 25%, var(--horizon));
  }
  .town {
    position: absolute;
    z-index: -1;
    inset: auto 0 -1px auto;
    width: 100%;
    height: 100%;

    * {
      transition:
        fill 1.2s,
        opacity 1.2s,
        translate 1.6s;
    }
    .stars,
    .moon {
      fill: #e9e4cf;
      opacity: var(--dark-sky);
    }
    .sun {
      fill: var(--sun);
      translate: 0 var(--sun-drop);
    }
    .hills {
      fill: var(--hills);
    }
    .roofs {
      fill: var(--roofs);
    }
    .windows {
      fill: var(--windows);
    }
  }
`;
