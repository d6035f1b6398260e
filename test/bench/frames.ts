// The frame rate of the site's workers page, built for production, in a window of 1280 by 800.
// Every worker is selected, walking and in view for all of the time that is measured. The field has
// no obstacles, at which they would stop.

import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { Bundle } from '../../site/bundle.js';
import { pagesOf } from '../../site/pages.js';
import { findBrowser } from '../support/browser.js';
import { median } from './median.js';

const SIZES = [1000, 5000];
const WARM_UP = 2000;
const ROUNDS = 5;
const ROUND = 1000;

/** Counts frames and steps for so many milliseconds. Orders go to and fro, so nobody arrives. */
const WATCH = `window.watch = async (length) => {
  const { field } = element;
  const x = (window.far = -(window.far ?? 1000));
  field.$world.transact(() => field.workers.forEach((worker) => worker.workerWalk(x, 0)));
  const frame = () => new Promise(requestAnimationFrame);
  await frame();
  await frame();
  const [start, time] = [performance.now(), field.time];
  let frames = 0;
  for (; performance.now() - start < length; frames++) await frame();
  const seconds = (performance.now() - start) / 1000;
  if (field.walkers.length < field.workers.length) throw new Error('Some workers have stopped');
  return { framesPerSecond: frames / seconds, stepsPerSecond: (field.time - time) / 16 / seconds };
}; undefined`;

async function measure(browser, url, workers, inspected) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  await page.goto(url);
  await page.evaluate(`window.element = document.querySelector('rl-workers');
    element.seed = '1';
    element.restart({ workers: ${workers}, obstacles: [] });
    ${WATCH}`);
  await press('Select all');
  if (inspected) {
    await press('Inspect');
    await page.getByRole('button', { name: /^Active state .*Ready/ }).waitFor();
  }
  await press('Fit all workers in view');
  await page.evaluate(`watch(${WARM_UP})`);
  const rounds = [];
  while (rounds.length < ROUNDS) rounds.push(await page.evaluate(`watch(${ROUND})`));
  await page.close();
  const medianOf = (name) => median(rounds.map((one) => one[name]));
  return {
    workers,
    framesPerSecond: medianOf('framesPerSecond'),
    stepsPerSecond: medianOf('stepsPerSecond'),
  };
}

/** The display allows 60 frames a second, and real time is 62.5 steps a second. */
export async function frameRates({ inspected = false } = {}) {
  const executablePath = findBrowser();
  if (!executablePath) throw new Error('Frame rates need Chrome or Chromium, or CHROME_PATH.');
  const files = await new Bundle(join(import.meta.dirname, '../../site')).files();
  const server = createServer(pagesOf({ files: () => files }));
  const browser = await chromium.launch({ executablePath });
  try {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const url = `http://127.0.0.1:${server.address().port}/workers/`;
    const rates = [];
    for (const workers of SIZES) rates.push(await measure(browser, url, workers, inspected));
    return rates;
  } finally {
    await browser.close();
    server.close();
  }
}
