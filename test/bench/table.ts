// How long `<rl-table>` keeps a page from responding at 100,000 rows, against one plain sort.

import { cpus, loadavg } from 'node:os';
import { chromium } from 'playwright-core';
import { serveStage } from '../elements/stage.js';
import { findBrowser } from '../support/browser.js';
import { median } from './median.js';

const ROWS = Number(process.argv[2] ?? 100_000);
const ROUNDS = 3;

// Text, since the tool that runs this file adds calls to the functions that it compiles.
const SCRIPT = `
/** The longest that a task had to wait while the table caught up, and how long that took. */
async function timed(action) {
  await settled();
  const { port1, port2 } = new MessageChannel();
  const start = performance.now();
  let last = start;
  let stall = 0;
  port1.onmessage = () => {
    const now = performance.now();
    stall = Math.max(stall, now - last);
    last = now;
    port2.postMessage(null);
  };
  port2.postMessage(null);
  await action();
  await settled();
  await settled();
  port1.close();
  return [stall, performance.now() - start];
}

window.round = async (count) => {
  const world = (window.world ??= library(count));
  const books = world.all(m.Book);
  const results = {};
  const measure = async (name, action) => void (results[name] = await timed(action));
  const { compare } = new Intl.Collator('en', { numeric: true });
  if (books[0].title === 'Book 1') {
    world.transact(() => books.forEach((book, n) => (book.title = 'Book ' + ((n * 7919) % count))));
    world.clearHistory();
  }
  await measure('A plain sort by title, for comparison', () => books.toSorted((a, b) => compare(a.title, b.title)));

  let root;
  await measure('Show', async () => (root = await mount('<rl-table of="Book"></rl-table>', { world })));
  const table = $('rl-table');
  const grid = table.shadowRoot.querySelector('[role=grid]');
  await measure('Scroll for 30 frames', async () => {
    for (let frame = 0; frame < 30; frame++) {
      grid.scrollTop += 200;
      await new Promise(requestAnimationFrame);
    }
  });
  await measure('Sort by title', () => (table.sort = 'title'));
  await measure('Move a row while sorted', () => (table.shownRows[1].title += 'z'));
  await measure('Start to filter nine columns', () => (table.filter = '1'));
  await measure('Type another letter', () => (table.filter = '12'));
  await measure('Move a row while sorted and filtered', () => (table.shownRows[1].title = 'Zoo 12'));
  await measure('Add a row while sorted and filtered', () => world.create(m.Book, { title: 'A 12' }));
  root.remove();
  return results;
};
`;

const site = await serveStage(SCRIPT);
const browser = await chromium.launch({ executablePath: findBrowser() });
try {
  const page = await browser.newPage();
  await page.goto(site.url);
  await page.waitForFunction(() => window.round);
  const rounds = [];
  while (rounds.length < ROUNDS) rounds.push(await page.evaluate((count) => round(count), ROWS));

  const figure = (name, index) => median(rounds.map((round) => round[name][index]));
  const names = Object.keys(rounds[0]);
  console.log(`${ROWS} rows, median of ${ROUNDS}, Chromium ${browser.version()}`);
  console.log(`${cpus().length} × ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)}`);
  console.table(
    Object.fromEntries(
      names.map((name) => [
        name,
        {
          'longest stall, ms': Math.round(figure(name, 0)),
          'to a plain sort': Number((figure(name, 0) / figure(names[0], 0)).toFixed(2)),
          'done after, ms': Math.round(figure(name, 1)),
        },
      ]),
    ),
  );
} finally {
  await browser.close();
  site.close();
}
