// `<rl-duell>` in a browser: on one screen, and on each player's replica of a room.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { files } from '../../games/duell/files.js';
import { describeInBrowser } from '../support/browser.js';
import { servePage, violationsIn } from '../support/page.js';
import { composed } from './positions.js';

const fixture = (name) => readFileSync(join(import.meta.dirname, 'fixtures', name), 'utf8');
const eventually = (read) => expect.poll(read, { timeout: 15_000 });

function boardIn(page, selector = 'rl-duell') {
  const root = page.locator(selector);
  const square = (name) => root.locator(`[data-square="${name}"]`);
  const press = (name) => root.getByRole('button', { name }).last().click();
  return {
    root,
    square,
    press,
    async click(...names) {
      for (const name of names) await square(name).click();
    },
    async openFile(button, text) {
      const [picker] = await Promise.all([page.waitForEvent('filechooser'), press(button)]);
      await picker.setFiles({ name: 'game', mimeType: 'text/plain', buffer: Buffer.from(text) });
    },
    says: (part, text) =>
      eventually(() => root.locator(`[part=${part}]`).innerText()).toMatch(text),
    label: (name) => square(name).getAttribute('aria-label'),
    marked: (status) =>
      root
        .locator(`[part~=square][part~=${status}]`)
        .evaluateAll((all) => all.map((one) => one.dataset.square).sort()),
  };
}

describeInBrowser('<rl-duell>', (open) => {
  let site;
  beforeAll(async () => {
    const body = '<rl-duell storage-key="game"></rl-duell>';
    const css = 'rl-duell { max-width: 56rem; }';
    site = await servePage({ script: fixture('page.ts'), body, css });
  });
  afterAll(() => site?.close());

  async function start(options) {
    const page = await open(site.url, { viewport: { width: 1000, height: 1400 }, ...options });
    const call = (name, ...given) =>
      page.evaluate(([one, all]) => window[one](...all), [name, given]);
    return { page, board: boardIn(page), call };
  }

  test('saves a tournament in mid-round, reloads it, and finishes it', async () => {
    const { page, board } = await start();
    const opening = composed('e1:H11 e8:C11 b8:H31 b5:H21 a2:C21 i5:H12', {
      northScore: 1,
      southScore: 1,
      turn: 'North',
    });
    await board.root.getByLabel('Two players').check();
    await board.openFile('Open a save', files.write.save(opening.tournament));
    await board.click('e8', 'e7', 'i5', 'i6');
    await board.says('status', 'Ivory played i5i6');
    const [download] = await Promise.all([page.waitForEvent('download'), board.press('Save')]);
    const saved = readFileSync(await download.path(), 'utf8');

    // The browser's own save has the record too.
    await page.reload();
    await board.says('start', /Resume round 3\s+Ivory 1, Indigo 1/);
    expect(await violationsIn(page)).toEqual([]);
    await board.press('Resume');
    await board.says('moves', /e8e7[^]*i5i6/);
    await board.openFile('Open', saved.replace('H31', 'H34'));
    await board.says('dialog', 'Line 2: H34: 3 and 4 are opposite faces');
    await page.keyboard.press('Escape');
    await board.says('moves', 'i5i6');

    await page.evaluate(() => localStorage.clear());
    await page.reload();
    await board.root.getByLabel('Two players').check();
    await board.openFile('Open a save', saved);
    await board.says('status', 'Indigo to move');
    await board.click('e7', 'e8', 'b8', 'e8');
    await board.says(
      'result',
      /Ivory wins round 3[^]*key die was captured[^]*Ivory\s+2\s+Indigo\s+1/,
    );
    await board.press('Next round');
    await board.says('toss', /(Ivory|Indigo) opens/);
    const opener = (await board.root.locator('.moving .name').innerText()).trim();
    await board.press('Resign');
    await board.says('status', `${opener} won the toss`);
    await board.press('Resign');
    await board.press('End tournament');
    const ending =
      opener === 'Ivory' ? /is drawn[^]*2 to 2/ : /Ivory wins the tournament[^]*3 to 1/;
    await board.says('result', ending);
  });

  test('offers both routes with their faces, by click, drag and keyboard', async () => {
    const { page, board, call } = await start();
    await call('show', 'e1:H11 e8:C11 c3:H21 c5:C12');
    await board.click('e8');
    await board.says('messages', 'The die on e8 belongs to the other player');
    await board.click('c3', 'c4');
    await board.says('messages', 'The die on c3 rolls exactly 2 squares, and c4 is 1 away');
    expect(await board.marked('target')).toEqual('a3 b2 b4 c1 c5 d2 d4 e3'.split(' '));
    await board.click('d4');
    await board.says('routes', /Frontal first\s+leaves 6 on top\s+Lateral first\s+leaves 3 on top/);
    expect(await board.marked('corner')).toEqual(['c4', 'd3']);
    expect(await violationsIn(page)).toEqual([]);
    await board.click('d3');
    await eventually(() => board.label('d4')).toContain('South’s 3');

    await board.square('c5').dragTo(board.square('c6'));
    await board.says('status', 'North played c5c6');
    await board.press('Undo');
    await board.press('Undo');
    await board.square('c3').focus();
    for (const key of ['Enter', 'ArrowUp', 'ArrowRight', 'Enter', 'Enter'])
      await page.keyboard.press(key);
    await eventually(() => board.label('d4')).toContain('South’s 6');
    expect(await page.evaluate('told')).toEqual(['move c3d4l', 'move c5c6', 'move c3d4f']);
  });

  test('gives a hint, rolls the die, and has the classic player answer and explain', async () => {
    const { page, board, call } = await start({ reducedMotion: 'no-preference', hasTouch: true });
    await call('show', 'e1:H11 e8:C11 e4:C31 d2:H12', {}, { computer: 'Classic' });
    await board.press('Hint');
    await board.says('hint', 'Roll the 1 from d2 to e2, to block the path from e4 to the key die.');
    expect(await board.marked('hinted')).toEqual(['d2', 'e2']);
    await board.root.locator('.rolling').evaluate((layer) => {
      window.frames_ = 0;
      new MutationObserver(() => window.frames_++).observe(layer, {
        childList: true,
        subtree: true,
      });
    });
    await board.square('e2').tap();
    await board.says('remark', /^I rolled the .* because no safe square is closer/);
    await eventually(() => board.root.locator('[part~=die]').count()).toBe(4);
    expect(await page.evaluate('frames_')).toBeGreaterThan(0);
    await board.press('Undo');
    await board.says('moves', 'No moves yet');
  });

  test('in a room, shows each player their own side, and waits for both to play on', async () => {
    const { page, call } = await start();
    await call('host', 'e1:H11 e8:C11 b8:H31');
    const [ann, bo] = ['#Ann', '#Bo'].map((id) => boardIn(page, id));
    const first = (board) =>
      board.root.locator('[data-square]').first().getAttribute('data-square');
    expect([await first(ann), await first(bo)]).toEqual(['a8', 'i1']);
    await bo.click('e8');
    await bo.says('messages', 'It is not your turn');
    await ann.press('Hint');
    await ann.says('hint', 'to capture the key die and win');
    await ann.click('e8');
    await bo.says('result', 'Ann wins round 1');
    await ann.press('Next round');
    await bo.says('result', 'Ann would like another round');
    await bo.press('End tournament');
    await ann.says('result', 'You win the tournament');
    expect((await page.evaluate('told')).filter((line) => line.startsWith('Bo'))).toEqual([
      'Bo move b8e8',
      'Bo round Ann',
      'Bo end Ann',
    ]);
  });
});
