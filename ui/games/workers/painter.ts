// Paints a frame on two canvases: the ground, when it has changed, and all that moves above it.

import type { Point } from '../../../games/workers/setup.js';
import type { Field, Worker } from '../../../generated/workers/index.js';
import type { Area } from '../../../models/workers/ground.js';
import { drawGround, type Plot } from './art/ground.js';
import { drawBox, drawCount, drawCursor, drawRoute, drawTarget } from './art/marks.js';
import type { Ink } from './art/pen.js';
import { ALARM, cellOf, Sheet } from './art/sheet.js';
import { STANDING, STRIDES, STUCK } from './art/worker.js';
import { holds, type Camera } from './camera.js';
import { goalOf, type Figure } from './crowd.js';

/** More pixels than this to a CSS pixel cost much, and show little. */
const FINEST = 2;
/** Milliseconds that each picture of a walk lasts. */
const STRIDE_TIME = 80;
/** More routes than this would hide the field. */
const MOST_ROUTES = 30;
/** In units: how far above a worker's centre its alarm is, and how far right its count. */
const ALARM_RISE = 0.62;
const COUNT_SHIFT = 0.3;

export interface Scene {
  readonly field: Field;
  readonly figures: readonly Figure[];
  readonly selected: ReadonlySet<Worker>;
  readonly box: Area | null;
  readonly cursor: Point | null;
  /** The user prefers less motion, so workers glide. */
  readonly isCalm: boolean;
}

/** Values by their places, where a run of lookups is mostly for one place. */
class Places<Value extends Point> {
  readonly all = new Map<string, Value>();
  #last: Value | undefined;

