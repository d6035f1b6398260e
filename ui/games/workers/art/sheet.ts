// The sprite sheet: every look of a worker, drawn once at the size at which it is shown, so that a
// frame only copies pixels.

import type { Ink } from './pen.js';
import { BOUNDS, drawAlarm, drawWorker, OUTFITS, POSES, type Look } from './worker.js';

const COLUMNS = 16;

/** The cell after all the workers'. */
export const ALARM = OUTFITS.length * POSES * 8;

export function cellOf(
  number: number,
  pose: number,
  isBack: boolean,
  isLeft: boolean,
  isSelected: boolean,
): number {
  const figure = (number % OUTFITS.length) * POSES + pose;
  return figure * 8 + (isBack ? 4 : 0) + (isLeft ? 2 : 0) + (isSelected ? 1 : 0);
}

function lookOf(cell: number): Look {
  const figure = Math.floor(cell / 8);
  return {
    outfit: OUTFITS[Math.floor(figure / POSES)]!,
    pose: figure % POSES,
    isBack: (cell & 4) !== 0,
    isLeft: (cell & 2) !== 0,
    isSelected: (cell & 1) !== 0,
  };
}

export class Sheet {
  readonly #ink: Ink;
  readonly #drawn = new Set<number>();
  /** Pixels to a hundredth of a unit. */
  #scale = 0;
  #width = 0;
  #height = 0;
  /** Where a worker's centre is in its cell. */
  #left = 0;
  #top = 0;

  constructor(owner: Document) {
    this.#ink = owner.createElement('canvas').getContext('2d')!;
  }

  /** Sizes go up in steps too small to notice, so that a smooth zoom redraws it only now and then. */
  resize(pixelsToAUnit: number): void {
    const scale = 2 ** (Math.round(Math.log2(pixelsToAUnit) * 8) / 8) / 100;
    if (scale === this.#scale) return;
    this.#scale = scale;
    this.#left = Math.ceil(-BOUNDS.left * scale);
    this.#top = Math.ceil(-BOUNDS.top * scale);
    this.#width = Math.ceil(BOUNDS.width * scale) + 1;
    this.#height = Math.ceil(BOUNDS.height * scale) + 1;
    this.#ink.canvas.width = COLUMNS * this.#width;
    this.#ink.canvas.height = Math.ceil((ALARM + 1) / COLUMNS) * this.#height;
    this.#drawn.clear();
  }

  /** Draws a cell, unless it has been. Prepare all of a frame's cells before copying any. */
  prepare(cell: number): void {
    if (this.#drawn.has(cell)) return;
    this.#drawn.add(cell);
    const ink = this.#ink;
    const x = (cell % COLUMNS) * this.#width + this.#left;
    const y = Math.floor(cell / COLUMNS) * this.#height + this.#top;
    ink.setTransform(this.#scale, 0, 0, this.#scale, x, y);
    if (cell === ALARM) drawAlarm(ink);
    else drawWorker(ink, lookOf(cell));
  }

  /** Copies a cell with its centre on the nearest whole pixel, which needs no resampling. */
  copy(cell: number, onto: Ink, x: number, y: number): void {
    const [width, height] = [this.#width, this.#height];
    const [fromX, fromY] = [(cell % COLUMNS) * width, Math.floor(cell / COLUMNS) * height];
    const [toX, toY] = [Math.round(x) - this.#left, Math.round(y) - this.#top];
    onto.drawImage(this.#ink.canvas, fromX, fromY, width, height, toX, toY, width, height);
  }
}
