// How the browser tests find their browser.

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { findBrowser } from '../support/browser.js';

test('CHROME_PATH comes before PATH, and a wrong one finds nothing', () => {
  const PATH = mkdtempSync(join(tmpdir(), 'browsers-'));
  onTestFinished(() => rmSync(PATH, { recursive: true }));
  const [usual, chosen] = [join(PATH, 'google-chrome'), join(PATH, 'mine')];
  for (const path of [usual, chosen]) writeFileSync(path, '', { mode: 0o755 });
  expect(findBrowser({ PATH })).toBe(usual);
  expect(findBrowser({ PATH, CHROME_PATH: chosen })).toBe(chosen);
  expect(findBrowser({ PATH, CHROME_PATH: join(PATH, 'missing') })).toBe(null);
});
