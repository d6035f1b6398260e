// Paints a frame on two canvases: the ground, when it has changed, and all that moves above it.

import type { Point } from '../../../games/workers/setup.js';
import type { Field, Worker } from '../../../generated/workers/index.js';
import type { Area } from './area.js';
import { drawGround, type Plot } from './art/ground.js';
import { drawBox, drawCount, drawCursor, drawRoute, drawTarget } from './art/marks.js';
import type { Ink } from './art/pen.js';
import { ALARM, cellOf } from './art/sheet.js';
import { Sprites, type Sprite } from './art/sprites.js';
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
  readonly #sprites: Sprites;
  /** All that the ground's picture depends on. */
  #groundShown = '';

  constructor(camera: Camera, ground: HTMLCanvasElement, above: HTMLCanvasElement) {
    this.#camera = camera;
    this.#ground = ground.getContext('2d')!;
    this.#ink = above.getContext('2d')!;
    this.#sprites = new Sprites(this.#ink);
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
    const stacks = this.#paintWorkers(scene, ratio);
    ink.globalCompositeOperation = 'destination-over';
    const targets = this.#paintRoutes(scene);
    ink.globalCompositeOperation = 'source-over';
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
    const camera = this.#camera;
    const view = camera.view(1);
    const stacks = new Places<Point & { count: number; hasSelected: boolean }>();
    // The canvas's own pixels, to a CSS pixel.
    const { a: across, d: down } = this.#ink.getTransform();
    const spriteAt = (point: Point, cell: number): Sprite => {
      const { x, y } = camera.pixelOf(point);
      return { cell, x: Math.round(x * across), y: Math.round(y * down) };
    };
    const alarms: Sprite[] = [];
    const workers: Sprite[] = [];
    // From the front, so that a stack shows the worker that a click would pick.
    for (const figure of figures.toReversed()) {
      if (!holds(view, figure)) continue;
      const { worker, task, x, y } = figure;
      const isSelected = selected.has(worker);
      if (task === 'FAILED') alarms.push(spriteAt({ x, y: y - ALARM_RISE }, ALARM));
      if (task === 'FINISHED') {
        const goal = goalOf(worker);
        const stack = stacks.at(goal, () => ({ ...goal, count: 0, hasSelected: false }));
        if (++stack.count > 1 && (stack.hasSelected || !isSelected)) continue;
        stack.hasSelected ||= isSelected;
      }
      const pose = poseOf(figure, time, isCalm);
      const cell = cellOf(
        worker.number,
        pose,
        worker.facing === 'Back',
        worker.side === 'Left',
        isSelected,
      );
      workers.push(spriteAt(figure, cell));
    }
    this.#sprites.draw(alarms.concat(workers), camera.zoom * ratio);
    return stacks.all.values();
  }
}
