// A game's worker, in each way that a page can get it.

import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { gameFile, workerFile } from '../../scripts/game-files.js';
import { reportBreaches } from '../embedding/pages.js';
import { describeInBrowser } from '../support/browser.js';
import { serveFiles, servePage } from '../support/page.js';
import { serve } from '../ui/site.js';

const TAG = '<rl-checkers></rl-checkers>';
const pageWith = (script) => `<!doctype html><script type="module" src="${script}"></script>${TAG}`;

const scripts = {
  '/checkers.js': await gameFile('checkers'),
  '/checkers.worker.js': await workerFile('checkers'),
};

function urlOf(server) {
  onTestFinished(() => server.close());
  return server.url;
}

/** Gives the addresses of the workers that run once a hint has come. None may run before. */
async function workersForHint(page) {
  const button = page.getByRole('button', { name: 'Hint' });
  await button.waitFor();
  expect(page.workers()).toEqual([]);
  await button.click();
  await page.locator('[part=hint]').waitFor();
  return page.workers().map((worker) => worker.url());
}

test("a game's own file leaves the search to its worker's", () => {
  const searches = (script) => script.includes('evaluate must give a number');
  expect(Object.values(scripts).map(searches)).toEqual([false, true]);
});

describeInBrowser('a hint', (open) => {
  const site = serve('site', 'checkers');

  test("comes from a worker on the site, under the site's policy", async () => {
    const page = await open(site.url, {}, reportBreaches);
    expect(await workersForHint(page)).toEqual([expect.stringContaining('/assets/worker')]);
  });

  test("comes from the worker beside a game's file", async () => {
    const url = urlOf(await serveFiles({ ...scripts, '/index.html': pageWith('checkers.js') }));
    const page = await open(url, {}, reportBreaches);
    expect(await workersForHint(page)).toEqual([`${url}checkers.worker.js`]);
  });

  test('does so too when the files are on another host', async () => {
    const host = createServer(({ url }, response) => {
      const headers = { 'Content-Type': 'text/javascript', 'Access-Control-Allow-Origin': '*' };
      response.writeHead(200, headers).end(scripts[url]);
    });
    await once(host.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => host.close().closeAllConnections());
    const other = `http://127.0.0.1:${host.address().port}`;
    const files = { '/index.html': pageWith(`${other}/checkers.js`) };
    const url = urlOf(await serveFiles(files, `default-src 'self' blob: ${other}`));
    const page = await open(url, { alsoFrom: [other] }, reportBreaches);
    expect(await workersForHint(page)).toEqual([expect.stringMatching(/^blob:/)]);
  });

  test('comes from the page itself under a bundler that leaves workers out', async () => {
    const url = urlOf(await servePage({ script: "import 'ruleloom/games/checkers';", body: TAG }));
    expect(await workersForHint(await open(url))).toEqual([]);
  });
});
