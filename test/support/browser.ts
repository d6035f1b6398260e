// Finds a Chrome or Chromium on this machine, and opens pages in it. Without one, browser tests are
// skipped; under CI they fail.

import { accessSync, constants, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';

const ADVICE =
  'Browser tests need Chrome or Chromium: install either, or set CHROME_PATH to its executable.';

const COMMANDS = [
  // It draws no window of its own, so each page costs a fraction of the time.
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];

// Keeps the browser from calling home.
const FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

function usualPlaces(env) {
  const onPath = (env.PATH ?? '').split(delimiter).filter(Boolean);
  const windows = [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA].filter(Boolean);
  return [
    ...onPath.flatMap((folder) => COMMANDS.map((command) => join(folder, command))),
    ...onPath.map((folder) => join(folder, 'chrome.exe')),
    ...['/Applications', join(homedir(), 'Applications')].flatMap((folder) =>
      ['Google Chrome', 'Chromium'].map((app) => join(folder, `${app}.app/Contents/MacOS`, app)),
    ),
    ...windows.flatMap((folder) =>
      ['Google/Chrome', 'Chromium'].map((app) => join(folder, app, 'Application/chrome.exe')),
    ),
    '/opt/google/chrome/chrome',
    '/usr/bin/chromium',
    '/snap/bin/chromium',
  ];
}

function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The browser's executable, or null. A `CHROME_PATH` that is set is the only place looked at. */
export function findBrowser(env = process.env) {
  return (env.CHROME_PATH ? [env.CHROME_PATH] : usualPlaces(env)).find(isProgram) ?? null;
}

function describeMissing(name) {
  const { CI, CHROME_PATH } = process.env;
  const advice = CHROME_PATH ? `There is no program at ${CHROME_PATH}. ${ADVICE}` : ADVICE;
  if (CI) return test(name, () => expect.fail(advice));
  // Vitest may hide the console of a file whose tests are all skipped.
  process.stderr.write(`Skipping "${name}". ${advice}\n`);
  return test.skip(name);
}

/**
 * A suite whose `body` gets `open(url, contextOptions, initScript)`, which gives a page with storage
 * of its own. A test fails if its page throws, logs an error, or asks another host for anything,
 * unless the option `alsoFrom` lists that one.
 */
export function describeInBrowser(name, body) {
  const executablePath = findBrowser();
  if (!executablePath) return describeMissing(name);
  return describe(name, () => {
    let browser;
    const faults = [];

    beforeAll(async () => {
      browser = await chromium.launch({ executablePath, args: FLAGS });
    });
    afterEach(async () => {
      await Promise.all(browser.contexts().map((context) => context.close()));
      expect(faults.splice(0)).toEqual([]);
    });
    afterAll(() => browser?.close());

    body(async (url, { alsoFrom = [], ...options } = {}, initScript = null) => {
      const origins = [url, ...alsoFrom].map((one) => new URL(one).origin);
      const context = await browser.newContext({ reducedMotion: 'reduce', ...options });
      context.on('weberror', (error) => faults.push(String(error.error())));
      context.on('console', (line) => line.type() === 'error' && faults.push(line.text()));
      context.on('request', (request) => {
        if (!origins.includes(new URL(request.url()).origin)) faults.push(request.url());
      });
      if (initScript) await context.addInitScript(initScript);
      const page = await context.newPage();
      await page.goto(url);
      return page;
    });
  });
}
