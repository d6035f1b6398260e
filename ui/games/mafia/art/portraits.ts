// The roles' portraits. All have the same three inks and much the same outline, so that a glimpse of
// one from the next chair tells little.

import { css, html, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import type { Role } from '../../../../generated/mafia/index.js';

const SHOULDERS = 'M12 120c1-22 12-29 34-35h28c22 6 33 13 34 35Z';

const HEAD = svg`
  <path class="half" d="M51 72h18v15l-9 8-9-8Z" />
  <path class="lit" d="M41 44h38v14c0 13-8 23-19 23S41 71 41 58Z" />
  <path class="half" d="M41 44h38v8H41Z" />`;

const FIGURES: Record<Role, SVGTemplateResult> = {
  Mafioso: svg`
    <path class="dark" d=${SHOULDERS} />${HEAD}
    <path class="lit" d="m48 84 12 9 12-9-4 36H52Z" />
    <path class="dark" d="m60 92 5 5-2 4 3 19H54l3-19-2-4Z" />
    <path class="seam" d="m45 86-8 13 8 3-4 6 9 12m25-34 8 13-8 3 4 6-9 12" />
    <circle class="lit" cx="89" cy="103" r="4.5" /><circle class="dark" cx="89" cy="103" r="1.6" />
    <g transform="rotate(-9 60 44)">
      <path class="dark" d="m39 42 4-21c1-4 5-5 9-4l8 3 8-3c4-1 8 0 9 4l4 21Z" />
      <path class="lit" d="M40.5 34h39l1.3 7H39.200Z" />
      <path class="dark" d="M20 42c16-3 64-3 80 0-6 7-22 10-40 10s-34-3-40-10Z" />
    </g>
    <path class="stroke" d="M47 56h9m8-1q4-4 9-1M56 75q6 1 11-3" />
    <circle class="dark" cx="52" cy="60" r="2.2" /><circle class="dark" cx="68" cy="60" r="2.2" />
    <path class="dark" d="M49 70c5-4 9-4 11-3 2-1 6-1 11 2-5 1-8 1-11 0-3 1-6 2-11 1Z" />`,
  Detective: svg`
    <path class="dark" d=${SHOULDERS} />${HEAD}
    <path class="half" d="m37 76 23 19-13 9-14-13Zm46 0L60 95l13 9 14-13Z" />
    <path class="seam" d="M60 96v24" />
    <path class="dark" d="M38 44c0-16 9-25 22-25s22 9 22 25l13 6c-22-3-48-3-70 0Z" />
    <path class="seam" d="M39 41h42M43 30h34M60 20v21M53 21q-6 9-5 20m19-20q6 9 5 20" />
    <path class="dark" d="m60 19-9-6v8Zm0 0 9-6v8Z" />
    <path class="stroke" d="M47 59h7m0 14h9" />
    <path class="handle" d="m80 70 17 22" />
    <circle class="lit lens" cx="71" cy="59" r="13" />
    <path class="stroke" d="M63 59q8-8 16 0-8 8-16 0Z" />
    <circle class="dark" cx="71" cy="59" r="3" />`,
  Bodyguard: svg`
    <path class="dark" d="M6 120c1-25 12-31 39-37h30c27 6 38 12 39 37Z" />${HEAD}
    <path class="lit" d="M41 34h38v20H41Z" />
    <path class="dark" d="M39 54V31q0-8 8-8h26q8 0 8 8v23l-5-16H44Z" />
    <path class="dark" d="M40 50h40l-2 9q-1 3-5 3h-6q-3 0-4-3l-1-4h-4l-1 4q-1 3-4 3h-6q-4 0-5-3Z" />
    <path class="stroke" d="M53 72h14m-13-27-8-2m20 2 8-2" />
    <path class="seam" d="M81 58q6 4 1 8 6 3 0 7 6 3 0 9" />
    <path class="lit" d="m60 88 16 5v9c0 8-7 14-16 17-9-3-16-9-16-17v-9Z" />
    <path class="dark" d="m60 94 2.5 5.5 6 .6-4.5 4 1.3 6-5.3-3-5.3 3 1.3-6-4.5-4 6-.6Z" />`,
  Citizen: svg`
    <path class="dark" d=${SHOULDERS} />${HEAD}
    <path class="half" d="M44 81q16 9 32 0l3 9q-19 11-38 0Z" />
    <path class="lit" d="m64 91 11-2 5 26-11 2Z" />
    <path class="stroke" d="m68 104 9-2m-8 8 9-2" />
    <path class="dark" d="M39 45c-13-6-6-22 21-23 27 1 34 17 21 23l2 5c-15-5-31-5-46 0Z" />
    <path class="seam" d="M40 42q20-6 40 0M60 23 46 37m14-14 14 14M60 23v13" />
    <circle class="dark" cx="60" cy="21" r="3" />
    <circle class="dark" cx="52" cy="59" r="2.2" /><circle class="dark" cx="68" cy="59" r="2.2" />
    <path class="stroke" d="M53 70q7 6 14 0" />`,
};

export function portrait(role: Role): TemplateResult {
  return html`<svg class="portrait" viewBox="0 0 120 120" aria-hidden="true">
    <rect class="ground" width="120" height="120" />
    <circle class="halo" cx="60" cy="54" r="43" />
    ${FIGURES[role]}
  </svg>`;
}

export const portraitStyles = css`
  .portrait {
    --lit: #f1d7a4;
    --half: #b98d55;
    --dark: #171226;
    display: block;
    flex: none;
    border-radius: 50%;
    stroke-linecap: round;
    stroke-linejoin: round;

    .ground {
      fill: #4b3a5c;
    }
    .halo {
      fill: #6d5470;
    }
    .lit {
      fill: var(--lit);
    }
    .half {
      fill: var(--half);
    }
    .dark {
      fill: var(--dark);
    }
    .stroke,
    .lens,
    .handle {
      stroke: var(--dark);
      stroke-width: 2;
    }
    .lens {
      stroke-width: 3.5;
    }
    .handle {
      stroke-width: 6;
    }
    .seam {
      stroke: var(--half);
      stroke-width: 1.3;
    }
    .stroke,
    .seam {
      fill: none;
    }
  }
`;
