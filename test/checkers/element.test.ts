// `<rl-checkers>` in a browser: on one screen, and on each player's replica of a room.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { describeInBrowser } from '../support/browser.js';
import { servePage, violationsIn } from '../support/page.js';
import { CHAIN, LAST_PIECE } from './positions.js';

const fixture = (name) => readFileSync(join(import.meta.dirname, 'fixtures', name), 'utf8');
const eventually = (read) => expect.poll(read, { timeout: 15_000 });

function boardIn(page, selector = 'rl-checkers') {
  const root = page.locator(selector);
  const square = (number) => root.locator(`[data-square="${number}"]`);
  const centre = async (number) => {
    const { x, y, width, height } = await square(number).boundingBox();
    return [x + width / 2, y + height / 2];
  };
  return {
    root,
    square,
    centre,
    async click(...numbers) {
      for (const number of numbers) await square(number).click();
    },
    async drag(from, to) {
      await page.mouse.move(...(await centre(from)));
      await page.mouse.down();
      await page.mouse.move(...(await centre(to)), { steps: 3 });
      await page.mouse.up();
    },
    press: (name) => root.getByRole('button', { name, exact: true }).last().click(),
    says: (part, text) =>
      eventually(() => root.locator(`[part=${part}]`).innerText()).toContain(text),
    marked: (status) =>
      root
        .locator(`[part~=square][part~=${status}]`)
        .evaluateAll((all) => all.map((one) => +one.dataset.square).sort((a, b) => a - b)),
  };
}

