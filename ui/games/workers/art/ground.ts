// Draws the meadow and its obstacles, in units. The grass's own colour is the element's background.

import type { Obstacle, Terrain } from '../../../../generated/workers/index.js';
import type { Area } from '../area.js';
import { line, oval, paint, shape, slab, type Ink } from './pen.js';

export type Plot = Pick<Obstacle, 'terrain' | 'x' | 'y' | 'width' | 'height'>;

/** Further out than this many pixels to a unit, tufts and flowers would be only specks. */
const DETAIL = 22;
const PETALS = ['#fffdf2', '#ffe27a', '#ffc2d4'];

/** From 0 up to 1, and always the same for one place. */
function scatter(x: number, y: number, salt = 0): number {
  const wave = Math.sin(x * 127.1 + y * 311.7 + salt * 74.7) * 43758.5453;
  return wave - Math.floor(wave);
}

/** Visits a point in each square of a grid, with a number from 0 up to 1 for it. */
function strew(view: Area, gap: number, visit: (x: number, y: number, luck: number) => void): void {
  for (let row = Math.floor(view.top / gap) - 1; row <= view.bottom / gap + 1; row++) {
    for (let column = Math.floor(view.left / gap) - 1; column <= view.right / gap + 1; column++) {
      const [x, y] = [column + scatter(column, row, 1), row + scatter(column, row, 2)];
      visit(x * gap, y * gap, scatter(column, row, gap));
    }
  }
}

function meadow(ink: Ink, view: Area, zoom: number): void {
  strew(view, 4, (x, y, luck) => {
    paint(oval(ink, x, y, 1.2 + luck * 1.6, 0.7 + luck), luck < 0.5 ? '#ffffd012' : '#0a400c0d');
  });
  if (zoom < DETAIL) return;
  let tufts = '';
  strew(view, 1.1, (x, y, luck) => {
    if (luck < 0.5) tufts += `M${x - 0.05} ${y}l-.04-.08M${x} ${y}v-.12M${x + 0.05} ${y}l.04-.08`;
    if (luck < 0.86) return;
    paint(oval(ink, x, y, 0.055), PETALS[Math.floor(luck * 1000) % PETALS.length]!);
    paint(oval(ink, x, y, 0.02), '#e8932a');
  });
  line(ink, tufts, '#0c47123d', 0.025);
}

/** Divides a plot into equal parts of about one size, and visits those in view, row by row. */
function tile(
  plot: Plot,
  view: Area,
  size: number,
  visit: (part: Plot, luck: number) => void,
): void {
  const [columns, rows] = [Math.ceil(plot.width / size), Math.ceil(plot.height / size)];
  const [width, height] = [plot.width / columns, plot.height / rows];
  const firstColumn = Math.max(0, Math.floor((view.left - plot.x) / width));
  const firstRow = Math.max(0, Math.floor((view.top - plot.y) / height));
  const lastColumn = Math.min(columns - 1, (view.right - plot.x) / width);
  const lastRow = Math.min(rows - 1, (view.bottom - plot.y) / height);
  for (let down = 0; down <= lastRow - firstRow; down++) {
    for (let across = 0; across <= lastColumn - firstColumn; across++) {
      const [x, y] = [plot.x + (firstColumn + across) * width, plot.y + (firstRow + down) * height];
      visit({ ...plot, x, y, width, height }, scatter(x, y));
    }
  }
}

function bed(ink: Ink, { x, y, width, height }: Plot, inset: number, radius: number): Ink {
  const margin = Math.min(inset, width / 3, height / 3);
  return slab(ink, x + margin, y + margin, width - 2 * margin, height - 2 * margin, radius);
}

function rock(ink: Ink, plot: Plot, view: Area): void {
  paint(bed(ink, plot, -0.05, 0.25), '#6b6a5466');
  tile(plot, view, 0.9, ({ x, y, width, height }, luck) => {
    ink.save();
    ink.transform(width, 0, 0, height, x, y);
    const peak = -0.05 - luck * 0.25;
    shape(ink, `M0,.8 .04,.3 .3,${peak}H.7L.98,.25 1.02,.8 .8,1H.2Z`, '#9aa1a8', '#454b54');
    shape(ink, `M.09,.32 .32,${peak + 0.04}H.68L.8,.2 .5,.45Z`, '#c6ccd0');
    shape(ink, 'M.5,.45 .8,.2 .95,.28 .99,.79 .79,.97H.55Z', '#7c838d');
    ink.restore();
  });
}

