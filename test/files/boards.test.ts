// Files, the computer opponent and hints, on the boards in a browser.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { describeInBrowser } from '../support/browser.js';
import { violationsIn } from '../support/page.js';
import { boardOn, eventually, serve } from '../ui/site.js';

const fixture = (name) => readFileSync(join(import.meta.dirname, 'fixtures', name), 'utf8');

describeInBrowser('the boards', (open) => {
  const site = serve('test/files/fixtures/site');

  async function start(address, initScript) {
    const page = await open(
      site.url + address,
      { viewport: { width: 900, height: 700 } },
      initScript,
    );
    return {
      page,
      press: (name) => page.getByRole('button', { name }).last().click(),
      shows: (text) => page.getByText(text).waitFor(),
      count: () => page.evaluate('board.game.moves.length'),
      drop: (text) =>
        page.evaluate((content) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([content], 'dropped'));
          window.board.dispatchEvent(new DragEvent('drop', { dataTransfer, cancelable: true }));
        }, text),
    };
  }

  async function saved({ page, press }, format) {
    await press('Save');
    const [download] = await Promise.all([page.waitForEvent('download'), press(format)]);
    return [download.suggestedFilename(), readFileSync(await download.path(), 'utf8')];
  }

  test('checkers opens a game of a collection by the picker, and explains a faulty one', async () => {
    const checkers = await start('#checkers');
    const { page, press, shows, count } = checkers;
    const text = '[Event "<b>Cup"]\n11-15 22-18 9-13 *\n[Black "Zoë"][FEN "W:WK22:B1"] 22-18 *';
    await press('Open');
    const [picker] = await Promise.all([page.waitForEvent('filechooser'), press('Choose a file')]);
    await picker.setFiles({
      name: 'a.pdn',
      mimeType: 'text/plain',
      buffer: Buffer.from(text, 'latin1'),
    });
    await shows('Line 2: 9-13: Jumping is compulsory');
    expect(await violationsIn(page)).toEqual([]);
    await press('1. <b>Cup');
    await shows('Game 1 was not opened');
    expect(await count()).toBe(0);
    await press('Back');
    await press('2. Zoë');
    await shows('Zoë to move');
    expect(await saved(checkers, 'as FEN')).toEqual(['checkers.fen', 'B:WK18:B1\n']);

    // The file's names do not outlast its game.
    expect(await page.evaluate(`localStorage['game.names']`)).toBe(fixture('names-format-1.txt'));
    await page.reload();
    await shows('Zoë to move');
    await press('New game');
    await press('Start again');
    await shows('Black to move');
  });

  test('Quoridor takes a dropped position, and a bad file leaves it alone', async () => {
    const quoridor = await start('#quoridor');
    const { page, press, shows, drop } = quoridor;
    const board = boardOn(page);
    await drop('B: c3, e5v\nW: g7, a1h');
    await shows('Black to move');
    await board.click('c2');
    await drop('1. e2 e8\n2. e3h f3h');
    await shows('Line 2: f3h: That wall would overlap another');
    await press('OK');
    expect(await saved(quoridor, 'move file')).toEqual([
      'quoridor.mov',
      'B: c3, e5v\nW: g7, a1h\n1. c2\n',
    ]);

    await drop('W: e9, a1h\nB: e1');
    await page.getByLabel('Mirror').click();
    await eventually(board.walls).toEqual(['a8h']);
  });

  test('the computer answers from a worker, a hint is shown, and undo takes back both moves', async () => {
    const { page, press, shows, count } = await start('?opponent=computer&strength=easy#quoridor');
    const board = boardOn(page);
    await shows('Your move');
    await page.evaluate(
      `window.told = 0; board.addEventListener('rl-quoridor-move', () => told++)`,
    );
    await board.click('e2');
    await eventually(count).toBe(2);
    expect([page.workers().length, await page.evaluate('told')]).toEqual([1, 2]);
    await press('Undo');
    expect(await count()).toBe(0);

    await press('Open');
    await page.getByLabel('paste').fill('W: a8\nB: i2');
    await press('Open the text');
    await eventually(() => board.pawn('White')).toEqual(['a8']);
    await press('Hint');
    await shows('Hint: move your pawn to a9.');
    expect(await board.tile('a9').getAttribute('aria-label')).toContain('hint');
  });

  test('a board plays on if what its buttons need cannot be fetched, and says so', async () => {
    const { page, press, shows, count } = await start('#quoridor');
    await shows('White to move');
    await page.route('**/*.js', (route) =>
      route.fulfill({ contentType: 'text/javascript', body: '(' }),
    );
    await press('Hint');
    await shows('This part of the page did not load');
    await boardOn(page).click('e2');
    await eventually(count).toBe(1);
  });

  test('in a room there is a hint and a save, but no file opens', async () => {
    const checkers = await start('#checkers');
    const { page, press, shows, drop } = checkers;
    await drop('B:W14,29:B4,9');
    await shows('Black must jump');
    await page.evaluate('showAsReplica()');
    await shows('You must jump');
    await drop('11-15');
    await press('Hint');
    await shows('Hint: jump from 9 to 18.');
    expect(await page.locator('[part~=hinted]').count()).toBe(2);
    expect(await page.getByRole('button', { name: /Open|Opponent/ }).count()).toBe(0);
    expect(await saved(checkers, 'as FEN')).toEqual(['checkers.fen', 'B:W14,29:B4,9\n']);
  });

  test('the choice of opponent is kept, and the computer plays a whole chain', async () => {
    const keep = `if (location.hash) localStorage['game.opponent'] ??= ${JSON.stringify(fixture('opponent-format-1.txt'))}`;
    const { page, press, shows, drop } = await start('#checkers', keep);
    await shows('Your move');
    await drop('B:W14,23,29:B4,9');
    await shows('Black played 9x18x27.');
    await press('Opponent');
    expect(await page.getByLabel('Easy').isChecked()).toBe(true);
    await page.getByLabel('A person').click();
    await press(/^Play$/);
    await shows('Red to move');
    await page.reload();
    await shows('Red to move');
  });
});
