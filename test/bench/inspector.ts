// What the inspector costs a page: at 10,000 objects against 100, and while a world makes 60 steps
// a second. Times are those of the page's main thread, so other programs hardly change them.

import { mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { generate } from 'ruleloom/generator';
import { findBrowser } from '../support/browser.js';
import { servePage } from '../support/page.js';

const SIZES = [100, 10_000];
const ROUNDS = 5;
const SECONDS = 5;
const MODEL = join(import.meta.dirname, '../inspector/fixtures/bakery.ump');
const SCRATCH = join(import.meta.dirname, '../../.scratch');

async function serve() {
  mkdirSync(SCRATCH, { recursive: true });
  const out = mkdtempSync(join(SCRATCH, 'bench-'));
  const [{ folder }] = generate({ models: [MODEL], out });
  const script = `
    import * as model from ${JSON.stringify(join(folder, 'index.ts'))};
    import { furnish } from './test/inspector/fixtures/page.js';
    furnish(model, ${JSON.stringify(readFileSync(MODEL, 'utf8'))});`;
  const css = '#box { position: fixed; inset: 0; }';
  return servePage({ script, body: '<div id="box"></div>', css }).finally(() =>
    rmSync(out, { recursive: true }),
  );
}

/** In the page, since a locator would spend the main thread's time. */
function furnishProbes() {
  window.at = (path) =>
    ['world', ...path].reduce(
      (element, name) => element?.shadowRoot?.querySelector(`rl-inspector-${name}, .${name}`),
      document.querySelector('rl-inspector'),
    );
  window.until = async (isDone) => {
    while (!isDone()) await new Promise((resolve) => setTimeout(resolve, 20));
    await new Promise(requestAnimationFrame);
  };
  window.listed = () => at(['objects', 'found'])?.shadowRoot?.textContent ?? '';
  window.heading = () => at(['details'])?.shadowRoot?.querySelector('h2')?.textContent.trim();
  window.search = (text) => {
    const input = at(['objects']).shadowRoot.querySelector('input');
    input.value = text;
    input.dispatchEvent(new Event('input'));
  };
  window.press = (key) =>
    at(['objects', 'found', 'scroll']).dispatchEvent(new KeyboardEvent('keydown', { key }));
  window.run = async (seconds) => {
    const start = performance.now();
    for (let step = 0; step < 60 * seconds; step++) {
      const wait = start + (1000 * step) / 60 - performance.now();
      if (wait > 0) await new Promise((resolve) => setTimeout(resolve, wait));
      oven.heat = (oven.heat + 1) % 300;
    }
  };
}

async function measure(browser, url, loaves) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.goto(url);
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busy = async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'TaskDuration').value;
  };
  const median = async (code, reset = '', rounds = ROUNDS) => {
    const times = [];
    for (let round = 0; round < rounds; round++) {
      const before = await busy();
      await page.evaluate(code);
      times.push((await busy()) - before);
      await page.evaluate(reset);
    }
    return times.sort((a, b) => a - b)[rounds >> 1];
  };
  await page.evaluate(`(${furnishProbes})(); void bakery({ loaves: ${loaves} })`);
  const alone = await median(`run(${SECONDS})`, '', 1);
  const show = `window.shown = inspect(world, { target: document.querySelector('#box') });
    until(() => heading() && listed().includes('Loaf 9'))`;
  await page.evaluate(show);
  await page.getByRole('button', { name: 'Active state Idle' }).waitFor();
  const times = {
    'Go to the last object': await median(
      `press('End'); until(() => heading() === 'Loaf ${loaves}')`,
      `press('Home'); until(() => heading() === 'Ann')`,
    ),
    Search: await median(
      `search('bob badge'); until(() => listed().includes('1 match'))`,
      `search(''); until(() => listed().includes('objects'))`,
    ),
  };
  await page.getByRole('option', { name: 'Old oven' }).click();
  times['A second of 60 steps, with no inspector'] = alone / SECONDS;
  times['The same with the inspector open'] = (await median(`run(${SECONDS})`, '', 1)) / SECONDS;
  await page.close();
  return times;
}

const site = await serve();
const browser = await chromium.launch({ executablePath: findBrowser() });
try {
  const few = await measure(browser, site.url, SIZES[0]);
  const many = await measure(browser, site.url, SIZES[1]);
  console.log(`${cpus()[0].model}, Chromium ${browser.version()}; ms at ${SIZES.join(' and ')}`);
  for (const name of Object.keys(few)) {
    const figures = [few[name], many[name], many[name] / few[name]].map((one) => one.toFixed(1));
    console.log(`| ${name} | ${figures.join(' | ')} |`);
  }
} finally {
  await browser.close();
  site.close();
}
