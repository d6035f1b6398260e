// The front page: its list of rooms, the options, and exit.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { EXTRA } from '../../support/extra.js';
import { eventually, PROJECT } from '../../ui/site.js';
import { gather, hop, startGame, visitorOn } from '../visitors.js';

const { version } = JSON.parse(readFileSync(join(PROJECT, 'package.json'), 'utf8'));

const scriptsOf = (page) =>
  page.evaluate(async () => {
    const scripts = performance.getEntriesByType('resource').filter(({ name }) => /js$/.test(name));
    return (await Promise.all(scripts.map(async ({ name }) => (await fetch(name)).text()))).join();
  });

export function front(open, site) {
  test('it lists a room once that is public, and exit leaves the room', EXTRA, async () => {
    const ann = visitorOn(await open(`${site.url}online/quoridor`));
    await ann.create(60);
    await ann.joinAs('Ann');
    const bo = visitorOn(await open(site.url));
    await bo.sees(`Ruleloom ${version}`);
    await bo.sees('No public room is open now.');
    await ann.page.getByLabel('List the room').click();
    await bo.follow(`Quoridor ${ann.code()} 1 player`);
    await bo.joinAs('Bo');
    await eventually(ann.players).toHaveLength(2);

    await bo.follow('Ruleloom');
    await bo.sees(`Back to Quoridor, room ${ann.code()}`);
    await bo.press('Exit');
    await bo.press('Leave and exit');
    await bo.sees('Goodbye');
    await eventually(ann.players).toEqual(['Ann You · Host Not ready']);
    await bo.follow('Back to the front page');
    await bo.press('Exit');
    await bo.sees('Goodbye');
  });

  test('the options are remembered, and obeyed by other pages', EXTRA, async () => {
    const options = { colorScheme: 'light', reducedMotion: 'no-preference' };
    const ann = visitorOn(await open(`${site.url}checkers/`, options));
    const { page } = ann;
    const background = () =>
      page.evaluate('getComputedStyle(document.documentElement).backgroundColor');
    const motionsOf = (tag) =>
      page.locator(tag).evaluate((element) => {
        window.most = 0;
        const count = () => (window.most += element.shadowRoot.getAnimations().length);
        element.addController({ hostUpdated: () => requestAnimationFrame(count) });
      });
    const light = await background();
    await motionsOf('rl-checkers');
    await hop(ann, 11, 15);
    await eventually(() => page.evaluate('most')).toBeGreaterThan(0);

    await ann.press('Options');
    await page.getByLabel('Your name').fill('Ann');
    await page.getByLabel('Dark').check();
    await page.getByLabel('Reduce motion').check();
    await ann.press('Done');
    const dark = await background();
    expect(dark).not.toBe(light);

    await page.reload();
    await motionsOf('rl-checkers');
    await hop(ann, 22, 18);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    expect(await page.evaluate('most')).toBe(0);

    for (const path of ['', 'quoridor/', 'library/', 'farewell/', 'online/checkers']) {
      await page.goto(site.url + path);
      expect([path, await background()]).toEqual([path, dark]);
    }
    await ann.create(3);
    await eventually(ann.players).toEqual(['Ann You · Host · Black Not ready']);
  });
}

/** For the full run. */
export function frontInFull(open, site) {
  test('each header fits the narrowest phone', async () => {
    const page = await open(site.url, { viewport: { width: 320, height: 640 } });
    for (const game of ['quoridor', 'checkers', 'duell', 'workers']) {
      await page.goto(`${site.url}${game}/`);
      await page.getByText('Inspect', { exact: true }).waitFor();
      const overflow = await page
        .locator('body > header')
        .evaluate((header) => header.scrollWidth - header.clientWidth);
      expect(overflow, game).toBe(0);
    }
  });

  test('exit from a game gives it up', async () => {
    const [ann, bo] = await gather(open, `${site.url}online/quoridor`);
    await startGame(ann, bo);
    await bo.press('Exit');
    await bo.press('Leave and exit');
    await bo.sees('Goodbye');
    await ann.sees('Bo left the game.');
  });

  test('each page loads only its own code', async () => {
    const marks = {
      checkers: 'chooseColor',
      quoridor: 'wouldOverlap',
      library: 'bringBack',
      socket: 'connect_error',
      inspector: 'exportRun',
    };
    const expected = {
      '': [],
      'quoridor/': ['quoridor'],
      'checkers/': ['checkers'],
      'library/': ['library'],
      'online/checkers': ['checkers', 'socket'],
    };
    const page = await open(site.url);
    for (const [path, parts] of Object.entries(expected)) {
      await page.goto(site.url + path);
      if (path.startsWith('online')) await page.getByText('Create a room').waitFor();
      const code = await scriptsOf(page);
      const found = Object.keys(marks).filter((part) => code.includes(marks[part]));
      expect([path, found]).toEqual([path, parts]);
    }
  });
}
