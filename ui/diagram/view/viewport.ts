// Which part of a figure is shown, and how large.

import type { Box, Point, Size } from '../figure/geometry.js';

const LARGEST = 4;
const SMALLEST = 0.2;
/** A small figure is not blown up to fill its box. */
const LARGEST_FIT = 1.15;
/** How much of the figure always stays in sight. */
const HOLD = 48;

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

export class Viewport {
  #frame: Size = { width: 0, height: 0 };
  #figure: Size = { width: 0, height: 0 };
  /** Null while it shows all of the figure, whatever the sizes of both. */
  #chosen: (Point & { readonly scale: number }) | null = null;
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  get isFitted(): boolean {
    return this.#chosen === null;
  }

  /** A point of the figure is drawn at `point * scale + (x, y)`. */
  get view(): Point & { readonly scale: number } {
    const [frame, figure] = [this.#frame, this.#figure];
    const scale = this.#chosen?.scale ?? this.#fittingScale;
    const [width, height] = [figure.width * scale, figure.height * scale];
    if (!this.#chosen)
      return { scale, x: (frame.width - width) / 2, y: (frame.height - height) / 2 };
    return {
      scale,
      x: clamp(this.#chosen.x, HOLD - width, frame.width - HOLD),
      y: clamp(this.#chosen.y, HOLD - height, frame.height - HOLD),
    };
  }

  get #fittingScale(): number {
    const [frame, figure] = [this.#frame, this.#figure];
    return Math.min(LARGEST_FIT, frame.width / figure.width, frame.height / figure.height) || 1;
  }

  resize(frame: Size): void {
    this.#frame = frame;
    this.#onChange();
  }

  show(figure: Size): void {
    this.#figure = figure;
    this.#onChange();
  }

  fit(): void {
    this.#chosen = null;
    this.#onChange();
  }

  pan(by: Point): void {
    const { x, y, scale } = this.view;
    this.#chosen = { x: x + by.x, y: y + by.y, scale };
    this.#onChange();
  }

  /** What is at the point `about` of the frame stays there. */
  zoom(
    factor: number,
    about: Point = { x: this.#frame.width / 2, y: this.#frame.height / 2 },
  ): void {
    const { x, y, scale: before } = this.view;
    const scale = clamp(before * factor, Math.min(SMALLEST, this.#fittingScale), LARGEST);
    const change = scale / before;
    this.#chosen = {
      scale,
      x: about.x - (about.x - x) * change,
      y: about.y - (about.y - y) * change,
    };
    this.#onChange();
  }

  /** Pans no further than it must to show a box of the figure. */
  reveal(box: Box): void {
    if (this.isFitted) return;
    const { x, y, scale } = this.view;
    const shift = (start: number, length: number, room: number): number =>
      Math.max(HOLD / 2 - start, Math.min(0, room - HOLD / 2 - start - length));
    this.pan({
      x: shift(x + box.x * scale, box.width * scale, this.#frame.width),
      y: shift(y + box.y * scale, box.height * scale, this.#frame.height),
    });
  }
}
