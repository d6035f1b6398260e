// `<rl-inspector>` on a world that is reached through JSON messages, as in `ruleloom dev`.

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { describeInBrowser } from '../support/browser.js';
import { EXTRA } from '../support/extra.js';
import { violationsIn } from '../support/page.js';
import { eventually, inspectRemote, serveBakery } from './bakery.js';

describeInBrowser('the inspector', (open) => {
  const site = serveBakery();

  const inspecting = (world) => inspectRemote(open, site, world);

  test('says why an event would be refused, sends it as a sender, and fires its timer', async () => {
    const { page, ui } = await inspecting();
    const start = ui.root.locator('[data-event="start"]');
    await eventually(ui.heading).toBe('Old oven');
    await eventually(() => start.innerText()).toContain('model.ump:14');
    await start.getByText('The oven is cold').waitFor();
    await ui.button('model.ump:14').click();
    await eventually(ui.sourceLine).toBe('[heat > 0 else "The oven is cold"]');

    await ui.button('Edit').click();
    await ui.details.getByLabel('Heat').fill('200');
    await ui.button('Save').click();
    await eventually(() => ui.value('isHot')).toBe('true');

    const sendAs = async (name) => {
      await ui.details.getByRole('combobox', { name: 'Send as' }).fill(name);
      await ui.details.getByRole('option', { name, exact: true }).click();
    };
    await sendAs('Bob');
    await start.getByText('Only its baker may start it').waitFor();
    await sendAs('Ann');
    await ui.button('Start').click();
    await eventually(ui.active).toEqual(['Active state Baking']);
    await eventually(ui.changes).toContain('sent by Ann');

    await ui.button('Pause the clock').click();
    await ui.button('Resume the clock').waitFor();
    const before = await page.evaluate('world.now');
    const amount = ui.root.getByLabel('Time to advance by');
    await amount.fill('soon');
    await amount.press('Enter');
    await eventually(ui.alerts).toContain('“soon” is no length of time');
    await amount.fill('1 min 30s');
    await amount.press('Enter');
    await eventually(() => page.evaluate('world.now')).toBe(before + 90_000);
    expect(await ui.state()).toBe('Baking');
    await ui.button(/to the next timer/).click();
    await eventually(ui.state).toBe('Done');
    await eventually(ui.taken).toEqual([expect.stringContaining('after(600)')]);
  });

  test('lists steps and refusals, and travels by click, slider and key', async () => {
    const { page, ui } = await inspecting();
    await page.evaluate(`oven.heat = 50; world.transact(() => (oven.heat = 999)); oven.start()`);
    await eventually(ui.place).toBe('Present 3 of 3');

    await ui.row('Timeline', 'refused').click();
    await eventually(ui.changes).toMatch(/Refused: No oven goes above 300 model.ump:6 .*50 → 999/);
    expect(await ui.place()).toBe('In the past 2 of 3');
    await eventually(ui.state).toBe('Idle');

    await ui.root.getByRole('slider').fill('0');
    await eventually(() => ui.value('heat')).toBe('0');
    expect(await page.evaluate('oven.heat')).toBe(0);
    await ui.press('] ] ] ]');
    await eventually(ui.state).toBe('Baking');
    expect(await ui.place()).toBe('Present 3 of 3');
    await ui.button('Pause the clock').waitFor();

    await ui.root
      .getByRole('group', { name: 'Changes' })
      .getByText('start', { exact: true })
      .click();
    await eventually(ui.sourceLine).toContain('start by baker');
  });

  test('in an empty world, shows a chart, creates a 1 -- 1 pair in one step, and deletes it', async () => {
    const { page, ui } = await inspecting('(window.world = model.createWorld())');
    await ui.details.getByText('This world is empty').waitFor();
    await ui.button('State Idle').click();
    await eventually(ui.sourceLine).toBe('Idle {');

    await ui.button('New Oven').click();
    await ui.details.getByLabel('Class to create').selectOption('Baker');
    await ui.button(/^New badge/).click();
    await ui.details.getByLabel('Name').fill('<b>Cy</b>');
    await ui.details.getByLabel('Code').fill('C-3');
    await ui.button('Create').click();
    await eventually(() => ui.titles('Objects')).toHaveLength(2);
    await eventually(ui.heading).toBe('<b>Cy</b>');
    expect(await ui.links('badge')).toEqual(['C-3']);
    expect(await ui.place()).toBe('Present 1 of 1');

    await ui.button('Delete').click();
    await ui.root.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
    await ui.details.getByText('It no longer exists').waitFor();
    expect(await page.evaluate('world.all(model.Badge).length')).toBe(0);
  });

  test('Enter waits for a slow search, and a moment of another day shows that day', async () => {
    const { page, ui } = await inspecting();
    await eventually(() => ui.titles('Objects')).toContain('Ann');
    await page.evaluate(() => {
      const { search } = probe;
      const late = new Promise((resolve) => (window.release = resolve));
      probe.search = (query) => late.then(() => search(query));
    });
    await ui.root.getByRole('searchbox').fill('Bob');
    await ui.press('Enter Enter');
    await page.evaluate('release()');
    await eventually(ui.heading).toBe('Bob');

    await page.evaluate(`oven.heat = 50, probe.clock({ kind: 'advance', milliseconds: 2e8 })`);
    await eventually(() => ui.row('Timeline', 'heat').innerText()).toMatch(/(\d d|-\d\d)$/);
  });

  test("one model's many faults leave room for another's, and Escape closes a form", async () => {
    const { page, ui } = await inspecting();
    await page.evaluate(() => {
      const fault = { severity: 'error', message: '', place: null, text: 'One\nTwo\nThree' };
      inspector.builds = Object.entries({ long: 50, short: 1 }).map(([model, count]) => {
        return { model, number: 1, faults: Array(count).fill(fault), isStale: true, losses: [] };
      });
    });
    const hiddenIn = (model) =>
      page.getByLabel(`Faults of ${model}`).evaluate((one) => one.scrollHeight - one.clientHeight);
    expect(await hiddenIn('short')).toBe(0);
    expect(await hiddenIn('long')).toBeGreaterThan(0);

    await ui.button('Edit').click();
    await ui.button('Save').press('Escape');
    await ui.button('Save').waitFor({ state: 'detached' });
  });

  test('exports a run, imports it however it was saved, and empties a sandbox', async () => {
    const { page, ui } = await inspecting();
    await page.evaluate(`oven.name = 'Öfen ✓'; oven.heat = 50`);
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      ui.button('Export the run').click(),
    ]);
    expect(download.suggestedFilename()).toBe('model.run.json');
    const text = readFileSync(await download.path(), 'utf8');
    await ui.button('Empty the sandbox').click();
    await ui.button('Empty it').click();
    await ui.details.getByText('This world is empty').waitFor();

    const pick = (buffer) =>
      ui.root
        .locator('input[type=file]')
        .setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer });
    await pick(Buffer.from(text.slice(0, -20)));
    await eventually(ui.alerts).toContain('a.json was not imported.');
    expect(await ui.place()).toBe('Present 0 of 0');

    await pick(Buffer.from(`\uFEFF${text}`, 'utf16le'));
    await eventually(ui.heading).toBe('Öfen ✓');
    expect([await ui.place(), await ui.alerts()]).toEqual(['Present 2 of 2', '']);
    await ui.button('Go to the start').click();
    await eventually(ui.heading).toBe('Old oven');
    await ui.button('Close the run').click();
    await ui.details.getByText('This world is empty').waitFor();

    const dataTransfer = await page.evaluateHandle((run) => {
      const dropped = new DataTransfer();
      dropped.items.add(new File([run], 'b.json'));
      return dropped;
    }, text);
    await ui.details.dispatchEvent('drop', { dataTransfer });
    await eventually(ui.heading).toBe('Öfen ✓');
  });

  test('draws only the rows in view of 10,000 objects, searches them, and pages an end', async () => {
    const { ui } = await inspecting('bakery({ loaves: 10_000 })');
    await eventually(() => ui.links('loaves')).toHaveLength(10);
    for (let turn = 0; turn < 5; turn++) await ui.button('Next loaves').click();
    await ui.button('Loaf 51').click();
    await eventually(ui.heading).toBe('Loaf 51');
    await ui.button('Back to Old oven').click();
    await eventually(ui.heading).toBe('Old oven');

    expect(await ui.row('Classes', 'Loaf').textContent()).toContain('10,000');
    await ui.row('Classes', 'Loaf').click();
    await eventually(ui.heading).toBe('Loaf 1');
    await ui.root.getByRole('listbox', { name: 'Objects' }).press('End');
    await eventually(ui.heading).toBe('Loaf 10000');
    expect(await ui.rows('Objects').count()).toBeLessThan(150);

    await ui.root.getByRole('searchbox').fill('loaf 9999');
    await eventually(() => ui.rows('Objects').count()).toBeLessThan(3);
    expect(await ui.titles('Objects')).toContain('Loaf 9999');
  });

  test('is worked by the keyboard alone', async () => {
    const { page, ui } = await inspecting();
    await ui.press('/');
    await eventually(() => ui.root.locator('input:focus').count()).toBe(1);
    await page.keyboard.type('ann baker');
    await eventually(() => ui.titles('Objects')).toEqual(['Ann']);
    await ui.press('ArrowDown Enter');
    await eventually(ui.heading).toBe('Ann');

    await ui.press('e');
    await ui.details.locator('input:focus').waitFor();
    await page.keyboard.insertText('Jo');
    await ui.press('Enter');
    await eventually(ui.heading).toMatch(/JoAnn|AnnJo/);
    await ui.details.locator('h2:focus').waitFor();
    await ui.press('Tab Tab Tab Tab Enter');
    await eventually(ui.heading).toBe('Ann’s badge');
    await ui.press('b l');
    await ui.root.locator('[aria-label="Timeline"]:focus').waitFor();
    await ui.press('ArrowUp');
    await eventually(ui.heading).toBe('Ann');

    await ui.press('?');
    await ui.root.getByRole('dialog').getByText('Step forward').waitFor();
    await ui.press('Escape }');
    await eventually(ui.place).toBe('Present 1 of 1');

    // Where panes take turns, the focus goes along to the one that is shown.
    await page.setViewportSize({ width: 500, height: 800 });
    await ui.press('/');
    await ui.root.locator('input:focus').waitFor();
    await ui.press('Backspace');
    await eventually(() => ui.titles('Objects')).toContain('Bob');
    await ui.press('ArrowDown End');
    await eventually(ui.heading).toBe('Bob’s badge');
    await ui.press('Enter');
    await ui.details.locator('h2:focus').waitFor();
  });

  test(
    'has no axe violation, wide and light or narrow and dark, and keeps the theme',
    EXTRA,
    async () => {
      const { page, ui } = await inspecting();
      await page.evaluate(`world.transact(() => (oven.heat = 999)); oven.heat = 50`);
      await ui.row('Timeline', 'refused').click();
      await ui.button('model.ump:6').click();
      await ui.button('Active state Idle').waitFor();
      await eventually(ui.sourceLine).toContain('No oven goes above 300');
      expect(await violationsIn(page)).toEqual([]);

      await ui.button(/^Theme: system/).click();
      await ui.button(/^Theme: light/).click();
      await page.setViewportSize({ width: 390, height: 800 });
      await ui.button('Timeline').click();
      expect(await violationsIn(page)).toEqual([]);

      await page.reload();
      await page.evaluate('mount({})');
      await ui.root.getByText('Nothing to inspect yet').waitFor();
      expect(await ui.root.evaluate((one) => getComputedStyle(one).colorScheme)).toBe('dark');
    },
  );
});
