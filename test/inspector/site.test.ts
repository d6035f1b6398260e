// The Inspect button of the site's game page.

import { expect, test } from 'vitest';
import { describeInBrowser } from '../support/browser.js';
import { boardOn, SAVE_KEY, serve } from '../ui/site.js';
import { eventually, inspectorOn } from './bakery.js';

describeInBrowser('the Inspect button', (open) => {
  const site = serve('site', 'quoridor/');

  test('lights a move’s transition, moves the board in time, and keeps the save', async () => {
    const page = await open(site.url, { viewport: { width: 1400, height: 900 } });
    const board = boardOn(page, page.locator('rl-quoridor'));
    const ui = inspectorOn(page);
    const button = page.getByRole('button', { name: 'Inspect', exact: true });
    const saved = () => page.evaluate((key) => localStorage.getItem(key), SAVE_KEY);
    const loaded = await page.evaluate(async () => {
      const scripts = performance
        .getEntriesByType('resource')
        .filter(({ name }) => /js$/.test(name));
      return (
        await Promise.all(scripts.map(async ({ name }) => (await fetch(name)).text()))
      ).join();
    });
    expect(loaded).toContain('rl-quoridor');
    expect(loaded).not.toMatch(/rl-inspector|exportRun|isA Refereed/);

    await button.click();
    await eventually(ui.active).toEqual([expect.stringContaining('Playing')]);
    await board.click('e2');
    await eventually(ui.taken).toEqual([expect.stringContaining('movePawn(to)')]);
    await board.click('c3h');
    await eventually(ui.taken).toEqual([expect.stringContaining('placeWall(')]);
    await ui.root.locator('rl-chart-view .taken[aria-label]').click();
    await eventually(ui.sourceLine).toContain('placeWall(Tile tile in wallSites');

    const present = await saved();
    await ui.button('Go to the start').click();
    await eventually(() => board.pawn('White')).toEqual(['e1']);
    expect(await board.walls()).toEqual([]);
    expect(await saved()).toBe(present);
    await page.reload();
    await eventually(board.moves).toBe('e2 c3h');

    await button.click();
    await eventually(ui.place).toBe('Present 0 of 0');
    await board.button('New game').click();
    await board.button('Start again').click();
    await board.click('d1 d9');
    await eventually(ui.place).toBe('Present 2 of 2');
    await ui.button('Step back').click();
    await eventually(board.moves).toBe('d1');
    // A move made in the past is the game from then on.
    await board.click('f9');
    await ui.button('Close the inspector').click();
    await eventually(() => button.getAttribute('aria-expanded')).toBe('false');
    await page.reload();
    await eventually(board.moves).toBe('d1 f9');
  });
});
