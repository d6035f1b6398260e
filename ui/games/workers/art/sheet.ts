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

/** The size of each cell in pixels, and where in it a worker's centre is. */
interface Layout {
  readonly width: number;
  readonly height: number;
  readonly left: number;
  readonly top: number;
}

export class Sheet {
  readonly #ink: Ink;
  readonly #drawn = new Set<number>();
  readonly #pixels = new Map<number, Int32Array>();
  /** Pixels to a hundredth of a unit. */
  #scale = 0;
  #layout: Layout = { width: 0, height: 0, left: 0, top: 0 };

  constructor(owner: Document, settings: CanvasRenderingContext2DSettings) {
    this.#ink = owner.createElement('canvas').getContext('2d', settings)!;
    // A browser that is short of memory may empty a canvas.
    this.#ink.canvas.addEventListener('contextrestored', () => this.#drawn.clear());
  }

  /** Sizes go up in steps too small to notice, so that a smooth zoom redraws it only now and then. */
  resize(pixelsToAUnit: number): Layout {
    const scale = 2 ** (Math.round(Math.log2(pixelsToAUnit) * 8) / 8) / 100;
    if (scale === this.#scale) return this.#layout;
    const width = Math.ceil(BOUNDS.width * scale) + 1;
    const height = Math.ceil(BOUNDS.height * scale) + 1;
    const [left, top] = [Math.ceil(-BOUNDS.left * scale), Math.ceil(-BOUNDS.top * scale)];
    this.#scale = scale;
    this.#ink.canvas.width = COLUMNS * width;
    this.#ink.canvas.height = Math.ceil((ALARM + 1) / COLUMNS) * height;
    this.#drawn.clear();
    this.#pixels.clear();
    return (this.#layout = { width, height, left, top });
  }

  /** Draws a cell, unless it has been. Prepare all of a frame's cells before copying any. */
  prepare(cell: number): void {
    if (this.#drawn.has(cell)) return;
    this.#drawn.add(cell);
    const [x, y] = this.#cornerOf(cell);
    const { left, top } = this.#layout;
    this.#ink.setTransform(this.#scale, 0, 0, this.#scale, x + left, y + top);
    if (cell === ALARM) drawAlarm(this.#ink);
    else drawWorker(this.#ink, lookOf(cell));
  }

  /** Copies a cell, with its centre on a pixel. */
  copy(cell: number, onto: Ink, x: number, y: number): void {
    const { width, height, left, top } = this.#layout;
    const [fromX, fromY] = this.#cornerOf(cell);
    onto.drawImage(this.#ink.canvas, fromX, fromY, width, height, x - left, y - top, width, height);
  }

  /** Row by row, a number for each. */
  pixelsOf(cell: number): Int32Array {
    let pixels = this.#pixels.get(cell);
    if (!pixels) {
      this.prepare(cell);
      const { width, height } = this.#layout;
      const { data } = this.#ink.getImageData(...this.#cornerOf(cell), width, height);
      this.#pixels.set(cell, (pixels = new Int32Array(data.buffer)));
    }
    return pixels;
  }

  #cornerOf(cell: number): [x: number, y: number] {
    const { width, height } = this.#layout;
    return [(cell % COLUMNS) * width, Math.floor(cell / COLUMNS) * height];
  }
}
