// The look of the board and its pieces. Lengths are in the drawing's units.

import { css } from 'lit';

export const boardStyles = css`
  .board {
    display: block;
    width: 100%;
    outline: none;
    border-radius: 3.5%;
    background: radial-gradient(circle at 30% 10%, #ffffff12, transparent 70%) var(--board);
    box-shadow:
      inset 0 0 0 1px #ffffff1c,
      0 1.25rem 2rem -1.25rem #0009;
    -webkit-user-select: none;
    user-select: none;
    touch-action: manipulation;
  }
  .board.holding {
    touch-action: none;
  }
  .board.aiming,
  .target {
    cursor: pointer;
  }
  .coordinates {
    fill: #ffffffa8;
    font-size: 17px;
    font-weight: 550;
    text-anchor: middle;
  }
  .coordinates text {
    dominant-baseline: central;
  }
  @container (min-width: 30rem) {
    .coordinates {
      font-size: 13px;
    }
  }

  .tile {
    outline: none;
  }
  .side {
    fill: color-mix(in srgb, var(--tile) 55%, black);
  }
  .face {
    fill: var(--tile);
    transition: fill 150ms;
  }
  .goal {
    opacity: 0.45;
  }
  [data-goal='White'] .goal {
    fill: white;
  }
  .reviewing .face {
    fill: color-mix(in srgb, var(--tile) 45%, #777);
  }
  .target .face {
    fill: color-mix(in srgb, var(--tile) 76%, white);
  }
  .hinted .face {
    fill: var(--hint);
  }
  .mark {
    fill: var(--piece);
    stroke: #0004;
    transition:
      scale 150ms,
      opacity 150ms;
  }
  @media (hover: hover) {
    .board:not(.aiming) .target:hover .mark {
      scale: 1.9;
      opacity: 0.7;
    }
  }
  .board:not(.holding) .tile:focus-visible .face {
    stroke: white;
    stroke-width: 4;
  }
  .holding:has(:focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }

  .pieces {
    pointer-events: none;
  }
  .pawn {
    transition: transform 220ms cubic-bezier(0.3, 0.7, 0.3, 1);
  }
  .body {
    fill: var(--piece);
    filter: drop-shadow(0 2.5px 1.5px #0008);
  }
  .crown {
    fill: none;
    stroke: var(--piece-line);
    stroke-width: 1.5;
  }
  .halo {
    fill: none;
    stroke: transparent;
    stroke-width: 2;
  }
  .moving .halo {
    stroke: var(--piece);
  }
  .winner .halo {
    stroke: var(--wall);
    stroke-width: 5;
    filter: drop-shadow(0 0 8px var(--wall));
    animation: land 600ms ease-out;
  }

  .wall rect {
    fill: var(--wall);
    filter: drop-shadow(0 2.5px 1.5px #0009);
    animation: land 180ms ease-out;
  }
  .wall.last rect {
    fill: color-mix(in srgb, var(--wall) 65%, white);
  }
  .advised rect {
    fill: var(--hint);
    stroke: white;
    stroke-width: 2;
    stroke-dasharray: 6 4;
  }
  .preview rect {
    fill: color-mix(in srgb, var(--wall) 60%, transparent);
    stroke: #fff3d6;
    stroke-width: 2;
    stroke-dasharray: 6 4;
  }
  .refused rect,
  .refused circle {
    fill: #d63c2c;
    stroke: #ffd9d3;
    stroke-dasharray: none;
    stroke-width: 1.5;
  }
  .refused rect {
    fill-opacity: 0.8;
  }
  .refused path {
    stroke: white;
    stroke-width: 2.5;
    stroke-linecap: round;
  }
  @keyframes land {
    from {
      scale: 1.25;
      opacity: 0;
    }
  }
`;
