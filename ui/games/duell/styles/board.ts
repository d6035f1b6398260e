// The look of the board, its dice, and the marks for paths and targets.

import { css } from 'lit';

export const boardStyles = css`
  [data-side='South'] {
    --piece: var(--rl-south-die, #fbf4e2);
    --pip: #23262e;
    --key: #a8580a;
  }
  [data-side='North'] {
    --piece: var(--rl-north-die, #34449a);
    --pip: #fff;
    --key: #ffd166;
  }
  [data-route] {
    --route: #14584a;
  }
  [data-route='FrontalFirst'] {
    --route: #0a63a8;
  }
  [data-route='LateralFirst'] {
    --route: #9c3d8f;
  }

  .board {
    --frame: var(--rl-board, light-dark(#4a2c20, #33201a));
    --dark: var(--rl-dark-square, light-dark(#c9a273, #ad8a62));
    --light: var(--rl-light-square, light-dark(#dab98c, #bd9d74));
    --rim: 0.95rem;
    display: grid;
    grid-template: 'rows field' auto '. columns' var(--rim) / var(--rim) minmax(0, 1fr);
    align-self: start;
    padding: 0.3rem 0.3rem 0 0;
    border-radius: 0.7rem;
    background: linear-gradient(150deg, #ffffff1f, transparent 45%, #0003) var(--frame);
    box-shadow:
      inset 0 1px #fff3,
      0 0.6rem 1.4rem -0.4rem #0008;
    direction: ltr;
    -webkit-user-select: none;
    user-select: none;
  }
  .rows,
  .columns {
    display: grid;
    grid-area: rows;
    grid-auto-rows: 1fr;
    place-items: center;
    color: #f3e3c6;
    font-size: calc(var(--rim) * 0.4 + 0.25rem);
    line-height: 1;
  }
  .columns {
    grid-area: columns;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
  }
  .board i {
    font-style: normal;
  }
  .field {
    position: relative;
    grid-area: field;
    isolation: isolate;
    aspect-ratio: 9 / 8;
    background: var(--dark);
    box-shadow: 0 0 0 1px #0009;
  }
  .squares,
  .layers {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  .squares,
  .rank {
    display: grid;
    grid-auto-rows: 1fr;
  }
  .rank {
    grid-template-columns: repeat(9, 1fr);
  }

  .square {
    --ground: var(--light);
    outline: none;
    background: var(--ground);
    touch-action: manipulation;
  }
  .rank:nth-child(odd) .square:nth-child(even),
  .rank:nth-child(even) .square:nth-child(odd) {
    --ground: var(--dark);
  }
  .square.last {
    background: color-mix(in srgb, var(--ground) 55%, #f7e27a);
  }
  .square.hinted {
    background: color-mix(in srgb, var(--ground) 30%, var(--hint));
  }
  .square.chosen {
    background: #5fae93;
  }
  .square.key {
    background-image: radial-gradient(closest-side, #0000 58%, #7a4a12aa 60% 67%, #0000 69%);
    box-shadow: inset 0 0 0 2px #7a4a12;
  }
  .square.movable {
    cursor: pointer;
    touch-action: none;
  }
  .square:is(.target, .corner) {
    cursor: pointer;
  }
  .square:focus-visible {
    z-index: 1;
    box-shadow:
      0 0 0 2px #111,
      inset 0 0 0 2px #fff;
  }

  .layers {
    overflow: visible;
    pointer-events: none;
  }
  :is(.solid, .marker) text {
    font-weight: 750;
    text-anchor: middle;
  }
  .shadow {
    fill: #2b160840;
  }
  .edges {
    fill: color-mix(in srgb, var(--piece), #000 38%);
  }
  .face {
    fill: var(--piece);
  }
  .pips,
  .solid text {
    fill: var(--pip);
  }
  .solid text {
    font-size: 26px;
  }
  .solid.key :is(.pips, text) {
    fill: var(--key);
  }
  .solid.key .edges {
    fill: #d99a1f;
  }
  .die {
    transition: translate 120ms;
  }
  .die.chosen {
    translate: -3px -3px;
  }

  .trail {
    fill: var(--route);
    stroke: var(--route);
    stroke-width: 9;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .trail circle {
    stroke: none;
  }
  .trail polyline {
    fill: none;
  }
  .trail.past {
    --route: #5b3a1a;
    opacity: 0.45;
    stroke-width: 6;
    stroke-dasharray: 0 14;
  }
  .trail.advised {
    --route: #0b7fae;
    stroke-dasharray: 10 16;
  }
  .trail.spurned {
    opacity: 0.25;
  }
  .marker circle {
    fill: var(--route);
    stroke: #fff;
    stroke-width: 3;
  }
  .marker text {
    fill: #fff;
    font-size: 32px;
  }
  .marker rect {
    fill: #e0352433;
    stroke: #d42a1a;
    stroke-width: 6;
  }
  .plinth {
    fill: color-mix(in srgb, var(--route) 35%, #fff);
    stroke: var(--route);
    stroke-width: 7;
  }

  @container (min-width: 30rem) {
    .board {
      --rim: 1.35rem;
      padding: var(--rim) var(--rim) 0 0;
      border-radius: 0.9rem;
    }
  }
`;
