// The keyboard's way to all that a pointer does, by a cursor on the field.

import type { Point } from '../../../games/workers/setup.js';
import type { Worker } from '../../../generated/workers/index.js';
import { areaAround, holds, ZOOM_STEP } from './camera.js';
import { centreOf } from './crowd.js';
import { pick, type Hand } from './hand.js';

/** In pixels: about how far the cursor goes, and how far the camera does. */
const CURSOR_STEP = 32;
const PAN_STEP = 64;

const ARROWS: ReadonlyMap<string, Point> = new Map([
  ['ArrowUp', { x: 0, y: -1 }],
  ['ArrowLeft', { x: -1, y: 0 }],
  ['ArrowDown', { x: 0, y: 1 }],
  ['ArrowRight', { x: 1, y: 0 }],
]);

/** By their places on the keyboard, whatever its layout. */
const PANS = ['KeyW', 'KeyA', 'KeyS', 'KeyD'];

export class Keys {
  readonly #hand: Hand;
  readonly #onMove: (cursor: Point) => void;
  #cursor: Point = { x: 0, y: 0 };
  /** The first corner of the box that Shift and the arrows are drawing. */
  #anchor: Point | null = null;

  /** `onMove` is called when the arrows have moved the cursor. */
  constructor(hand: Hand, onMove: (cursor: Point) => void) {
    this.#hand = hand;
    this.#onMove = onMove;
  }

  /** It is always in view. */
  get cursor(): Point {
    const { camera } = this.#hand;
    return holds(camera.view(), this.#cursor) ? this.#cursor : camera.middle;
  }

  /** False if the key means nothing here. */
  press(event: KeyboardEvent): boolean {
    const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
    const arrow = ARROWS.get(key);
    if (!(arrow && shiftKey)) this.endBox();
    if (altKey) return false;
    const act = ctrlKey || metaKey ? this.#withControl(key) : this.#plain(event, arrow);
    act?.();
    return act !== undefined;
  }

  endBox(): void {
    if (this.#anchor) this.#hand.outline(null);
    this.#anchor = null;
  }

  #withControl(key: string): (() => void) | undefined {
    if (key.toLowerCase() !== 'a') return undefined;
    return () => this.#hand.select(this.#everyone());
  }

  #plain({ key, code, shiftKey }: KeyboardEvent, arrow?: Point): (() => void) | undefined {
    const hand = this.#hand;
    const { camera } = hand;
    const pan = [...ARROWS.values()][PANS.indexOf(code)];
    if (arrow) return () => this.#move(arrow, shiftKey);
    if (pan) return () => camera.pan({ x: -pan.x * PAN_STEP, y: -pan.y * PAN_STEP });
    const zoom = (factor: number) => () => camera.zoomBy(factor, camera.pixelOf(this.cursor));
    const acts = new Map<string, () => void>([
      [' ', () => pick(hand, hand.crowd().at(this.cursor, this.#stride), shiftKey)],
      ['enter', () => hand.order(this.cursor)],
      ['escape', () => hand.select([])],
      ['n', () => this.#next(shiftKey ? -1 : 1)],
      ['+', zoom(ZOOM_STEP)],
      ['=', zoom(ZOOM_STEP)],
      ['-', zoom(1 / ZOOM_STEP)],
      ['0', () => camera.fit(hand.crowd().figures)],
    ]);
    return acts.get(key.toLowerCase());
  }

  /** In units: a half, a whole or the like, so that places are easy to hear. */
  get #stride(): number {
    return 2 ** Math.round(Math.log2(CURSOR_STEP / this.#hand.camera.zoom));
  }

  #everyone(): Worker[] {
    const workers = this.#hand.crowd().figures.map(({ worker }) => worker);
    return workers.sort((a, b) => a.number - b.number);
  }

  #move(by: Point, drawsBox: boolean): void {
    const hand = this.#hand;
    const { cursor } = this;
    const stride = this.#stride;
    const along = (from: number, steps: number): number =>
      (Math.round(from / stride) + steps) * stride;
    const next = { x: along(cursor.x, by.x), y: along(cursor.y, by.y) };
    hand.camera.reveal(next);
    // The camera goes only so far.
    this.#cursor = holds(hand.camera.view(), next) ? next : cursor;
    if (!drawsBox) return this.#onMove(this.#cursor);
    const box = areaAround([(this.#anchor ??= cursor), this.#cursor]);
    hand.outline(box);
    hand.select(hand.crowd().within(box));
  }

  #next(by: 1 | -1): void {
    const workers = this.#everyone();
    const index = workers.indexOf(this.#hand.selected().at(-1)!);
    const worker = workers.at(index < 0 && by < 0 ? -1 : (index + by) % workers.length);
    if (!worker) return;
    this.#cursor = centreOf(worker);
    this.#hand.camera.reveal(this.#cursor);
    this.#hand.select([worker]);
  }
}
