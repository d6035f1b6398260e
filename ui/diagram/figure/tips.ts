// Lines with UML's marks at their ends.

import { line, type Line } from './figure.js';
import { distance, simplified, towards, type Point } from './geometry.js';

export type Tip = 'none' | 'arrow' | 'open' | 'triangle' | 'diamond';

/** Each corner as its distance back along the line, and to the side of it. */
const OUTLINES: Record<Tip, readonly (readonly [number, number])[]> = {
  none: [],
  arrow: [
    [8, -4],
    [0, 0],
    [8, 4],
  ],
  open: [
    [9, -4.5],
    [0.5, 0],
    [9, 4.5],
  ],
  triangle: [
    [12, -7],
    [0.5, 0],
    [12, 7],
  ],
  diamond: [
    [7.5, -4.5],
    [0.5, 0],
    [7.5, 4.5],
    [15, 0],
  ],
};

function tipAt(tip: Tip, end: Point, before: Point): Line[] {
  if (tip === 'none') return [];
  const unit = towards(end, before, 1);
  const [dx, dy] = [unit.x - end.x, unit.y - end.y];
  const points = OUTLINES[tip].map(([back, aside]) => ({
    x: end.x + dx * back - dy * aside,
    y: end.y + dy * back + dx * aside,
  }));
  return [{ kind: tip === 'open' ? 'line' : 'polygon', style: `tip ${tip}`, points }];
}

export function connector(route: readonly Point[], start: Tip, end: Tip): Line[] {
  const points = simplified(route);
  if (points.length < 2) return [];
  const [last, before] = [points.at(-1)!, points.at(-2)!];
  // A thick line would blunt the point of its arrow.
  const short = end === 'arrow' ? towards(last, before, Math.min(4, distance(last, before))) : last;
  return [
    line('wire', ...points.with(-1, short)),
    ...tipAt(start, points[0]!, points[1]!),
    ...tipAt(end, last, before),
  ];
}
