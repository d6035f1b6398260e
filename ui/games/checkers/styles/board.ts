// The look of the board, its squares and its pieces.

import { css, unsafeCSS } from 'lit';

// Under a strict policy a template cannot set a style, so each row and column has a rule.
const places = Array.from(
  { length: 8 },
  (_, n) => `[data-row='${n}'] { --y: ${n * 100}%; } [data-column='${n}'] { --x: ${n * 100}%; }`,
);

export const boardStyles = css`
  .board {
    --frame: var(--rl-board, light-dark(#4d2f1d, #38231a));
    --dark: var(--rl-dark-square, light-dark(#5c8a6e, #4f7a62));
    --light: var(--rl-light-square, light-dark(#eee0bc, #cdbf9d));
    align-self: start;
    padding: 3.2%;
    border-radius: 0.9rem;
    background:
      linear-gradient(150deg, #ffffff24, transparent 45%, #0003),
      repeating-linear-gradient(92deg, #0000 0 5px, #00000014 6px 7px, #0000 8px 13px) var(--frame);
    box-shadow:
      inset 0 1px #fff3,
      0 0.6rem 1.4rem -0.4rem #0008;
    -webkit-user-select: none;
    user-select: none;
  }
  .field {
    position: relative;
    isolation: isolate;
    container-type: inline-size;
    aspect-ratio: 1;
    background: var(--light);
    box-shadow:
      0 0 0 1px #0009,
      0 0 0 3px #d9b57766;
    direction: ltr;
  }
  .squares,
  .pieces {
    position: absolute;
    inset: 0;
  }
  .squares {
    display: grid;
    grid-template-rows: repeat(8, 1fr);
  }
  .rank {
    display: flex;
    gap: 12.5%;
  }
  .rank:nth-child(odd) {
    justify-content: end;
  }

  .square {
    position: relative;
    width: 12.5%;
    outline: none;
    background: linear-gradient(150deg, #ffffff0d, #0000000f) var(--dark);
    touch-action: manipulation;
  }
  .square::before {
    content: attr(data-square);
    position: absolute;
    top: 0.3cqw;
    left: 0.5cqw;
    color: #fffc;
    font-size: max(1.75cqw, 0.45rem);
    font-variant-numeric: tabular-nums;
    line-height: 1.1;
  }
  .square.last {
    background-color: color-mix(in srgb, var(--dark) 58%, #e3d36a);
  }
  .square.movable {
    cursor: grab;
    touch-action: none;
  }
  .square.chosen {
    background-color: color-mix(in srgb, var(--dark) 55%, #fff);
  }
  .square.threatened {
    background-color: color-mix(in srgb, var(--dark) 25%, #e0785f);
  }
  .square.hinted {
    background-color: color-mix(in srgb, var(--dark) 30%, var(--hint));
  }
  .square.target {
    cursor: pointer;
  }
  .square.target::after {
    content: '';
    position: absolute;
    inset: 33%;
    border: 0.45cqw solid #fff;
    border-radius: 50%;
    background: var(--piece);
    box-shadow: 0 0 0 1.3cqw #fff3;
    transition: scale 120ms;
  }
  .square.target:is(:hover, :focus-visible)::after {
    scale: 1.3;
  }
  .square:focus-visible {
    box-shadow:
      inset 0 0 0 0.5cqw #fff,
      inset 0 0 0 0.8cqw #111;
  }
  .field:has(.lifted) * {
    cursor: grabbing;
  }

  .pieces {
    pointer-events: none;
  }
  ${unsafeCSS(places.join('\n'))}
  .piece {
    position: absolute;
    width: 12.5%;
    height: 12.5%;
    translate: var(--x, 0) var(--y, 0);
  }
  .piece.taken {
    visibility: hidden;
  }
  .piece.lifted {
    z-index: 3;
    translate: var(--lifted);
  }
  .disc {
    --shine: color-mix(in srgb, var(--piece), #fff 20%);
    --shade: color-mix(in srgb, var(--piece), #000 42%);
    --ring: 0 0 #0000;
    --edge: 0 0.6cqw var(--shade);
    position: absolute;
    inset: 11% 13% 15%;
    display: grid;
    place-items: center;
    border-radius: 50%;
    background:
      radial-gradient(
        closest-side,
        #0000 44%,
        #0004 48%,
        #ffffff24 53%,
        #0000 57% 70%,
        #0005 74%,
        #fff3 79%,
        #0000 84%
      ),
      radial-gradient(circle at 32% 24%, var(--shine), var(--piece) 62%);
    box-shadow:
      inset 0 0.15cqw 0.15cqw #fff4,
      var(--edge),
      var(--ring),
      0 0.9cqw 1cqw #0007;
    transition:
      scale 120ms,
      box-shadow 160ms;
  }
  .disc:has(.crown) {
    --edge: 0 0.5cqw var(--shade), 0 0.65cqw var(--shine), 0 1.1cqw var(--shade);
    --drop: 0.55cqw;
    inset: 8% 13% 18%;
  }
  .crown {
    width: 58%;
    margin-top: -4%;
    fill: var(--gold);
    filter: drop-shadow(0 0.2cqw 0.15cqw #0009);
  }
  .movable .disc {
    --ring: 0 var(--drop, 0.3cqw) 0 0.7cqw #fffd;
  }
  .forced .disc {
    --ring: 0 var(--drop, 0.3cqw) 0 0.9cqw var(--gold), 0 0.3cqw 2cqw 1cqw var(--gold);
  }
  .chosen .disc {
    scale: 1.06;
  }
  .lifted .disc {
    scale: 1.18;
  }
  .piece.threatened::after {
    content: '';
    position: absolute;
    inset: 34% 36% 38%;
    background:
      linear-gradient(45deg, #0000 42%, #fff 44% 56%, #0000 58%),
      linear-gradient(-45deg, #0000 42%, #fff 44% 56%, #0000 58%);
    border-radius: 35%;
  }
`;
