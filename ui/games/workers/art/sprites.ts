// Puts a frame's sprites on a canvas. Each `drawImage` has a cost of its own, however small the
// picture, so thousands of small ones are put together here, pixel by pixel, and handed over once.

import type { Ink } from './pen.js';
import { Sheet } from './sheet.js';

/** About how many pixels can be put together in the time of one `drawImage`. */
const CALL_COST = 2000;

/** A cell of the sheet, and the canvas's pixel that its centre is on. */
export interface Sprite {
  readonly cell: number;
  readonly x: number;
  readonly y: number;
}

/** One pixel over another, each with its alpha in the top byte and not premultiplied. */
function over(front: number, behind: number): number {
  const own = front >>> 24;
  const added = (((behind >>> 24) * (255 - own)) / 255) | 0;
  const share = ((added << 8) / (own + added)) | 0;
  const outer = Math.imul(front & 0xff00ff, 256 - share) + Math.imul(behind & 0xff00ff, share);
  const middle = (front & 0xff00) * (256 - share) + (behind & 0xff00) * share;
  return ((own + added) << 24) | ((outer >>> 8) & 0xff00ff) | ((middle >>> 8) & 0xff00);
}

export class Sprites {
  readonly #ink: Ink;
  readonly #copied: Sheet;
  /** A canvas that is read from stays out of the graphics card, so it is not the same one. */
  readonly #read: Sheet;
  #image: ImageData | null = null;

  constructor(ink: Ink) {
    this.#ink = ink;
    this.#copied = new Sheet(ink.canvas.ownerDocument, { willReadFrequently: false });
    this.#read = new Sheet(ink.canvas.ownerDocument, { willReadFrequently: true });
  }

  /** The canvas must be empty. The first sprite is in front. */
  draw(sprites: readonly Sprite[], pixelsToAUnit: number): void {
    const { canvas } = this.#ink;
    const { width, height } = this.#copied.resize(pixelsToAUnit);
    const saving = sprites.length * (CALL_COST - width * height);
    if (saving > canvas.width * canvas.height) this.#compose(sprites, pixelsToAUnit);
    else this.#copy(sprites);
  }

  #copy(sprites: readonly Sprite[]): void {
    const [ink, sheet] = [this.#ink, this.#copied];
    for (const { cell } of sprites) sheet.prepare(cell);
    ink.save();
    ink.resetTransform();
    ink.imageSmoothingEnabled = false;
    for (const { cell, x, y } of sprites.toReversed()) sheet.copy(cell, ink, x, y);
    ink.restore();
  }

  #compose(sprites: readonly Sprite[], pixelsToAUnit: number): void {
    const { width: across, height: down } = this.#ink.canvas;
    if (this.#image?.width !== across || this.#image.height !== down) {
      this.#image = this.#ink.createImageData(across, down);
    }
    const frame = new Int32Array(this.#image.data.buffer).fill(0);
    const { width, height, left, top } = this.#read.resize(pixelsToAUnit);
    for (const sprite of sprites) {
      const pixels = this.#read.pixelsOf(sprite.cell);
      const x = sprite.x - left;
      const y = sprite.y - top;
      const firstColumn = Math.max(0, -x);
      const columns = Math.min(width, across - x);
      for (let row = Math.max(0, -y); row < height && y + row < down; row++) {
        const start = (y + row) * across + x;
        for (let column = firstColumn; column < columns; column++) {
          const behind = pixels[row * width + column]!;
          if (behind >>> 24 === 0) continue;
          const front = frame[start + column]!;
          if (front === 0) frame[start + column] = behind;
          else if (front >>> 24 < 255) frame[start + column] = over(front, behind);
        }
      }
    }
    this.#ink.putImageData(this.#image, 0, 0);
  }
}
