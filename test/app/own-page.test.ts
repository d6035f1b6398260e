// The manual's page with `<rl-storage>`, in a browser.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { describeInBrowser } from '../support/browser.js';
import { generateModel } from '../support/models.js';
import { servePage, violationsIn } from '../support/page.js';

const KEY = 'ruleloom.app.model';
const DAY = 86_400_000;
const [, section] = readFileSync(
  join(import.meta.dirname, '../../docs/embedding.md'),
  'utf8',
).split('## A page of your own that is saved');
const [source, body, program] = [...section.matchAll(/^```\w+\n([^]*?)^```/gm)].map(
  ([, code]) => code,
);

describeInBrowser('<rl-storage>', (open) => {
  let site;
  beforeAll(async () => {
    const file = join(generateModel(source).folder, '../../page.ts');
    writeFileSync(file, program);
    const script = `import { start } from ${JSON.stringify(file)}; start(document);`;
    site = await servePage({ script, body });
  });
  afterAll(() => site.close());

  const poll = (read) => expect.poll(read, { timeout: 30_000 });
  const button = (page, name) => page.getByRole('button', { name, exact: true });
  const cell = (page, name) => page.getByRole('gridcell', { name, exact: true });
  const events = (page) =>
    page
      .locator('rl-event button')
      .allInnerTexts()
      .then((all) => all.length);

  async function withClaim() {
    const page = await open(site.url);
    await page.getByLabel('Title', { exact: true }).fill('Taxi');
    await button(page, 'Add the claim').click();
    await cell(page, 'Taxi').click();
    await button(page, 'Submit').click();
    await poll(() => page.evaluate((key) => localStorage[key], KEY)).toContain('Submitted');
    return page;
  }

  test('a deadline that passes while the page is closed takes effect', async () => {
    const page = await withClaim();
    await page.clock.install({ time: Date.now() + 6 * DAY });
    await page.reload();
    await cell(page, 'Submitted, Lapsed').waitFor();
  });

  test('each sender sees their own events, and another tab’s step arrives', async () => {
    const page = await withClaim();
    await poll(() => events(page)).toBe(0);
    const other = await page.context().newPage();
    await other.goto(site.url);
    await other.getByLabel('Signed in as').selectOption('Bo');
    await cell(other, 'Taxi').click();
    await button(other, 'Approve').click();
    await poll(() => page.locator('rl-state [part~=state]').innerText()).toBe('Approved');
    expect(await page.evaluate("document.querySelector('rl-world').sender.name")).toBe('Ann');
  });

  test('a refusal that the model gives no reason for is put in words, or in a tooltip', async () => {
    const page = await withClaim();
    const setAll = (how) =>
      page
        .locator('rl-event')
        .evaluateAll((all, to) => all.forEach((one) => (one.whenRefused = to)), how);
    await setAll('explain');
    await poll(() => page.locator('rl-event .hint[part=reason]').allInnerTexts()).toEqual([
      'Not possible while it is “Waiting”',
      'This is up to someone else',
    ]);
    await page.evaluate(
      "document.querySelector('rl-world').labels = { 'Claim.status.Waiting': 'Sent' }",
    );
    await setAll('dim');
    await poll(() => button(page, 'Submit').getAttribute('title')).toBe(
      'Not possible while it is “Sent”',
    );
    expect(await page.locator('rl-event .hint[part=reason]').count()).toBe(0);
  });

  test('a column has room for states that no row is in yet', async () => {
    const page = await open(site.url, { viewport: { width: 320, height: 600 } });
    await page.evaluate(
      "document.querySelector('rl-world').labels = { Waiting: 'Waiting for a second' }",
    );
    await page.getByLabel('Title', { exact: true }).fill('Taxi');
    await button(page, 'Add the claim').click();
    await cell(page, 'Taxi').click();
    await button(page, 'Submit').click();
    const text = cell(page, 'Waiting for a second').locator('.text');
    expect(await text.evaluate((one) => one.scrollWidth - one.clientWidth)).toBe(0);
  });

  test('a save that lacks a new member says so, without the model’s line, and the rest is kept', async () => {
    const page = await withClaim();
    await page.evaluate((key) => {
      const save = JSON.parse(localStorage[key]);
      delete save.snapshot.model.classes.Person.members.name;
      for (const { values } of save.snapshot.entities) delete values.name;
      localStorage[key] = JSON.stringify(save);
    }, KEY);
    await page.reload();
    expect(await page.getByRole('listitem').innerText()).toMatch(/^The name of .* stand in\.$/);
    await button(page, 'Keep what fits').click();
    await cell(page, 'Taxi').waitFor();
  });

  test('a save that does not open is kept, and the user chooses', async () => {
    const page = await open(
      site.url,
      {},
      `if (location.host) localStorage['${KEY}'] ??= '{"format'`,
    );
    await page.getByText('Your saved data could not be opened').waitFor();
    expect(await page.getByLabel('Signed in as').isVisible()).toBe(false);
    expect(await violationsIn(page)).toEqual([]);
    await button(page, 'Start afresh').click();
    await page.getByLabel('Signed in as').selectOption('Bo');
    expect(await page.evaluate((key) => localStorage[`${key}.kept-1`], KEY)).toBe('{"format');
  });
});
