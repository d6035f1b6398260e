// Which part of a figure is shown, and how large.

import type { Box, Point, Size } from '../figure/geometry.js';
import { aimAt } from './aim.js';

const LARGEST = 4;
const SMALLEST = 0.2;
/** A small figure is not blown up to fill its box. */
const LARGEST_FIT = 1.15;
/** Below this, text is too small to read. */
const LEAST_LEGIBLE = 0.6;
const FOLLOWING = 0.8;
/** How much of the figure always stays in sight. */
const HOLD = 48;

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

export class Viewport {
  #frame: Size = { width: 0, height: 0 };
  #figure: Size = { width: 0, height: 0 };
  /** Where the user has put it. Null leaves that to the sizes of the figure and the frame. */
  #chosen: (Point & { readonly scale: number }) | null = null;
  /** All of the figure was asked for, however small that makes it. */
  #wantsAll = false;
  /** The boxes to keep in sight when not all can be read, and one that the user picked since. */
  #leads: readonly Box[] = [];
  #picked: Box | null = null;
  /** Where following them has put it. */
  #aim: Point | null = null;
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** It fits or follows, since the user has not moved it. */
  get isAutomatic(): boolean {
    return this.#chosen === null;
  }

  get canFollow(): boolean {
    return this.#leads.length > 0 && this.#fittingScale < LEAST_LEGIBLE;
  }

  get isFollowing(): boolean {
    return this.#aim !== null;
  }

  /** A point of the figure is drawn at `point * scale + (x, y)`. */
  get view(): Point & { readonly scale: number } {
    if (this.#aim) return { ...this.#aim, scale: FOLLOWING };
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
    this.#update();
  }

  show(figure: Size): void {
    this.#figure = figure;
    this.#update();
  }

  fit(): void {
    this.#chosen = null;
    this.#wantsAll = true;
    this.#update();
  }

  /** As at first: all of the figure if that can be read, and else the part with its leads. */
  reset(): void {
    this.#chosen = this.#picked = null;
    this.#wantsAll = false;
    this.#update();
  }

  /** The most important come first. */
  lead(boxes: readonly Box[]): void {
    const old = this.#leads;
    if (boxes.length === old.length && boxes.every((box, index) => box === old[index])) return;
    this.#leads = boxes;
    this.#picked = null;
    this.#update();
  }

  /** Until the leads change, this box comes before them. */
  pick(box: Box | null): void {
    this.#picked = box;
    this.#update();
  }

  pan(by: Point): void {
    const { x, y, scale } = this.view;
    this.#chosen = { x: x + by.x, y: y + by.y, scale };
    this.#update();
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
    this.#update();
  }

  /** Pans no further than it must to show a box of the figure. */
  reveal(box: Box): void {
    if (!this.#chosen) return this.pick(box);
    const { x, y, scale } = this.view;
    const shift = (start: number, length: number, room: number): number =>
      Math.max(HOLD / 2 - start, Math.min(0, room - HOLD / 2 - start - length));
    this.pan({
      x: shift(x + box.x * scale, box.width * scale, this.#frame.width),
      y: shift(y + box.y * scale, box.height * scale, this.#frame.height),
    });
  }

  #update(): void {
    const boxes = this.#picked ? [this.#picked, ...this.#leads] : this.#leads;
    const follows = this.canFollow && !this.#chosen && !this.#wantsAll;
    this.#aim = follows ? aimAt(boxes, this.#figure, this.#frame, FOLLOWING, this.#aim) : null;
    this.#onChange();
  }
}
