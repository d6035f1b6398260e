// `<rl-app>`, in a browser under a strict Content-Security-Policy.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { describeInBrowser } from '../support/browser.js';
import { generateModel } from '../support/models.js';
import { servePage, violationsIn } from '../support/page.js';
import { CLUB } from './club.js';

const KEY = 'ruleloom.app.model';
const SAVE = readFileSync(join(import.meta.dirname, 'fixtures/save-format-1.txt'), 'utf8');

const script = (folder) => `
  import { createWorld, model, Player, Team, Trial } from ${JSON.stringify(join(folder, 'index.ts'))};
  import { AppElement, provideModel } from './ui/app/index.js';
  import { register } from './ui/base/element.js';

  register(AppElement);
  if (!location.search) provideModel(model);
  Object.assign(window, { createWorld, model, Player, Team, Trial, provideModel, app: document.querySelector('rl-app') });`;

describeInBrowser('<rl-app>', (open) => {
  let site;
  beforeAll(async () => {
    const body = '<rl-app model="model" heading="Club"></rl-app>';
    site = await servePage({ script: script(generateModel(CLUB).folder), body });
  });
  afterAll(() => site.close());

  const poll = (read) => expect.poll(read, { timeout: 30_000 });
  const press = (where, name) => where.getByRole('button', { name, exact: true }).click();
  const heading = (page, name) => page.getByRole('heading', { name, exact: true }).waitFor();
  const withSave = (text) =>
    open(site.url, {}, `if (location.host) localStorage['${KEY}'] ??= ${JSON.stringify(text)}`);
  const saved = (page, key = KEY) => page.evaluate((name) => localStorage.getItem(name), key);

  test('on a phone, a user creates, follows links, edits, deletes and undoes, and it is kept', async () => {
    const page = await open(site.url, {
      viewport: { width: 390, height: 800 },
      colorScheme: 'dark',
    });
    await press(page, 'Player 0');
    await page.getByText('Each needs: Team.').waitFor();
    await press(page, 'New player');
    await page.locator('input:focus').fill('<i>Ann</i>');
    await press(page, 'New team for Team');
    await page.getByRole('group').locator('input:focus').fill('Owls');
    await page.keyboard.press('Enter');
    await heading(page, '<i>Ann</i>');
    await press(page, 'Owls');
    await press(page, 'Add a new player to Players');
    await page.getByLabel('Name', { exact: true }).fill('Bo');
    await press(page, 'Create');
    await press(page, 'Edit');
    await page.getByLabel('Name', { exact: true }).fill('Bats');
    await press(page, 'Save');
    await heading(page, 'Bats');

    await press(page, 'Delete');
    const dialog = page.getByRole('dialog', { name: 'Delete Bats?' });
    await dialog.getByText('Player × 2').waitFor();
    expect(await violationsIn(page)).toEqual([]);
    await page.keyboard.press('Escape');
    await press(page, 'Delete');
    await press(dialog, 'Delete');
    await page.getByText('There is no player yet.').waitFor();
    await press(page, 'Undo');
    await page.getByRole('gridcell', { name: 'Bo' }).waitFor();
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(390);

    await page.reload();
    await press(page, 'Player 2');
  });

  test('a user acts as a sender, sees the timer, and hears why a deletion is refused', async () => {
    const page = await open(site.url);
    await page.evaluate(`{
      const team = app.world.create(Team, { name: 'Owls' });
      for (const name of ['Ann', 'Bo']) app.world.create(Player, { team, name });
    }`);
    await press(page, 'Player 2');
    await page.getByRole('gridcell', { name: 'Ann' }).click();
    await page.getByRole('combobox', { name: 'Acting as' }).click();
    await poll(() => page.getByRole('option').allInnerTexts()).toEqual(['Ann', 'Bo']);
    await page.getByRole('option', { name: 'Bo' }).click();
    await page.getByText('Players rest by their own choice').waitFor();
    await page.getByRole('combobox', { name: 'Acting as' }).fill('ann');
    await page.keyboard.press('Enter');
    await press(page, 'Rest');
    await page.getByRole('timer').waitFor();
    await press(page, 'Delete');
    await page.getByRole('alert').getByText('Let the player rest').waitFor();
    expect(await violationsIn(page)).toEqual([]);
  });

  test('an event that ends its entity leads back, with the focus', async () => {
    const page = await withSave(SAVE);
    await press(page, 'Team 1');
    await page.getByRole('gridcell', { name: 'Owls' }).click();
    await page.evaluate(
      "void app.world.create(Trial, { name: 'Cy', team: app.world.all(Team)[0] })",
    );
    await press(page, 'Cy');
    await press(page, 'Finish');
    await page.getByText('That was the end of “Cy”').waitFor();
    expect(await page.locator('h3:focus').innerText()).toBe('Owls');
  });

  test('a save that does not fit is explained, can be downloaded, and opens in part', async () => {
    const text = SAVE.replaceAll('nickname', 'motto');
    const page = await withSave(text);
    await page.getByRole('alert').getByText('motto').waitFor();
    expect(await violationsIn(page)).toEqual([]);
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      press(page, 'Download it'),
    ]);
    expect(readFileSync(await download.path(), 'utf8')).toBe(text);
    await press(page, 'Keep what fits');
    await press(page, 'Player 1');
    expect(await saved(page, `${KEY}.kept-1`)).toBe(text);
  });

  test('a downloaded save comes back as a file, and a bad file changes nothing', async () => {
    const page = await withSave(SAVE);
    const choose = async (buffer) => {
      const [chooser] = await Promise.all([
        page.waitForEvent('filechooser'),
        press(page, 'Open a file'),
      ]);
      await chooser.setFiles({ name: 'club.json', mimeType: 'application/json', buffer });
    };
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      press(page, 'Download my data'),
    ]);
    const text = readFileSync(await download.path(), 'utf8');
    await page.evaluate("void app.world.create(Team, { name: 'Cats' })");
    await choose(Buffer.from(text.slice(0, -9)));
    await page.getByRole('dialog').getByText('is cut short after line 1').waitFor();
    await press(page.getByRole('dialog', { name: 'club.json could not be opened' }), 'Cancel');
    await page.getByRole('button', { name: 'Team 2' }).waitFor();
    await choose(Buffer.from(`\uFEFF${text}`, 'utf16le'));
    await press(page, 'Replace my data');
    await page.getByRole('button', { name: 'Team 1' }).waitFor();
    expect(await saved(page)).not.toContain('Cats');
    expect(await saved(page, `${KEY}.kept-1`)).toContain('Cats');
  });

  test('where storage is forbidden, it works and says that nothing is saved', async () => {
    const forbid =
      "Object.defineProperty(window, 'localStorage', { get() { throw new Error('No'); } })";
    const page = await open(site.url, {}, forbid);
    await press(page, 'New team');
    await press(page, 'Create');
    await page.getByRole('alert').getByText('not being saved').waitFor();
  });

  test('it follows a second tab, without losing what is being typed', async () => {
    const page = await withSave(SAVE);
    await press(page, 'New team');
    await page.getByLabel('Name', { exact: true }).fill('Bats');
    const other = await page.context().newPage();
    await other.goto(site.url);
    await other.evaluate("void app.world.create(Team, { name: 'Cats' })");
    await page.getByRole('button', { name: 'Team 2' }).waitFor();
    await press(page, 'Create');
    await poll(() => other.evaluate('app.world.all(Team).map(({ name }) => name)')).toEqual([
      'Owls',
      'Cats',
      'Bats',
    ]);
  });

  test('a model may be provided late; two apps are independent; a given world is not stored', async () => {
    const page = await open(`${site.url}?late`);
    await page.getByText('There is no model "model"').waitFor();
    await page.evaluate(`
      provideModel(model);
      const more = [{ model }, { world: createWorld() }];
      app.after(...more.map((given) => Object.assign(document.createElement('rl-app'), given)))`);
    await poll(() => page.getByRole('button', { name: 'Team 0' }).count()).toBe(3);
    await page.evaluate(`document.querySelectorAll('rl-app').forEach(
      ({ world }, index) => world.create(Team, { name: 'Team-' + index }))`);
    await poll(() => saved(page, `${KEY}.2`)).toContain('Team-1');
    expect(await saved(page)).toContain('Team-0');
    expect(await page.evaluate('localStorage.length')).toBe(2);
  });

  test('a removed app’s timers wait until it is put back', async () => {
    const page = await open(site.url);
    await page.clock.install();
    await page.evaluate(`
      window.ann = app.world.create(Player, { name: 'Ann', team: app.world.create(Team, { name: 'Owls' }) });
      ann.rest();
      app.remove()`);
    await page.clock.fastForward(120_000);
    expect(await page.evaluate('ann.status')).toBe('Resting');
    await page.evaluate("document.querySelector('main').append(app)");
    await poll(() => saved(page)).toContain('"Fit"');
  });
});
