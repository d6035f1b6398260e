// Turns drags, pinches, the wheel and keys into moves of a viewport.

import { distance, type Point } from '../figure/geometry.js';
import type { Viewport } from './viewport.js';

export const ZOOM_STEP = 1.3;
const PAN_STEP = 60;
/** A press that strays less than this is a click. */
const SLACK = 4;

const PANS: ReadonlyMap<string, Point> = new Map([
  ['ArrowLeft', { x: PAN_STEP, y: 0 }],
  ['ArrowRight', { x: -PAN_STEP, y: 0 }],
  ['ArrowUp', { x: 0, y: PAN_STEP }],
  ['ArrowDown', { x: 0, y: -PAN_STEP }],
]);

function placeOf({ clientX, clientY, currentTarget }: MouseEvent): Point {
  const { left, top } = (currentTarget as Element).getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

export class Gestures {
  /** The last press moved the view, so its click picks nothing. */
  hasDragged = false;
  readonly #viewport: Viewport;
  readonly #pointers = new Map<number, Point>();

  constructor(viewport: Viewport) {
    this.#viewport = viewport;
  }

  readonly press = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    if (event.isPrimary) this.#pointers.clear();
    this.hasDragged = this.#pointers.size > 0;
    this.#pointers.set(event.pointerId, placeOf(event));
  };

  readonly move = (event: PointerEvent): void => {
    if (event.buttons === 0) return this.release(event);
    const [before, now] = [this.#pointers.get(event.pointerId), placeOf(event)];
    if (!before || (!this.hasDragged && distance(before, now) < SLACK)) return;
    this.hasDragged = true;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, now);
    const other = [...this.#pointers.values()].find((place) => place !== now);
    const share = other ? 0.5 : 1;
    this.#viewport.pan({ x: (now.x - before.x) * share, y: (now.y - before.y) * share });
    if (!other) return;
    const middle = { x: (now.x + other.x) / 2, y: (now.y + other.y) / 2 };
    this.#viewport.zoom(distance(now, other) / (distance(before, other) || 1), middle);
  };

  readonly release = (event: PointerEvent): void => {
    this.#pointers.delete(event.pointerId);
  };

  /** Someone who scrolls down a page is not caught by a diagram on the way. */
  readonly wheel = (event: WheelEvent): void => {
    const frame = event.currentTarget as Element;
    const page = frame.ownerDocument.documentElement;
    const isPassing = page.scrollHeight > page.clientHeight && !frame.matches(':focus-within');
    // A pinch on a touchpad arrives as the wheel with Ctrl.
    if (isPassing && !event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : 20);
    const turn = Math.max(-0.3, Math.min(0.3, pixels * (event.ctrlKey ? 0.01 : 0.002)));
    this.#viewport.zoom(Math.exp(-turn), placeOf(event));
  };

  /** False if the key means nothing here. */
  key({ key }: KeyboardEvent): boolean {
    const pan = PANS.get(key);
    if (pan) this.#viewport.pan(pan);
    else if (key === '+' || key === '=') this.#viewport.zoom(ZOOM_STEP);
    else if (key === '-') this.#viewport.zoom(1 / ZOOM_STEP);
    else if (key === '0') this.#viewport.fit();
    else return false;
    return true;
  }
}
