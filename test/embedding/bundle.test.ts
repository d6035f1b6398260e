// `generate --bundle`, from source. test/package/ tries it from the packed package.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { Report } from '../../generator/diagnostics/report.js';
import { BUNDLE_HEADER, writeBundle, writeOutput } from '../../generator/output.js';
import { describeInBrowser } from '../support/browser.js';
import { folderWith } from '../support/models.js';
import { addThrough, reportBreaches, serveFrom } from './pages.js';

const SHOP = `import { limit } from './limit.js';
class Item { name; Integer most = { limit }  status { New { sell -> Sold; } Sold {} } }`;

const project = folderWith({
  'models/corner-shop/shop.ump': SHOP,
  'models/corner-shop/limit.ts': 'export const limit = 123456;',
  'models/zoo/zoo.ump': 'class Animal { name; status { Awake { rest -> Asleep; } Asleep {} } }',
  'index.html': `<!doctype html><meta charset="utf-8">
    <script type="module" src="generated/corner-shop/bundle.js"></script>
    <script type="module" src="generated/zoo/bundle.js"></script>
    <rl-app model="corner-shop"></rl-app><rl-app model="zoo"></rl-app>
    <rl-world for="Animal"><rl-state></rl-state><rl-statechart></rl-statechart></rl-world>`,
});
const bundleOf = (name) => readFileSync(join(project, 'generated', name, 'bundle.js'), 'utf8');
const eventually = (read) => expect.poll(read, { timeout: 120_000, interval: 50 });

let watcher;
let printed = '';

beforeAll(async () => {
  const main = join(import.meta.dirname, '../../cli/main.ts');
  const flags = ['--conditions=ruleloom-source', '--import=tsx', main];
  watcher = spawn(process.execPath, [...flags, 'generate', '--bundle', '--watch'], {
    cwd: project,
  });
  await new Promise((resolve, reject) => {
    for (const stream of [watcher.stdout, watcher.stderr])
      stream.on('data', (text) => (printed += text).includes('Watching') && resolve());
    watcher.on('close', () => reject(new Error(printed)));
  });
});
afterAll(() => watcher.kill() && once(watcher, 'close'));

describeInBrowser("two models' bundles in one page", (open) => {
  test('each has a working app, and the elements follow the later one', async () => {
    const files = ['index.html', 'generated/corner-shop/bundle.js', 'generated/zoo/bundle.js'];
    const page = await open(await serveFrom(project, files), {}, reportBreaches);
    await addThrough(page.locator('rl-app').first(), 'Item', { Name: 'Tea' });
    await addThrough(page.locator('rl-app').last(), 'Animal', { Name: 'Yak' });

    await page.evaluate(`import('./generated/zoo/bundle.js').then(({ Animal }) => {
      const { world } = document.querySelector('[model=zoo]');
      document.querySelector('body > rl-world').world = world;
      world.all(Animal)[0].rest();
    })`);
    const world = page.locator('body > rl-world');
    await eventually(() => world.locator('rl-state').getByText('Asleep').count()).toBe(1);
    await world.locator('rl-statechart svg').getByText('Awake').first().waitFor();
  });
});

test('it names the licences of what it holds', () => {
  expect(bundleOf('zoo')).toMatch(/^\/\/! Includes elkjs \S+ EPL-2.0/m);
});

test('it follows an imported file, and leaves other bundles alone', async () => {
  printed = '';
  writeFileSync(join(project, 'models/corner-shop/limit.ts'), 'export const limit = 654321;');
  await eventually(() => printed).toMatch(/zoo.bundle.js: up to date/);
  expect(bundleOf('corner-shop').includes('654321')).toBe(true);
});

test("one of Node's modules is an error at its import, and the last bundle stays", async () => {
  const before = bundleOf('zoo');
  printed = '';
  writeFileSync(
    join(project, 'models/zoo/zoo.ump'),
    "\nimport { hostname } from 'node:os';\nclass Animal { String home = { hostname() } }",
  );
  await eventually(() => printed).toContain('bundle.js was not written');
  expect(printed).toMatch(/zoo.ump:2.*node:os[^]*runs in browsers/);
  expect(bundleOf('zoo') === before).toBe(true);
});

test('it goes when its model does', async () => {
  rmSync(join(project, 'models/zoo'), { recursive: true });
  await eventually(() => existsSync(join(project, 'generated/zoo'))).toBe(false);
});

test("a user's own bundle.js is neither overwritten nor removed", () => {
  const folder = folderWith({ 'bundle.js': 'mine' });
  const report = new Report();
  writeBundle(folder, BUNDLE_HEADER, report);
  writeOutput(folder, [], report);
  expect(report.diagnostics.map(({ code }) => code)).toEqual(['foreign-file']);
  expect(readFileSync(join(folder, 'bundle.js'), 'utf8')).toBe('mine');
});
