// The general elements in a browser. They share one page's bundle and one browser.

import { afterAll, beforeAll, describe } from 'vitest';
import { describeInBrowser } from '../support/browser.js';
import { serveStage } from './stage.js';
import { boardSuite } from './suites/board.js';
import { embeddingSuite, EXTRA } from './suites/embedding.js';
import { smallSuite } from './suites/small.js';
import { tableSuite } from './suites/table.js';

describeInBrowser('elements', (open) => {
  let site;
  beforeAll(async () => void (site = await serveStage(EXTRA)));
  afterAll(() => site?.close());

  /** A page on which `setup` has run. */
  const stage = async (setup, options, initScript) => {
    const page = await open(site.url, options, initScript);
    await page.waitForFunction(() => window.mount);
    if (setup) await page.evaluate(setup);
    return page;
  };
  const run = async (script) => (await stage()).evaluate(script);

  smallSuite({ stage, run });
  describe('<rl-table>', () => tableSuite({ stage, run }));
  describe('<rl-board>', () => boardSuite({ stage, run }));
  describe('embedding', () => embeddingSuite({ stage, run }));
});
