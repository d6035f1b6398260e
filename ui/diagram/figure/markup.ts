// Which SVG element stands for each shape.

import type { Shape } from './figure.js';
import { distance, towards, type Point } from './geometry.js';
import { fontOf } from './text.js';

export const SVG = 'http://www.w3.org/2000/svg';

const BEND = 6;

export interface Markup {
  readonly tag: 'g' | 'rect' | 'path' | 'text';
  readonly attributes: Readonly<Record<string, string>>;
}

function rounded(value: number): string {
  return String(Math.round(value * 10) / 10);
}

function pair({ x, y }: Point): string {
  return `${rounded(x)} ${rounded(y)}`;
}

function pathThrough(points: readonly Point[], bend: number): string {
  const steps = points.map((point, index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    if (!before) return `M${pair(point)}`;
    if (!after || bend === 0) return `L${pair(point)}`;
    const radius = Math.min(bend, distance(before, point) / 2, distance(point, after) / 2);
    const [from, to] = [towards(point, before, radius), towards(point, after, radius)];
    return `L${pair(from)}Q${pair(point)} ${pair(to)}`;
  });
  return steps.join('');
}

export function markupOf(shape: Shape): Markup {
  const style = { class: shape.style };
  switch (shape.kind) {
    case 'group':
      return { tag: 'g', attributes: style };
    case 'line': {
      const d = pathThrough(shape.points, shape.style === 'wire' ? BEND : 0);
      return { tag: 'path', attributes: { ...style, d } };
    }
    case 'polygon':
      return { tag: 'path', attributes: { ...style, d: `${pathThrough(shape.points, 0)}Z` } };
    case 'rectangle': {
      const { x, y, width, height, radius: rx } = shape;
      return { tag: 'rect', attributes: { ...style, ...lengths({ x, y, width, height, rx }) } };
    }
    case 'text': {
      const y = shape.y + shape.height / 2 + fontOf(shape.style).size * 0.35;
      const place = lengths({ x: shape.x, y, textLength: shape.width });
      return { tag: 'text', attributes: { ...style, ...place, lengthAdjust: 'spacingAndGlyphs' } };
    }
  }
}

function lengths(values: Readonly<Record<string, number>>): Record<string, string> {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, rounded(value)]));
}
