// Which part of the field is in view. A `Point` is in the field's units, and a `Pixel` in CSS
// pixels from the view's top left corner.

import type { Point } from '../../../games/workers/setup.js';
import type { Area } from './area.js';

export type Pixel = Point;

/** Pixels to a unit. */
const ZOOM = { least: 10, usual: 64, most: 160 };
/** A narrow view starts far enough out to show this many units. */
const FIRST_WIDTH = 9;
/** How far from the origin its middle can go. */
const RANGE = 40;
export const ZOOM_STEP = 1.3;

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

export function areaAround(points: readonly Point[], margin = 0): Area {
  const xs = points.map(({ x }) => x);
  const ys = points.map(({ y }) => y);
  return {
    left: Math.min(...xs) - margin,
    top: Math.min(...ys) - margin,
    right: Math.max(...xs) + margin,
    bottom: Math.max(...ys) + margin,
  };
}

export function holds({ left, top, right, bottom }: Area, { x, y }: Point): boolean {
  return x >= left && x <= right && y >= top && y <= bottom;
}

export class Camera {
  width = 0;
  height = 0;
  #middle: Point = { x: 0, y: 0 };
  /** Null until the user has zoomed. */
  #zoom: number | null = null;
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  get middle(): Point {
    return this.#middle;
  }

  get zoom(): number {
    return this.#zoom ?? clamp(this.width / FIRST_WIDTH, ZOOM.least, ZOOM.usual);
  }

  /** What is in view, with a margin in units. */
  view(margin = 0): Area {
    const corners = [this.pointAt({ x: 0, y: 0 }), this.pointAt({ x: this.width, y: this.height })];
    return areaAround(corners, margin);
  }

  pointAt({ x, y }: Pixel): Point {
    const { middle, zoom, width, height } = this;
    return { x: middle.x + (x - width / 2) / zoom, y: middle.y + (y - height / 2) / zoom };
  }

  pixelOf({ x, y }: Point): Pixel {
    const { middle, zoom, width, height } = this;
    return { x: (x - middle.x) * zoom + width / 2, y: (y - middle.y) * zoom + height / 2 };
  }

  resize(width: number, height: number): void {
    this.width = width;
    this.height = height;
    this.#onChange();
  }

  reset(): void {
    this.#zoom = null;
    this.#lookAt({ x: 0, y: 0 });
  }

  /** Drags the field along. */
  pan({ x, y }: Pixel): void {
    const { middle, zoom } = this;
    this.#lookAt({ x: middle.x - x / zoom, y: middle.y - y / zoom });
  }

  /** What is at the pixel `about` stays there. */
  zoomBy(factor: number, about: Pixel = { x: this.width / 2, y: this.height / 2 }): void {
    const point = this.pointAt(about);
    this.#zoom = clamp(this.zoom * factor, ZOOM.least, ZOOM.most);
    const { x, y } = this.pixelOf(point);
    this.pan({ x: about.x - x, y: about.y - y });
  }

  /** Shows all of the points, from no nearer than usual. */
  fit(points: readonly Point[]): void {
    if (points.length === 0) return this.reset();
    const { left, top, right, bottom } = areaAround(points, 1);
    const fitting = Math.min(this.width / (right - left), this.height / (bottom - top));
    this.#zoom = clamp(fitting, ZOOM.least, ZOOM.usual);
    this.#lookAt({ x: (left + right) / 2, y: (top + bottom) / 2 });
  }

  /** Pans no further than it must to show a point well. */
  reveal(point: Point): void {
    const { x, y } = this.pixelOf(point);
    const margin = Math.min(this.width, this.height) / 8;
    this.pan({
      x: clamp(x, margin, this.width - margin) - x,
      y: clamp(y, margin, this.height - margin) - y,
    });
  }

  #lookAt({ x, y }: Point): void {
    this.#middle = { x: clamp(x, -RANGE, RANGE), y: clamp(y, -RANGE, RANGE) };
    this.#onChange();
  }
}
