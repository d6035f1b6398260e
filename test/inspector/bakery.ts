// Serves a page with the bakery's model, and finds the inspector's parts as a person would.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect } from 'vitest';
import { generateModel } from '../support/models.js';
import { servePage } from '../support/page.js';

const SOURCE = readFileSync(join(import.meta.dirname, 'fixtures/bakery.ump'), 'utf8');

/** Its `url` is there once the tests run. */
export function serveBakery() {
  const site = {};
  beforeAll(async () => {
    const entry = join(generateModel(SOURCE).folder, 'index.ts');
    const script = `
      import { createWorld, Badge, Baker, Loaf, Oven } from ${JSON.stringify(entry)};
      import { furnish } from './test/inspector/fixtures/page.js';
      furnish({ createWorld, Badge, Baker, Loaf, Oven }, ${JSON.stringify(SOURCE)});`;
    const body = '<button id="own">The page’s own</button><div id="box"></div>';
    const css = '#box:has(*) { position: fixed; inset: 0; }';
    Object.assign(site, await servePage({ script, body, css }));
  });
  afterAll(() => site.close());
  return site;
}

export const eventually = (read) => expect.poll(read, { timeout: 30_000, interval: 20 });

const tidy = (text) => text.replace(/\s+/g, ' ').trim();
export const textsOf = async (locator) => (await locator.allTextContents()).map(tidy);

export function inspectorOn(page) {
  const root = page.locator('rl-inspector');
  const details = root.locator('.details');
  const rows = (name) => root.getByRole('listbox', { name, exact: true }).getByRole('option');
  const textOf = async (locator) => tidy((await textsOf(locator)).join(' '));
  const named = (selector) =>
    root
      .locator(selector)
      .evaluateAll((all) => all.flatMap((one) => one.getAttribute('aria-label') ?? []));
  return {
    root,
    details,
    rows,
    button: (name) => root.getByRole('button', { name, exact: typeof name === 'string' }),
    row: (list, text) => rows(list).filter({ hasText: text }).first(),
    titles: (list) => textsOf(rows(list).locator('.cut:not(.faint)')),
    heading: () => textOf(details.locator('h2')),
    state: () => textOf(details.locator('.tag')),
    value: (member) => textOf(details.locator(`[data-member="${member}"]`)),
    links: (member) => textsOf(details.locator(`[data-member="${member}"] li`)),
    place: () => textOf(root.locator('.place')),
    changes: () => textOf(root.getByRole('group', { name: 'Changes' })),
    sourceLine: () => textOf(root.locator('rl-inspector-source [aria-current]')),
    alerts: () => textOf(root.getByRole('alert')),
    active: () => named('rl-chart-view .active'),
    taken: () => named('rl-chart-view .taken'),
    async press(keys) {
      for (const key of keys.split(' ')) await page.keyboard.press(key);
    },
  };
}

/** A page that a bare inspector fills. `world` is code that makes its world, which is remote. */
export async function inspectRemote(open, site, world = 'bakery()') {
  const page = await open(site.url, { viewport: { width: 1280, height: 800 } });
  await page.evaluate(`mount({ subjects: [subject(window.probe = remote(${world}))] })`);
  const ui = inspectorOn(page);
  await ui.row('Classes', 'All objects').waitFor({ state: 'attached' });
  return { page, ui };
}