describeInBrowser('<rl-checkers>', (open) => {
  let site;
  beforeAll(async () => {
    const body = '<rl-checkers storage-key="game"></rl-checkers>';
    const css = 'rl-checkers { max-width: 56rem; }';
    site = await servePage({ script: fixture('page.ts'), body, css });
  });
  afterAll(() => site?.close());

  async function start(how, setUp, options) {
    const page = await open(site.url, { viewport: { width: 1000, height: 1400 }, ...options });
    if (how) await page.evaluate(([name, given]) => window[name](given), [how, setUp]);
    return { page, board: boardIn(page), read: (name) => page.evaluate(`window.${name}`) };
  }

  test('is played by click, drag and keyboard, and says why a move is refused', async () => {
    const { page, board, read } = await start();
    expect(await board.marked('movable')).toEqual([9, 10, 11, 12]);
    await board.click(1);
    await board.says('messages', 'That piece is blocked');
    await board.click(11);
    expect([await board.marked('chosen'), await board.marked('target')]).toEqual([[11], [15, 16]]);
    // The test's pages ask for reduced motion, which binds a target's mark too.
    const easing = (square) => getComputedStyle(square, '::after').transitionDuration;
    expect(await board.square(15).evaluate(easing)).toBe('0s');
    await board.click(15);
    await board.drag(22, 19);
    await board.says('messages', 'A piece moves along a diagonal');
    await board.drag(22, 18);
    await board.says('messages', 'Black must jump, with the piece on 15');
    expect(await board.marked('last')).toEqual([18, 22]);
    expect(await violationsIn(page)).toEqual([]);
    await board.square(15).focus();
    await board.square(15).press('Enter');
    for (const key of ['ArrowUp', 'ArrowUp', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
    await board.says('status', 'Black played 15x22');
    expect(await read('told')).toEqual(['11-15', '22-18', '15x22']);
    expect(await read('animated')).toEqual([]);
  });

  test('goes on with a chain after a reload, by touch, and takes it back whole', async () => {
    const phone = { viewport: { width: 390, height: 800 }, hasTouch: true };
    const { page, board } = await start('show', { position: CHAIN }, phone);
    await board.square(4).tap();
    await board.says('messages', 'Jumping is compulsory: the piece on 9 must jump');
    expect([await board.marked('forced'), await board.marked('threatened')]).toEqual([[9], [14]]);
    await board.square(18).tap();
    await board.says('moves', '9x18');
    await page.reload();
    await board.says('messages', 'A jump remains: the piece on 18 must go on');
    await board.square(27).tap();
    await eventually(() => board.root.getByRole('group', { name: 'Black' }).innerText()).toContain(
      '2 taken',
    );
    await board.press('Undo');
    await board.says('moves', 'No moves yet');
    expect(await board.marked('forced')).toEqual([9]);
  });

  test('ends by a draw or a resignation, and starts again', async () => {
    const { page, board, read } = await start('show', { moves: '11-15' });
    await board.press('Claim draw');
    await board.says('messages', 'A claim needs a position for the third time');
    await board.press('Offer draw');
    await board.says('draws', 'Red offers a draw');
    await board.press('Accept');
    await board.says('result', 'The players agreed to a draw');
    await board.press('Undo');
    await board.press('Resign');
    await board.says('status', 'Black wins');
    expect(await read('told')).toEqual(['Agreement', 'Resignation Black']);
    await page.evaluate(
      () => (document.querySelector('rl-checkers').labels = { 'checkers.newGame': 'Neu' }),
    );
    await board.press('Neu');
    await board.says('moves', 'No moves yet');
  });

  test('opens a save of format 1, and keeps one that is damaged', async () => {
    const { page, board } = await start();
    const load = async (text) => {
      await page.evaluate((saved) => localStorage.setItem('game', saved), text);
      await page.reload();
    };
    await load(fixture('save-format-1.txt'));
    await board.says('moves', '7x14x23');
    await board.says('draws', 'Red offers a draw');
    await load('{"format":');
    await board.says('notice', 'The saved game is damaged');
    await board.click(11, 15);
    await eventually(() => page.evaluate(() => localStorage['game.kept-1'])).toBe('{"format":');
  });

  test('in a room faces each player, and animates for both', async () => {
    const moving = { reducedMotion: 'no-preference' };
    const { page, read } = await start('host', { position: LAST_PIECE }, moving);
    const [ann, bo] = [boardIn(page, '#Ann'), boardIn(page, '#Bo')];
    const isBlackBelow = async (board) => (await board.centre(1))[1] > (await board.centre(32))[1];
    expect([await isBlackBelow(ann), await isBlackBelow(bo)]).toEqual([true, false]);
    expect([await ann.marked('movable'), await bo.marked('movable')]).toEqual([[22], []]);
    await bo.click(26);
    await bo.says('messages', 'It is not your turn');
    await ann.click(31);
    await ann.says('status', 'You win');
    await bo.says('status', 'You lose');
    expect(await bo.square(31).getAttribute('aria-label')).toContain('black king');
    expect((await read('animated')).sort().join()).toBe(
      'Ann crown,Ann move,Ann take,Bo crown,Bo move,Bo take',
    );
    expect(await read('told')).toEqual([
      'Ann 22x31',
      'Ann NoPieces Ann',
      'Bo 22x31',
      'Bo NoPieces Ann',
    ]);
    expect(await read('localStorage["never-written"]')).toBeUndefined();
  });

  test('in a room waits for a slow answer, and follows into a rematch', async () => {
    const { page, read } = await start('host', {});
    const [ann, bo] = [boardIn(page, '#Ann'), boardIn(page, '#Bo')];
    await page.evaluate(() => void (window.network = new Promise((go) => (window.answer = go))));
    await ann.drag(11, 15);
    await ann.click(16);
    await read('answer()');
    await bo.says('status', 'Ann played 11-15');
    await ann.press('Offer draw');
    await ann.says('draws', 'You have offered a draw');
    await bo.press('Decline');
    await bo.press('Resign');
    await bo.root.locator('dialog').getByRole('button', { name: 'Resign' }).click();
    await ann.says('result', 'Bo resigned');
    expect(await violationsIn(page)).toEqual([]);
    await read('room.players.forEach((one) => room.$world.as(one, () => room.rematch()))');
    await bo.says('status', 'The game has not started yet');
    await read('room.startNow()');
    await ann.says('status', 'Your move');
    await bo.says('messages', 'Waiting for Ann');
  });
});