  at(place: Point, make: () => Value): Value {
    if (this.#last?.x === place.x && this.#last.y === place.y) return this.#last;
    const key = `${place.x} ${place.y}`;
    this.#last = this.all.get(key);
    if (!this.#last) this.all.set(key, (this.#last = make()));
    return this.#last;
  }
}

function poseOf({ worker, task }: Figure, time: number, isCalm: boolean): number {
  if (task === 'FAILED') return STUCK;
  if (task !== 'Moving' || isCalm) return STANDING;
  // Neighbours are out of step with one another.
  return Math.floor(time / STRIDE_TIME + worker.number * 1.7) % STRIDES;
}

export class Painter {
  readonly #camera: Camera;
  readonly #ground: Ink;
  readonly #ink: Ink;
  readonly #sheet: Sheet;
  /** All that the ground's picture depends on. */
  #groundShown = '';

  constructor(camera: Camera, ground: HTMLCanvasElement, above: HTMLCanvasElement) {
    this.#camera = camera;
    this.#ground = ground.getContext('2d')!;
    this.#ink = above.getContext('2d')!;
    this.#sheet = new Sheet(above.ownerDocument);
    // A browser that is short of memory may empty a canvas.
    ground.addEventListener('contextrestored', () => (this.#groundShown = ''));
  }

  paint(scene: Scene): void {
    const camera = this.#camera;
    const ink = this.#ink;
    if (camera.width < 1 || camera.height < 1) return;
    const ratio = Math.min(ink.canvas.ownerDocument.defaultView?.devicePixelRatio ?? 1, FINEST);
    this.#paintGround(scene.field, ratio);
    this.#clear(ink, ratio);
    ink.lineCap = ink.lineJoin = 'round';
    const targets = this.#paintRoutes(scene);
    const stacks = this.#paintWorkers(scene, ratio);
    for (const { isStuck, ...at } of targets) drawTarget(ink, camera.pixelOf(at), isStuck);
    for (const { x, y, count } of stacks) {
      if (count > 1) drawCount(ink, camera.pixelOf({ x: x + COUNT_SHIFT, y }), count);
    }
    const { box, cursor } = scene;
    if (box) {
      const from = camera.pixelOf({ x: box.left, y: box.top });
      drawBox(ink, from, camera.pixelOf({ x: box.right, y: box.bottom }));
    }
    if (cursor) drawCursor(ink, camera.pixelOf(cursor));
  }

  /** Leaves a canvas empty, as large as the view, and measured in CSS pixels. */
  #clear(ink: Ink, ratio: number): void {
    const { canvas } = ink;
    const { width, height } = this.#camera;
    const [across, down] = [Math.ceil(width * ratio), Math.ceil(height * ratio)];
    if (canvas.width !== across) canvas.width = across;
    if (canvas.height !== down) canvas.height = down;
    ink.setTransform(across / width, 0, 0, down / height, 0, 0);
    ink.clearRect(0, 0, width, height);
  }

  #paintGround({ obstacles }: Field, ratio: number): void {
    const camera = this.#camera;
    const { zoom } = camera;
    const view = camera.view(1);
    const plots = obstacles.map(({ terrain, x, y, width, height }): Plot => ({
      terrain,
      x,
      y,
      width,
      height,
    }));
    const shown = JSON.stringify([view, zoom, ratio, plots]);
    if (shown === this.#groundShown) return;
    this.#groundShown = shown;
    this.#clear(this.#ground, ratio);
    const origin = camera.pixelOf({ x: 0, y: 0 });
    this.#ground.transform(zoom, 0, 0, zoom, origin.x, origin.y);
    drawGround(this.#ground, plots, view, zoom);
  }

  /** Gives the targets of all who walk, and of the selected who are stuck. */
  #paintRoutes({ figures, selected }: Scene): Iterable<Point & { isStuck: boolean }> {
    const camera = this.#camera;
    const targets = new Places<Point & { isStuck: boolean }>();
    const hasRoutes = selected.size <= MOST_ROUTES;
    for (const figure of figures) {
      const { worker, task } = figure;
      const isStuck = task === 'FAILED' && selected.has(worker);
      if (task !== 'Moving' && !isStuck) continue;
      const goal = goalOf(worker);
      targets.at(goal, () => ({ ...goal, isStuck })).isStuck &&= isStuck;
      if (hasRoutes && selected.has(worker)) {
        drawRoute(this.#ink, camera.pixelOf(figure), camera.pixelOf(goal), isStuck);
      }
    }
    return targets.all.values();
  }

  /** Gives the spots where workers have arrived. Of each spot's workers, few need drawing. */
  #paintWorkers(scene: Scene, ratio: number): Iterable<Point & { count: number }> {
    const { figures, selected, isCalm } = scene;
    const { time } = scene.field;
    const [camera, sheet, ink] = [this.#camera, this.#sheet, this.#ink];
    const view = camera.view(1);
    const stacks = new Places<Point & { count: number; hasSelected: boolean }>();
    const shown: Figure[] = [];
    const cells: number[] = [];
    sheet.resize(camera.zoom * ratio);
    sheet.prepare(ALARM);
    // From the front, so that a stack shows the worker that a click would pick.
    for (const figure of figures.toReversed()) {
      if (!holds(view, figure)) continue;
      const { worker } = figure;
      const isSelected = selected.has(worker);
      if (figure.task === 'FINISHED') {
        const goal = goalOf(worker);
        const stack = stacks.at(goal, () => ({ ...goal, count: 0, hasSelected: false }));
        if (++stack.count > 1 && (stack.hasSelected || !isSelected)) continue;
        stack.hasSelected ||= isSelected;
      }
      const pose = poseOf(figure, time, isCalm);
      const [isBack, isLeft] = [worker.facing === 'Back', worker.side === 'Left'];
      const cell = cellOf(worker.number, pose, isBack, isLeft, isSelected);
      sheet.prepare(cell);
      shown.push(figure);
      cells.push(cell);
    }

    // The canvas's own pixels, for a unit and for the origin.
    const { a: across, d: down } = ink.getTransform();
    const [unitX, unitY] = [camera.zoom * across, camera.zoom * down];
    const origin = camera.pixelOf({ x: 0, y: 0 });
    const [left, top] = [origin.x * across, origin.y * down];
    ink.save();
    ink.resetTransform();
    ink.imageSmoothingEnabled = false;
    for (let index = shown.length - 1; index >= 0; index--) {
      const { x, y } = shown[index]!;
      sheet.copy(cells[index]!, ink, left + x * unitX, top + y * unitY);
    }
    for (const { x, y, task } of shown) {
      if (task === 'FAILED')
        sheet.copy(ALARM, ink, left + x * unitX, top + (y - ALARM_RISE) * unitY);
    }
    ink.restore();
    return stacks.all.values();
  }
}
