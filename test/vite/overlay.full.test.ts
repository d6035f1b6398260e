import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { describeInBrowser } from '../support/browser.js';
import { MODEL, projectWith, serve, shop, until } from './project.js';

const IMPORTING = `import { named } from './names.js';\n${shop('String name = { named() }')}`;
const names = (value) => `export const named = () => ${value};\n`;

test('a build generates its models, and fails on a type error', async () => {
  const project = projectWith({ [MODEL]: IMPORTING, 'models/shop/names.ts': names('"Corner"') });
  await build(project.config);
  const assets = join(project.root, 'dist/assets');
  const script = readdirSync(assets).find((name) => name.endsWith('.js'));
  expect(readFileSync(join(assets, script), 'utf8')).toContain('Corner');

  project.save('models/shop/names.ts', names(7));
  await expect(build(project.config)).rejects.toThrow('A model has errors');
  expect(project.printed.join()).toMatch(/shop\.ump:3:\d+: error \[type-error\]/);
});

describeInBrowser("Vite's overlay", (open) => {
  test('shows each error of a model, from its first start on, and goes when it is mended', async () => {
    const project = projectWith({
      [MODEL]: shop('1 -- * Itme;\n  1 -- * Tlil;'),
      'models/shop/names.ts': names('"Market"'),
      'blank.html': '<link rel="icon" href="data:,">',
    });
    const { url } = await serve(project);
    const page = await open(`${url}blank.html`);
    // The browser rightly logs that the generated code failed to load.
    page.context().removeAllListeners('console');
    await page.goto(url);
    const overlay = page.locator('vite-error-overlay');
    const shows = (part, text) =>
      until(async () => expect(await overlay.locator(part).first().innerText()).toContain(text));
    const runsWith = (text) =>
      until(async () => {
        expect(await page.locator('body').innerText()).toBe(text);
        expect(await overlay.count()).toBe(0);
      });

    await shows('.message', 'Itme');
    await shows('.file', 'shop.ump:2:10');
    await shows('.frame', '1 -- * Itme;');
    project.save(MODEL, IMPORTING);
    await runsWith('Market');

    project.save('models/shop/names.ts', names(7));
    await shows('.message', '[type-error]');
    project.save('style.css', 'body { color: blue }');
    await page.waitForFunction(() => getComputedStyle(document.body).color === 'rgb(0, 0, 255)');
    await shows('.file', 'shop.ump:3:');
    await page.reload();
    await shows('.file', 'shop.ump:3:');
    project.save('models/shop/names.ts', names('"Stall"'));
    await runsWith('Stall');
  });
});
