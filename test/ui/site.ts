// Serves a page for the tests of one file, and plays on its board as a person would.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { afterAll, beforeAll, expect } from 'vitest';
import { Bundle } from '../../site/bundle.js';
import { pagesOf } from '../../site/pages.js';

export const PROJECT = join(import.meta.dirname, '../..');
export const SAVE_KEY = 'ruleloom.quoridor';

/** The `url` of its `page` is there once the tests run. It hosts no rooms. */
export function serve(folder, page = '') {
  const site = {};
  let files;
  const server = createServer(pagesOf({ files: () => files }));
  beforeAll(async () => {
    files = await new Bundle(join(PROJECT, folder)).files();
    await once(server.listen(0, '127.0.0.1'), 'listening');
    site.url = `http://127.0.0.1:${server.address().port}/${page}`;
  });
  afterAll(() => server.close().closeAllConnections());
  return site;
}

/** Runs a project's `site/start.ts` until it prints its `url`, or ends with a `code`. */
export function start(project, env) {
  const flags = ['--conditions=ruleloom-source', '--import=tsx', 'site/start.ts'];
  const child = spawn(process.execPath, flags, {
    cwd: project,
    env: { ...process.env, HOST: '', DATABASE_URL: ':memory:', ...env },
  });
  const closed = once(child, 'close');
  const stop = () => (child.kill(), closed);
  return new Promise((resolve) => {
    let printed = '';
    let errors = '';
    child.stderr.on('data', (text) => (errors += text));
    child.stdout.on('data', (text) => {
      const [, url] = /(http:\S+)\s/.exec((printed += text)) ?? [];
      if (url) resolve({ url, stop });
    });
    closed.then(([code]) => resolve({ code, errors, stop }));
  });
}

export const eventually = (read) => expect.poll(read, { timeout: 30_000, interval: 20 });

const textsOf = async (locator) => (await locator.allTextContents()).map((text) => text.trim());
const dataOf = (locator, name) =>
  locator.evaluateAll((all, key) => all.map(({ dataset }) => dataset[key]).sort(), name);

/** The board on a page, or the one `within` a part of it. */
export function boardOn(page, within = page) {
  const tile = (name) => within.locator(`[data-tile="${name}"]`);
  const button = (name) => within.getByRole('button', { name, exact: true });

  /** The middle of a tile (`e2`), or a point on a wall's groove near its middle (`e3h`). */
  async function pointOf(move) {
    const { x, y, width } = await tile(move.slice(0, 2)).evaluate((one) => {
      one.scrollIntoView({ block: 'nearest' });
      return one.querySelector('.face').getBoundingClientRect().toJSON();
    });
    const [across, down] = { h: [0.85, -0.14], v: [1.14, 0.15] }[move[2]] ?? [0.5, 0.5];
    return [x + across * width, y + down * width];
  }

  return {
    tile,
    button,
    pointOf,
    hover: async (move) => page.mouse.move(...(await pointOf(move))),
    async click(moves) {
      for (const move of moves.split(' ')) await page.mouse.click(...(await pointOf(move)));
    },
    /** Drags a finger, and lifts it at speed. The times are given, so load cannot slow it. */
    async flick(moves) {
      const touches = [];
      for (const move of moves.split(' ')) {
        const [x, y] = await pointOf(move);
        touches.push({
          type: touches.length ? 'touchMove' : 'touchStart',
          touchPoints: [{ x, y }],
        });
      }
      const session = await page.context().newCDPSession(page);
      let timestamp = Date.now() / 1000;
      for (const touch of [...touches, { type: 'touchEnd', touchPoints: [] }]) {
        timestamp += 0.016;
        await session.send('Input.dispatchTouchEvent', { ...touch, timestamp });
      }
    },
    async press(keys) {
      for (const key of keys.split(' ')) await page.keyboard.press(key);
    },
    headline: () => within.locator('.headline').textContent(),
    status: () => within.getByRole('status').innerText(),
    hint: async () => (await within.locator('.hint').innerText()).trim(),
    alerts: async () => (await textsOf(within.getByRole('alert'))).join(' ').trim(),
    moves: async () => (await textsOf(within.getByRole('button', { name: /^Move \d/ }))).join(' '),
    stocks: () => textsOf(within.locator('.count')),
    targets: () => dataOf(within.getByRole('gridcell', { name: 'legal move' }), 'tile'),
    pawn: (name) => dataOf(within.getByRole('gridcell', { name: `${name}’s pawn` }), 'tile'),
    walls: () => dataOf(within.locator('.wall'), 'wall'),
    preview: () => dataOf(within.locator('.preview:not(.refused)'), 'wall'),
    refusedPreview: () => dataOf(within.locator('.preview.refused'), 'wall'),
  };
}
