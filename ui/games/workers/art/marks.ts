// Draws what is no part of the field: targets, routes, counts, the box and the cursor. All is in
// CSS pixels, and so the same size at any zoom. Light on dark shows on any ground.

import type { Pixel } from '../camera.js';
import { ALARMING, DARK, line, oval, paint, SELECTED, shape, slab, type Ink } from './pen.js';

function edged(ink: Ink, path: string, colour: string, width: number): void {
  line(ink, path, DARK, width + 2.5);
  line(ink, path, colour, width);
}

export function drawRoute(ink: Ink, from: Pixel, to: Pixel, isStuck: boolean): void {
  // From the target, so that the dots stand still while the worker walks along them.
  ink.setLineDash([1, 8]);
  line(ink, `M${to.x} ${to.y}L${from.x} ${from.y}`, isStuck ? ALARMING : '#fff', 3);
  ink.setLineDash([]);
}

/** A flag; or a cross, if those who were sent there are stuck. */
export function drawTarget(ink: Ink, { x, y }: Pixel, isStuck: boolean): void {
  if (isStuck) {
    const cross = `M${x - 7} ${y - 7}l14 14m0-14l-14 14`;
    line(ink, cross, '#fff', 7);
    return line(ink, cross, ALARMING, 4);
  }
  ink.lineWidth = 1.5;
  paint(oval(ink, x, y, 12, 6), '#fff', DARK);
  paint(oval(ink, x, y, 7, 3), SELECTED);
  edged(ink, `M${x} ${y}v-30`, '#fff', 2);
  shape(ink, `M${x + 1} ${y - 31}l21 7-21 8z`, SELECTED, DARK);
}

/** How many workers stand on one spot. */
export function drawCount(ink: Ink, { x, y }: Pixel, count: number): void {
  ink.font = 'bold 12px system-ui, sans-serif';
  ink.textBaseline = 'middle';
  ink.lineWidth = 1.5;
  const text = `×${count}`;
  paint(slab(ink, x, y - 9, ink.measureText(text).width + 12, 18, 9), DARK, '#fff');
  ink.fillStyle = '#fff';
  ink.fillText(text, x + 6, y + 0.5);
}

export function drawBox(ink: Ink, from: Pixel, to: Pixel): void {
  const path = `M${from.x} ${from.y}H${to.x}V${to.y}H${from.x}Z`;
  shape(ink, path, `${SELECTED}33`);
  edged(ink, path, '#fff', 1.5);
}

export function drawCursor(ink: Ink, { x, y }: Pixel): void {
  edged(ink, `M${x - 15} ${y}h10m10 0h10M${x} ${y - 15}v10m0 10v10`, '#fff', 2.5);
}