function wood(ink: Ink, plot: Plot, view: Area): void {
  paint(bed(ink, plot, -0.05, 0.3), '#1d4a2488');
  tile(plot, view, 0.85, ({ x, y, width, height }, luck) => {
    const [middle, foot] = [x + width / 2 + (luck - 0.5) * 0.16, y + height - 0.05];
    const size = 0.42 + luck * 0.1;
    const crown = foot - 0.24 - size;
    paint(slab(ink, middle - 0.07, foot - 0.4, 0.14, 0.4, 0.04), '#7a4f2c', '#33261f');
    paint(oval(ink, middle, crown, size), luck < 0.5 ? '#2f8a47' : '#3f9b45', '#17452a');
    paint(oval(ink, middle - 0.08, crown - 0.1, size * 0.68, size * 0.6), '#d6ff8a33');
    if (luck < 0.7) return;
    for (const [across, down] of [
      [-0.2, 0.1],
      [0.08, -0.18],
      [0.22, 0.14],
    ] as const) {
      paint(oval(ink, middle + across, crown + down, 0.05), '#f0553f');
    }
  });
}

function pond(ink: Ink, plot: Plot, view: Area): void {
  // Overlapping ovals, layer on layer, give it a winding shore.
  const layers = [
    ['#e3d29a', 0.8],
    ['#5fbbe0', 0.68],
  ] as const;
  for (const [colour, size] of layers) {
    tile(plot, view, 0.7, ({ x, y, width, height }, luck) => {
      const spread = size + luck * 0.14;
      paint(oval(ink, x + width / 2, y + height / 2, width * spread, height * spread), colour);
    });
    paint(bed(ink, plot, 0.06, 0.4), colour);
  }
  paint(bed(ink, plot, 0.35, 1), '#50aeda');
  const { x, y, width, height } = plot;
  const deep = { ...plot, x: x + 0.4, y: y + 0.4, width: width - 0.8, height: height - 0.8 };
  if (deep.width < 0.5 || deep.height < 0.3) return;
  tile(deep, view, 0.8, (part, luck) => {
    const [left, top] = [part.x + part.width * 0.2, part.y + part.height * (0.2 + luck * 0.6)];
    if (luck < 0.6) line(ink, `M${left} ${top}q.09 .08 .18 0q.09 .08 .18 0`, '#ffffffa0', 0.03);
    if (luck < 0.8) return;
    paint(oval(ink, left + 0.15, top, 0.17, 0.12), '#5cb85a', '#2a7a44');
    paint(oval(ink, left + 0.18, top - 0.03, 0.05), '#ffc2d4');
  });
}

function wall(ink: Ink, plot: Plot, view: Area): void {
  paint(bed(ink, { ...plot, y: plot.y + 0.07 }, -0.02, 0.08), '#0003');
  tile(plot, view, 0.5, (part, luck) => {
    paint(bed(ink, part, 0, 0.07), '#a48b6c', '#54412f');
    const top = { ...part, height: part.height * 0.72 };
    paint(bed(ink, top, 0.025, 0.05), luck < 0.5 ? '#dcc9a8' : '#cfba97');
  });
}

const ARTISTS: Record<Terrain, (ink: Ink, plot: Plot, view: Area) => void> = {
  Rock: rock,
  Wood: wood,
  Pond: pond,
  Wall: wall,
};

export function drawGround(ink: Ink, plots: readonly Plot[], view: Area, zoom: number): void {
  ink.lineWidth = 0.028;
  ink.lineCap = ink.lineJoin = 'round';
  meadow(ink, view, zoom);
  for (const plot of plots.toSorted((a, b) => a.y - b.y)) ARTISTS[plot.terrain](ink, plot, view);
}
