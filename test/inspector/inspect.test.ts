// `inspect(world)` in a page: the panel, the window, an element, and closing.

import { expect, test } from 'vitest';
import { describeInBrowser } from '../support/browser.js';
import { violationsIn } from '../support/page.js';
import { eventually, inspectorOn, serveBakery, textsOf } from './bakery.js';

describeInBrowser('inspect()', (open) => {
  const site = serveBakery();
  const viewport = { width: 1280, height: 800 };
  const roomIn = (page) => page.evaluate('document.documentElement.offsetWidth');

  test('docks one panel for two worlds beside the page, and leaves no trace', async () => {
    const page = await open(site.url, { viewport });
    const ui = inspectorOn(page);
    await page.evaluate(() => {
      window.first = inspect(bakery(), { name: 'North' });
      window.second = inspect(bakery({ name: 'New oven' }), { name: 'South' });
      second.closed.then(() => (window.isClosed = true));
      oven.heat = 70;
    });
    await eventually(ui.heading).toBe('New oven');
    expect(await textsOf(ui.root.getByLabel('Subject').locator('option'))).toEqual([
      'North',
      'South',
    ]);
    const left = async () => (await ui.root.boundingBox()).x;
    const before = await left();
    expect(await roomIn(page)).toBe(before);
    await page.getByRole('separator').press('ArrowLeft');
    await eventually(left).toBeLessThan(before);
    expect(await roomIn(page)).toBe(await left());

    // Without sources, it shows the place and what the description knows.
    await ui.button(/^From Idle to Baking/).press('Enter');
    await eventually(() => textsOf(ui.root.locator('rl-inspector-source code'))).toEqual([
      'model.ump:13',
      'start',
      'by baker',
      '[heat > 0]',
      '-> Baking',
    ]);
    expect(await violationsIn(page)).toEqual([]);

    await page.evaluate('first.close()');
    await ui.button('Step back').click();
    await eventually(() => page.evaluate('oven.heat')).toBe(0);
    await ui.button('Close the inspector').click();
    expect(await page.evaluate('[isClosed, oven.heat]')).toEqual([true, 70]);
    expect([await ui.root.count(), await roomIn(page)]).toEqual([0, viewport.width]);
    const now = await page.evaluate('world.now');
    await eventually(() => page.evaluate('world.now')).toBeGreaterThan(now);
  });

  test('opens a window, moves to the panel and back, and closes with the window', async () => {
    const page = await open(site.url, { viewport });
    const popupFrom = async (act) => (await Promise.all([page.waitForEvent('popup'), act]))[0];
    let popup = await popupFrom(
      page.evaluate(() => {
        inspect(bakery(), { target: 'window' }).closed.then(() => (window.isClosed = true));
      }),
    );
    await inspectorOn(popup).row('Objects', 'Bob').click();
    await eventually(inspectorOn(popup).heading).toBe('Bob');
    expect(await popup.evaluate('document.compatMode')).toBe('CSS1Compat');
    expect((await inspectorOn(popup).root.boundingBox()).width).toBe(popup.viewportSize().width);

    const docking = inspectorOn(popup).button('Dock in the page');
    // The window closes under the click, which may then never be answered.
    await Promise.all([popup.waitForEvent('close'), docking.click().catch(() => {})]);
    await eventually(inspectorOn(page).heading).toBe('Bob');
    popup = await popupFrom(inspectorOn(page).button('Open in a window').click());
    await page.evaluate(`world.all(model.Baker)[1].name = 'Robert'`);
    await eventually(inspectorOn(popup).heading).toBe('Robert');
    expect(await page.evaluate('window.isClosed')).toBeUndefined();
    await popup.close({ runBeforeUnload: true });
    await eventually(() => page.evaluate('window.isClosed')).toBe(true);
  });

  test('uses the panel if pop-ups are blocked, fills an element, and refuses other targets', async () => {
    const page = await open(site.url, { viewport }, 'window.open = () => null');
    const ui = inspectorOn(page);
    await page.evaluate(`window.shown = inspect(bakery(), { target: 'window' })`);
    await ui.button('Open in a window').click();
    await page.getByText('Pop-ups are blocked').waitFor();

    await page.evaluate(
      `inspect(world, { target: document.querySelector('#box') }); shown.close()`,
    );
    await page.locator('#box rl-inspector').waitFor();
    await page.evaluate('oven.heat = 9');
    await eventually(() => ui.value('heat')).toBe('9');
    await expect(page.evaluate(`inspect(world, { target: '#box' })`)).rejects.toThrow(
      "must be 'panel', 'window' or an element",
    );
  });
});
