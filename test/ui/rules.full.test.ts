// Changes one rule in a copy of the project, regenerates, and reloads the running site.

import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { generate } from 'ruleloom/generator';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { describeInBrowser } from '../support/browser.js';
import { boardOn, eventually, PROJECT, start } from './site.js';

const PARTS = ['games', 'generated', 'models', 'rooms', 'runtime', 'site', 'ui', 'package.json'];

describeInBrowser('a rule changed in the model alone', (open) => {
  let copy;
  let site;

  function regenerate() {
    const models = [join(copy, 'models/quoridor')];
    expect(generate({ models, out: join(copy, 'generated') })[0].diagnostics).toEqual([]);
  }

  function restoreRules() {
    cpSync(join(PROJECT, 'models'), join(copy, 'models'), { recursive: true });
    regenerate();
  }

  function changeRule(file, from, to) {
    const path = join(copy, 'models/quoridor', file);
    const text = readFileSync(path, 'utf8');
    expect(text).toContain(from);
    writeFileSync(path, text.replace(from, to));
    regenerate();
  }

  beforeAll(async () => {
    // Inside the project, so that the copy finds its packages.
    mkdirSync(join(PROJECT, '.scratch'), { recursive: true });
    copy = mkdtempSync(join(PROJECT, '.scratch/site-'));
    for (const part of PARTS) cpSync(join(PROJECT, part), join(copy, part), { recursive: true });
    site = await start(copy, { PORT: '0' });
    expect(site.errors).toBeUndefined();
  });
  beforeEach(restoreRules);
  afterAll(async () => {
    await site?.stop();
    rmSync(copy, { recursive: true, force: true });
  });

  test('the size of the stock, while a save made with the old one waits', async () => {
    const page = await open(`${site.url}quoridor/`);
    const board = boardOn(page);
    await board.click('c3h');
    await eventually(board.stocks).toEqual(['9 walls', '10 walls']);

    changeRule('game.ump', 'WALLS_EACH = 10', 'WALLS_EACH = 1');
    await page.reload();
    await eventually(board.stocks).toEqual(['1 wall', '1 wall']);
    expect(await board.alerts()).toMatch(/does not fit the present rules[^]*must number 1/);

    restoreRules();
    await page.reload();
    await eventually(board.moves).toBe('c3h');
  });

  test('the goal row', async () => {
    changeRule('board.ump', 'White ? 9 : 1', 'White ? 3 : 1');
    const board = boardOn(await open(`${site.url}quoridor/`));
    await board.click('e2 e8 e3');
    await eventually(board.headline).toBe('White wins');
  });

  test('the jump', async () => {
    const page = await open(`${site.url}quoridor/`);
    const board = boardOn(page);
    await board.click('e2 e8 e3 e7 e4 e6 e5');
    await eventually(board.targets).toEqual(['d6', 'e4', 'e7', 'f6']);
    changeRule('board.ump', 'beyond ? [beyond] :', 'beyond ? [] :');
    await page.reload();
    await eventually(board.targets).toEqual(['d6', 'e7', 'f6']);
  });

  test('a reason', async () => {
    changeRule('game.ump', 'Your pawn cannot reach', 'It is too far to');
    const board = boardOn(await open(`${site.url}quoridor/`));
    await board.click('a5');
    await eventually(board.alerts).toBe('It is too far to a5');
  });
});
