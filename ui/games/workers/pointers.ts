// Turns clicks, drags, taps, pinches and the wheel into selections, orders and camera moves.

import type { Point } from '../../../games/workers/setup.js';
import { areaAround, type Pixel } from './camera.js';
import { pick, type Hand } from './hand.js';

export type Drag = 'box' | 'pan';

/** In pixels: how far a press may stray and still be a click, and how far it may miss a worker. */
const MOUSE = { slack: 4, reach: 6 };
const FINGER = { slack: 10, reach: 22 };

const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;

interface Press {
  readonly drag: Drag;
  /** In the field, so that a box keeps its corner while the camera moves. */
  readonly from: Point;
  at: Pixel;
  /** Its release is then no click. */
  hasDragged: boolean;
}

function distance(a: Pixel, b: Pixel): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** A pen has no other buttons to speak of, so it counts as a finger. */
function isFinger({ pointerType }: PointerEvent): boolean {
  return pointerType === 'touch' || pointerType === 'pen';
}

export class Pointers {
  /** What the user has chosen a drag to do. Until then a mouse draws a box, and a finger pans. */
  drag: Drag | null = null;
  readonly #hand: Hand;
  readonly #presses = new Map<number, Press>();

  constructor(hand: Hand) {
    this.#hand = hand;
  }

  readonly press = (event: PointerEvent): void => {
    const at = this.#pixelOf(event);
    const from = this.#hand.camera.pointAt(at);
    if (event.isPrimary) this.abandon();
    if (event.button === RIGHT_BUTTON) return this.#hand.order(from);
    if (event.button > RIGHT_BUTTON) return;
    const isMiddle = event.button === MIDDLE_BUTTON;
    const usual = this.drag ?? (isFinger(event) ? 'pan' : 'box');
    const drag = isMiddle || event.altKey ? 'pan' : usual;
    this.#presses.set(event.pointerId, { drag, from, at, hasDragged: isMiddle });
    if (event.isTrusted) (event.currentTarget as Element).setPointerCapture(event.pointerId);
    if (this.#presses.size === 1) return;
    // A second finger makes a pinch of both.
    this.#hand.outline(null);
    for (const [id, press] of this.#presses) {
      this.#presses.set(id, { ...press, drag: 'pan', hasDragged: true });
    }
  };

  readonly move = (event: PointerEvent): void => {
    const press = this.#presses.get(event.pointerId);
    if (!press) return;
    const { camera } = this.#hand;
    const [before, now] = [press.at, this.#pixelOf(event)];
    const { slack } = isFinger(event) ? FINGER : MOUSE;
    if (!press.hasDragged && distance(before, now) < slack) return;
    press.hasDragged = true;
    press.at = now;
    if (press.drag === 'box') {
      return this.#hand.outline(areaAround([press.from, camera.pointAt(now)]));
    }
    const other = [...this.#presses.values()].find((one) => one !== press)?.at;
    // Of two fingers, each moves the point between them by half as much.
    const share = other ? 0.5 : 1;
    camera.pan({ x: (now.x - before.x) * share, y: (now.y - before.y) * share });
    if (!other) return;
    const between = { x: (now.x + other.x) / 2, y: (now.y + other.y) / 2 };
    camera.zoomBy(distance(now, other) / (distance(before, other) || 1), between);
  };

  readonly release = (event: PointerEvent): void => {
    const press = this.#presses.get(event.pointerId);
    if (!press) return;
    this.#presses.delete(event.pointerId);
    const hand = this.#hand;
    const point = hand.camera.pointAt(this.#pixelOf(event));
    if (!press.hasDragged) return this.#click(event, point);
    if (press.drag === 'pan') return;
    hand.outline(null);
    const kept = event.shiftKey ? hand.selected() : [];
    hand.select([...kept, ...hand.crowd().within(areaAround([press.from, point]))]);
  };

  /** Forgets the presses under way. */
  readonly abandon = (): void => {
    this.#presses.clear();
    this.#hand.outline(null);
  };

  /** On a Mac, a click with Control is a right-click, and only this event says so. */
  readonly menu = (event: MouseEvent): void => {
    event.preventDefault();
    if (!event.ctrlKey || this.#presses.size === 0) return;
    this.abandon();
    this.#hand.order(this.#hand.camera.pointAt(this.#pixelOf(event)));
  };

  /** Someone who scrolls down a page is not caught by the field on the way. */
  readonly wheel = (event: WheelEvent): void => {
    const surface = event.currentTarget as Element;
    const { scrollHeight, clientHeight } = surface.ownerDocument.documentElement;
    // A pinch on a touchpad arrives as the wheel with Ctrl.
    if (scrollHeight > clientHeight && !surface.matches(':focus') && !event.ctrlKey) return;
    event.preventDefault();
    const pixels = event.deltaMode === event.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * 20;
    const turn = Math.tanh(pixels / (event.ctrlKey ? 30 : 150)) * 0.3;
    this.#hand.camera.zoomBy(Math.exp(-turn), this.#pixelOf(event));
  };

  #click(event: PointerEvent, point: Point): void {
    const hand = this.#hand;
    const { reach } = isFinger(event) ? FINGER : MOUSE;
    const worker = hand.crowd().at(point, reach / hand.camera.zoom);
    if (!isFinger(event)) return pick(hand, worker, event.shiftKey);
    if (worker) pick(hand, worker, this.drag === 'box' || event.shiftKey);
    else hand.order(point);
  }

  /** The page may have scaled the element. */
  #pixelOf({ clientX, clientY, currentTarget }: MouseEvent): Pixel {
    const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
    const { camera } = this.#hand;
    return {
      x: ((clientX - left) * camera.width) / width,
      y: ((clientY - top) * camera.height) / height,
    };
  }
}
