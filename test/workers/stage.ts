// Drives `<rl-workers>` as a person would, in a page whose frames only the test makes.

import { expect } from 'vitest';

export const eventually = (read) => expect.poll(read, { timeout: 30_000, interval: 20 });

/** `play(ms)` gives frames for that long. The stopwatch stands, so no frame is ever too slow. */
export const HELD_FRAMES = `{
  const waiting = new Map();
  let handles = 0, time = 0;
  performance.now = () => time;
  window.requestAnimationFrame = (call) => (waiting.set(++handles, call), handles);
  window.cancelAnimationFrame = (handle) => waiting.delete(handle);
  window.framesWanted = () => waiting.size;
  const frame = (length) => {
    time += length;
    for (const [handle, call] of [...waiting]) if (waiting.delete(handle)) call(time);
  };
  window.play = (milliseconds) => {
    frame(0);
    for (let left = milliseconds; left > 0; left -= 240) frame(Math.min(left, 240));
  };
}`;

/** Three workers in a row, and a wall to the right of the third. */
const CENTRES = [
  [-2, 0],
  [0, 0],
  [2, 0],
];
const WALL = { terrain: 'Wall', x: 3, y: -1, width: 0.5, height: 2 };

export async function stageOn(page) {
  await page.evaluate(
    async ([centres, wall]) => {
      const element = (window.element = document.querySelector('rl-workers'));
      element.restart({ workers: centres.length, obstacles: [wall] });
      element.field.workers.forEach((worker, index) =>
        Object.assign(worker, { x: centres[index][0] - 0.25, y: centres[index][1] - 0.375 }),
      );
      await element.updateComplete;
      // The element learns its size from an observer that was made before this one.
      await new Promise((resolve) => new ResizeObserver(resolve).observe(element));
    },
    [CENTRES, WALL],
  );
  const pixelOf = async (x, y) =>
    Object.values(await page.evaluate((point) => element.clientPointOf(point), { x, y }));
  const workers = (read) => page.evaluate(`element.field.workers.map(${read})`);
  return {
    pixelOf,
    surface: page.getByRole('application', { name: 'Field' }),
    play: (milliseconds) => page.evaluate(`play(${milliseconds})`),
    click: async (x, y, options) => page.mouse.click(...(await pixelOf(x, y)), options),
    send: async (x, y) => page.mouse.click(...(await pixelOf(x, y)), { button: 'right' }),
    async drag(from, to, options) {
      const [start, end] = [await pixelOf(...from), await pixelOf(...to)];
      await page.mouse.move(...start);
      await page.mouse.down(options);
      await page.mouse.move(...end, { steps: 2 });
      await page.mouse.up(options);
    },
    press: (name) => page.getByRole('button', { name, exact: true }).click(),
    selected: () => page.evaluate('element.selected.map(({ number }) => number).sort()'),
    tasks: () => workers('({ task }) => task.Idle ?? task'),
    centres: () => workers('({ x, y }) => [x + 0.25, y + 0.375]'),
    news: () => page.locator('rl-workers [role=status]').textContent(),
    /** How many pixels within `reach` of one are of a colour, on the canvas of all that moves. */
    pixels: ([x, y], reach, colour) =>
      page.evaluate(
        ([x, y, reach, colour]) => {
          const canvas = element.shadowRoot.querySelectorAll('canvas')[1];
          const { left, top, width } = canvas.getBoundingClientRect();
          const area = [x - left - reach, y - top - reach, 2 * reach, 2 * reach];
          const { data } = canvas
            .getContext('2d')
            .getImageData(...area.map((length) => (length * canvas.width) / width));
          let count = 0;
          for (let at = 0; at < data.length; at += 4) {
            if (colour.every((part, index) => data[at + index] === part)) count++;
          }
          return count;
        },
        [x, y, reach, colour],
      ),
  };
}

/** A worker stops within 0.01 of its target. */
export function near(x, y) {
  return [x, y].map((value) => expect.toSatisfy((found) => Math.abs(found - value) <= 0.0101));
}
