// `<rl-workers>` in a browser, by mouse, touch and keyboard.

import { afterAll, beforeAll, expect, test } from 'vitest';
import { describeInBrowser } from '../support/browser.js';
import { servePage, violationsIn } from '../support/page.js';
import { eventually, HELD_FRAMES, near, stageOn } from './stage.js';

const CYAN = [0x38, 0xd6, 0xf5];
const RED = [0xd9, 0x2d, 0x20];

describeInBrowser('<rl-workers>', (open) => {
  let site;
  beforeAll(async () => {
    const script = `import './ui/games/workers/index.js';
      import { Sprites } from './ui/games/workers/art/sprites.js';
      window.Sprites = Sprites;`;
    const css = 'rl-workers { height: 32rem; }';
    site = await servePage({ script, css, body: '<rl-workers seed="1"></rl-workers>' });
  });
  afterAll(() => site?.close());

  async function visit(options) {
    const page = await open(
      site.url,
      { viewport: { width: 700, height: 660 }, ...options },
      HELD_FRAMES,
    );
    return { page, ...(await stageOn(page)) };
  }

  test('a mouse selects, sends, retargets, and leaves the unselected where they are', async () => {
    const { page, click, drag, send, play, selected, tasks, centres, ...stage } = await visit();
    await page.evaluate(() => {
      window.told = [];
      for (const type of ['select', 'order']) {
        addEventListener(`rl-workers-${type}`, ({ detail }) =>
          told.push(type + detail.workers.length),
        );
      }
    });
    await send(1, 1);
    expect(await page.locator('[part=message]').innerText()).toBe('Select a worker first.');
    await click(0.1, -0.2);
    expect(await selected()).toEqual([2]);
    await page.keyboard.down('Shift');
    await click(2, 0);
    expect(await selected()).toEqual([2, 3]);
    await click(0, 0);
    expect(await selected()).toEqual([3]);
    await drag([-3, -1], [-1, 1]);
    expect(await selected()).toEqual([1, 3]);
    await page.keyboard.up('Shift');
    await click(1, 1);
    expect(await selected()).toEqual([]);
    await drag([1, 1], [-3, -1]);
    expect(await selected()).toEqual([1, 2]);

    await send(0, -2);
    await play(800);
    expect(await tasks()).toEqual(['Moving', 'Moving', 'Ready']);
    expect((await centres())[1]).toEqual(near(0, -0.8));
    const cyanAt = async (x, y) => stage.pixels(await stage.pixelOf(x, y), 20, CYAN);
    expect([await cyanAt(0, -0.8), await cyanAt(0, -2)]).not.toContain(0);
    expect(await cyanAt(2, 0)).toBe(0);

    await send(-1, 1);
    await play(3000);
    expect(await tasks()).toEqual(['FINISHED', 'FINISHED', 'Ready']);
    expect(await centres()).toEqual([near(-1, 1), near(-1, 1), [2, 0]]);
    expect(await cyanAt(0, -2)).toBe(0);
    expect(await page.evaluate('told.join(" ")')).toBe(
      'select1 select2 select1 select2 select0 select2 order2 order2',
    );
  });

  test('a worker gets stuck at a wall, which is seen and heard, and the loop rests', async () => {
    const { page, click, send, play, tasks, centres, news, pixels, pixelOf } = await visit();
    await click(2, 0);
    await send(4.5, 0);
    await play(1200);
    expect((await tasks())[2]).toBe('Moving');
    expect(await pixels(await pixelOf(2.8, -0.6), 10, RED)).toBe(0);
    await play(600);
    expect(await tasks()).toEqual(['Ready', 'Ready', 'FAILED']);
    expect((await centres())[2][0]).toSatisfy((x) => x > 2.78 && x < 2.801);
    expect(await pixels(await pixelOf(2.8, -0.6), 10, RED)).toBeGreaterThan(50);
    expect(await news()).toBe('Nobody is walking: 0 arrived, 1 stuck.');
    expect(await page.evaluate('framesWanted()')).toBe(0);
    expect(await violationsIn(page)).toEqual([]);

    await send(0, 2);
    const away = await page.evaluate(() => {
      const { parentNode, field } = element;
      const before = field.time;
      element.remove();
      play(1000);
      const seen = [framesWanted(), field.time - before];
      parentNode.append(element);
      play(160);
      return [...seen, field.time - before];
    });
    expect(away).toEqual([0, 0, 160]);
  });

  test('a centre is drawn on the cursor’s pixel at any zoom and pixel ratio', async () => {
    const { page, click, drag, play, press, pixels, pixelOf, centres } = await visit({
      deviceScaleFactor: 1.5,
    });
    await click(0, 0);
    const before = await pixelOf(0, 0);
    await drag([1, 1], [1.5, 0.5], { button: 'middle' });
    expect(await pixelOf(0, 0)).toEqual([before[0] + 32, before[1] - 32]);
    const zooms = [];
    for (const [button, cursor] of [
      ['Zoom in', [301, 333]],
      ['Zoom out', [377, 290]],
    ]) {
      for (let count = zooms.length ? 5 : 3; count > 0; count--) await press(button);
      const zoom = (await pixelOf(1, 0))[0] - (await pixelOf(0, 0))[0];
      zooms.push(Math.round(zoom));
      await page.mouse.click(...cursor, { button: 'right' });
      await play(6000);
      const [x, y] = await pixelOf(...(await centres())[1]);
      expect(Math.hypot(x - cursor[0], y - cursor[1])).toBeLessThan(0.0101 * zoom);
      // Its helmet is above the cursor and its ring below, with its face and trunk between.
      const cyan = (down) => pixels([cursor[0], cursor[1] + down * zoom], 0.04 * zoom + 1, CYAN);
      expect([(await cyan(-0.28)) > 0, await cyan(0)]).toEqual([true, 0]);
    }
    expect(zooms).toEqual([141, 38]);

    const point = await pixelOf(1, 1);
    await page.mouse.move(...point.map(Math.round));
    await page.mouse.wheel(0, -200);
    await eventually(async () => (await pixelOf(2, 1))[0] - point[0]).toBeGreaterThan(45);
    expect(await pixelOf(1, 1)).toEqual(point.map((value) => expect.closeTo(value, 0)));
  });

  test('fingers select, send, pan, pinch and draw a box', async () => {
    const stage = await visit({ hasTouch: true, isMobile: true });
    const { page, pixelOf, selected, play } = stage;
    const session = await page.context().newCDPSession(page);
    async function touch(...moments) {
      for (const [index, fingers] of [...moments, []].entries()) {
        const type = index === 0 ? 'touchStart' : fingers.length ? 'touchMove' : 'touchEnd';
        const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
        await session.send('Input.dispatchTouchEvent', { type, touchPoints });
      }
    }
    await touch([await pixelOf(-2, 0)]);
    await touch([await pixelOf(-2, -1)]);
    await play(1100);
    expect(await stage.centres()).toEqual([near(-2, -1), [0, 0], [2, 0]]);

    const [x, y] = await pixelOf(0, 0);
    await touch([[x, y]], [[x + 40, y + 30]]);
    expect(await pixelOf(0, 0)).toEqual([x + 40, y + 30]);
    await touch(
      [
        [x - 60, y + 30],
        [x + 140, y + 30],
      ],
      [
        [x - 10, y + 30],
        [x + 90, y + 30],
      ],
    );
    expect(await pixelOf(1, 0)).toEqual([expect.closeTo(x + 72, 1), expect.closeTo(y + 30, 1)]);
    expect([await selected(), await stage.tasks()]).toEqual([[1], ['FINISHED', 'Ready', 'Ready']]);

    await stage.press('Box');
    await touch([await pixelOf(-1, -1)], [await pixelOf(2.5, 1)]);
    expect(await selected()).toEqual([2, 3]);
  });

  test('keys select and send, a replay ends exactly, and buttons add workers', async () => {
    const { page, surface, selected, news, play, centres, press } = await visit();
    const type = async (keys) => {
      for (const key of keys.split(' ')) await page.keyboard.press(key);
    };
    await surface.focus();
    await type('Space');
    expect(await news()).toBe('Selected: Worker 2, idle, at 0 across, 0 down.');
    await type('n ArrowRight ArrowRight');
    expect([await selected(), await news()]).toEqual([[3], 'Wall, at 3 across, 0 down']);
    await type('Control+a');
    expect(await selected()).toEqual([1, 2, 3]);
    await type('Escape n ArrowLeft ArrowUp');
    await page.keyboard.down('Shift');
    await type(`${'ArrowRight '.repeat(6)}ArrowDown ArrowDown`);
    await page.keyboard.up('Shift');
    await type('Enter');
    expect(await news()).toBe('Sent 2 to 0.5 across, 0.5 down.');
    await play(3000);
    expect(await centres()).toEqual([near(0.5, 0.5), near(0.5, 0.5), [2, 0]]);

    await press('Add 10 workers');
    expect(await news()).toBe('Added 10. The field has 13.');
    await press('Replay');
    await play(1000);
    expect(await page.locator('progress').evaluate(({ value }) => value)).toBeCloseTo(0.22, 1);
    await press('Faster');
    await play(500);
    expect(await news()).toBe('The replay ended exactly as the run did.');
  });

  test('a crowd that is put together pixel by pixel looks as it does when copied', async () => {
    const page = await open(site.url);
    const { calls, painted, worst } = await page.evaluate(() => {
      // Some overlap, and some hang over each edge.
      const sprites = Array.from({ length: 193 }, (_, cell) => ({
        cell,
        x: ((cell * 37) % 210) - 5,
        y: ((cell * 53) % 160) - 5,
      }));
      const calls = [];
      const [few, many] = [2000, 200].map((width) => {
        const ink = Object.assign(document.createElement('canvas'), { width }).getContext('2d');
        ink.canvas.height = width * 0.75;
        const { putImageData } = ink;
        ink.putImageData = (...args) => (calls.push(width), putImageData.apply(ink, args));
        new Sprites(ink).draw(sprites, 24);
        return ink.getImageData(0, 0, 200, 150).data;
      });
      const shown = (data, at) => (at % 4 === 3 ? data[at] : (data[at] * data[at | 3]) / 255);
      const worst = few.reduce(
        (most, _, at) => Math.max(most, Math.abs(shown(few, at) - shown(many, at))),
        0,
      );
      return { calls, painted: many.filter(Boolean).length / many.length, worst };
    });
    expect(calls).toEqual([200]);
    expect(painted).toBeGreaterThan(0.3);
    expect(worst).toBeLessThan(8);
  });
});
