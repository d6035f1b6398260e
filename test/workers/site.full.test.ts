// The workers' page, with a full field and the inspector.

import { expect, test } from 'vitest';
import { inspectorOn } from '../inspector/bakery.js';
import { describeInBrowser } from '../support/browser.js';
import { violationsIn } from '../support/page.js';
import { serve } from '../ui/site.js';
import { eventually, HELD_FRAMES, stageOn } from './stage.js';

describeInBrowser('the workers’ page', (open) => {
  const site = serve('site', 'workers/');
  const visit = async (options) => {
    const page = await open(
      site.url,
      { viewport: { width: 1400, height: 900 }, ...options },
      HELD_FRAMES,
    );
    return { page, ui: inspectorOn(page), ...(await stageOn(page)) };
  };

  test('the inspector shows the selected worker’s machine, and travels', async () => {
    const { page, ui, press, click, send, play, tasks } = await visit();
    await click(2, 0);
    await press('Inspect');
    await eventually(ui.active).toContainEqual(expect.stringContaining('Ready'));
    await send(4.5, 0);
    await eventually(ui.active).toEqual([expect.stringContaining('Moving')]);
    await play(2000);
    await eventually(ui.active).toContainEqual(expect.stringContaining('FAILED'));
    await ui.button('Step back').click();
    await eventually(tasks).toEqual(['Ready', 'Ready', 'Moving']);
    await play(2000);
    expect(await tasks()).toEqual(['Ready', 'Ready', 'Moving']);

    // Selecting is no step, so it costs none of the moments that follow.
    await click(0, 0);
    await page.getByRole('heading', { name: 'Worker 2' }).waitFor();
    await ui.button('Close the inspector').click();
    await eventually(tasks).toEqual(['Ready', 'Ready', 'FAILED']);
  });

  test('it fills up to 5,000, whose timeline can be left for a start that has moved on', async () => {
    const { page, ui, press, play } = await visit({ colorScheme: 'dark' });
    for (let count = 0; count < 5; count++) await press('Add 1,000 workers');
    await play(0);
    expect(await page.locator('rl-workers dd').first().innerText()).toBe('5,000');
    expect(await page.getByRole('button', { name: 'Add 10 workers' }).isDisabled()).toBe(true);
    expect(await violationsIn(page)).toEqual([]);
    await press('Select all');
    await press('Inspect');
    await page.getByRole('heading', { name: 'Worker 5000' }).waitFor();
    await page.getByRole('application', { name: 'Field' }).press('Enter');
    await play(32);
    await eventually(ui.place).toBe('Present 3 of 3');
    // In one task, so that the inspector still shows the old start.
    await ui.button('Go to the start').evaluate((button) => (play(1600), button.click()));
    await eventually(() => page.evaluate('element.field.time')).toBeLessThan(1600);
    expect(await page.evaluate('element.field.time')).toBeGreaterThan(32);
    expect(await ui.root.getByText('There is no moment').count()).toBe(0);
  }, 240_000);
});
