// From the front page, one click leads to each model's source, and one to its inspector.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SAMPLE } from '../../../site/front/sample.js';
import { inspectorOn } from '../../inspector/bakery.js';
import { MODEL_NAMES, MODELS } from '../../support/shipped.js';
import { eventually } from '../../ui/site.js';
import { visitorOn } from '../visitors.js';

const textOf = (path) => readFileSync(join(MODELS, path), 'utf8');
const filesOf = (name) => readdirSync(join(MODELS, name)).filter((file) => file.endsWith('.ump'));

export function showcase(open, site) {
  test('has its source, with the library files that it uses', async () => {
    const { page, follow } = visitorOn(await open(site.url));
    const shown = {};
    for (const name of MODEL_NAMES) {
      await page.goto(site.url);
      await follow(`Model of ${name}`);
      for (const file of filesOf(name)) {
        const lines = () => page.locator(`[id="${file}"] code`).allTextContents();
        await eventually(lines).toEqual(textOf(`${name}/${file}`).trimEnd().split('\n'));
      }
      shown[name] = await page.locator('h3').allTextContents();
    }
    expect(shown.mafia).toEqual(expect.arrayContaining(['tally.ts', 'lib:lobby.ump']));
    expect(shown.library).toEqual(['library.ump']);
    await page.goto(`${site.url}model/chess`);
    await page.getByRole('alert').getByText('There is no such model').waitFor();
  });

  test.each(MODEL_NAMES)('%s opens in the inspector', async (name) => {
    const { page, follow } = visitorOn(await open(site.url));
    await follow(`Inspect ${name}`);
    await inspectorOn(page).button('Go to the start').waitFor();
    expect(page.url()).not.toContain('?');
    expect(await page.locator('footer a').getAttribute('href')).toBe(`/model/${name}`);
  });

  test('the library is saved as it is now, though its page is left in the past', async () => {
    const { page } = visitorOn(await open(`${site.url}library/?inspect`));
    const app = page.locator('rl-app');
    const books = () => app.evaluate(({ world }) => world.snapshot().entities.length);
    const back = inspectorOn(page).button('Go to the start');
    await back.waitFor();
    const before = await books();
    await app.evaluate(({ world }) => world.get(1).delete());
    await back.click();
    await eventually(books).toBe(before);
    await page.reload();
    await app.getByText('Lending desk').first().waitFor();
    expect(await books()).toBe(before - 1);
  });

  test('the front page quotes its rule truly', () => {
    const model = textOf('quoridor/game.ump');
    const pieces = SAMPLE.split(/\n|…/).map((piece) => piece.trim());
    expect(pieces.filter((piece) => !model.includes(piece))).toEqual([]);
  });
}
