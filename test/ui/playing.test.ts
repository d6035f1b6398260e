// Quoridor on the site's front page, by mouse, keyboard and touch.

import { describe, expect, test } from 'vitest';
import { describeInBrowser } from '../support/browser.js';
import { boardOn, eventually, SAVE_KEY, serve } from './site.js';

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

describeInBrowser('Quoridor’s page', (open) => {
  const site = serve('site', 'quoridor/');

  async function visit(options, initScript) {
    const page = await open(site.url, options, initScript);
    return { page, board: boardOn(page) };
  }

  describe('playing', () => {
    test('a game is played to its end by mouse, with a jump and a refused wall', async () => {
      const { board } = await visit();
      await eventually(board.targets).toEqual(['d1', 'e2', 'f1']);
      await board.click('e2 e8 e3 e7 e4 e6 e5 a1h');
      await eventually(board.stocks).toEqual(['10 walls', '9 walls']);

      await board.click('a1v');
      await eventually(board.alerts).toBe('That wall would cross another');
      await eventually(board.targets).toEqual(['d5', 'e4', 'e7', 'f5']);
      await board.click('e7');
      await eventually(board.alerts).toBe('');
      await board.click('e5 e8 e4 e9');

      await eventually(board.headline).toBe('White wins');
      expect(await board.moves()).toBe('e2 e8 e3 e7 e4 e6 e5 a1h e7 e5 e8 e4 e9');
      expect(await board.walls()).toEqual(['a1h']);
      expect(await board.targets()).toEqual([]);
      await board.click('e3');
      await eventually(board.alerts).toBe('The game is over');
      await board.button('New game').click();
      await eventually(board.moves).toBe('');
    });

    test('a preview shows whether the wall would be refused, and places nothing', async () => {
      const { board } = await visit();
      await board.click('d1v e1v');
      await board.hover('b5v');
      await eventually(board.preview).toEqual(['b5v']);
      await board.hover('e2h');
      await eventually(board.refusedPreview).toEqual(['e2h']);
      expect(await board.hint()).toBe('e2h: That wall would cut White off from the goal');
      await board.click('e5');
      await eventually(board.alerts).toBe('Your pawn cannot reach e5');
      expect(await board.refusedPreview()).toEqual([]);
      expect(await board.moves()).toBe('d1v e1v');
      expect(await board.tile('e1').getAttribute('aria-label')).toBe(
        'e1, White’s pawn, wall to the right, wall to the left',
      );
    });

    test('the keyboard alone moves, builds, undoes and wins', async () => {
      const { page, board } = await visit();
      await page.locator('body > header').locator('a:visible, button:visible').last().focus();
      await board.press('Tab ArrowUp ArrowUp Enter');
      await eventually(board.alerts).toBe('Your pawn cannot reach e3');
      await board.press('ArrowDown Enter');
      await eventually(() => page.locator('.tile:focus').getAttribute('data-tile')).toBe('e9');

      await board.press('h ArrowUp ArrowLeft ArrowLeft');
      await eventually(board.preview).toEqual(['c8h']);
      await board.press('V Space');
      await eventually(board.walls).toEqual(['c8v']);
      await board.press('h Escape');
      await eventually(board.preview).toEqual([]);

      const rounds = ['ArrowRight', 'ArrowRight', 'ArrowDown', 'ArrowDown', 'ArrowUp', 'ArrowUp'];
      for (const key of rounds) await board.press(`ArrowUp Enter ${key} Enter`);
      await board.press('ArrowUp Enter');
      await eventually(board.headline).toBe('White wins');

      // Past the four piece buttons, the four step buttons and the list.
      await board.press('Tab Tab Tab Tab Tab Tab Tab Tab Tab Tab Enter');
      await eventually(board.headline).toBe('White to move');
    });

    test('the keys work straight after a click in a groove', async () => {
      const { board } = await visit();
      await board.click('a1h');
      await board.press('ArrowDown Enter');
      await eventually(board.moves).toBe('a1h e8');
    });

    test('a finger aims a wall, and only the button places it', async () => {
      const { page, board } = await visit(PHONE);
      await board.tile('e2').tap();
      await board.button('Horizontal wall').tap();
      await page.touchscreen.tap(...(await board.pointOf('c5v')));
      await eventually(board.preview).toEqual(['c5h']);

      await board.flick('c5h d4h f3h');
      await eventually(board.preview).toEqual(['f3h']);
      expect(await board.moves()).toBe('e2');

      const place = await board.button('Place wall').boundingBox();
      expect(place.y + place.height).toBeLessThanOrEqual(PHONE.viewport.height);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      await board.button('Place wall').tap();
      await eventually(board.moves).toBe('e2 f3h');

      await board.button('Vertical wall').tap();
      await page.touchscreen.tap(...(await board.pointOf('f3v')));
      await board.button('Place wall').tap();
      await eventually(board.alerts).toBe('That wall would cross another');
    });

    test('while a wall is held, every goal tile shows its diamond', async () => {
      const { page, board } = await visit();
      const shown = () => Promise.all(['.goal', '.mark'].map((one) => page.locator(one).count()));
      await board.click('e2');
      await eventually(shown).toEqual([16, 3]);
      await board.button('Vertical wall').click();
      await eventually(shown).toEqual([18, 0]);
    });

    test('a screen reader’s click, which has no place, acts on its tile', async () => {
      const { board } = await visit();
      await board.hover('b5v');
      await board.tile('e2').dispatchEvent('click');
      await eventually(board.status).toMatch(/Black to move\s+White moved to e2/);
      await board.button('Vertical wall').dispatchEvent('click');
      await board.tile('g4').dispatchEvent('click');
      await board.button('Place wall').dispatchEvent('click');
      await eventually(board.moves).toBe('e2 g4v');
    });

    test('stepping through the moves shows each position, and changes none', async () => {
      const { page, board } = await visit();
      await board.click('e2 c6h e3 e8');
      await board.button('Starting position').click();
      await eventually(board.headline).toBe('Starting position');
      expect([await board.pawn('White'), await board.walls()]).toEqual([['e1'], []]);
      expect(await board.stocks()).toEqual(['10 walls', '10 walls']);

      await page.getByRole('button', { name: 'Move 3: White moved to e3' }).click();
      await board.button('Previous move').click();
      await eventually(board.headline).toBe('Move 2 of 4');
      expect([await board.pawn('White'), await board.walls()]).toEqual([['e2'], ['c6h']]);
      await board.click('e4');
      await eventually(board.alerts).toMatch(/earlier position/);

      await board.button('Next move').click();
      await eventually(board.headline).toBe('Move 3 of 4');
      await board.button('Latest move').click();
      await eventually(board.headline).toBe('White to move');
      expect(await board.moves()).toBe('e2 c6h e3 e8');
    });

    test('undo takes back one move, whatever was browsed since', async () => {
      const { board } = await visit();
      await board.click('e2 e8 c6h');
      await board.button('Previous move').click();
      await board.button('Previous move').click();
      await board.button('Undo').click();
      await eventually(board.moves).toBe('e2 e8');
      expect(await board.headline()).toBe('White to move');
      expect(await board.stocks()).toEqual(['10 walls', '10 walls']);
      await board.button('Undo').click();
      await board.button('Undo').click();
      await eventually(board.moves).toBe('');
      expect(await board.button('Undo').isDisabled()).toBe(true);
    });

    test('the player to move resigns, and can take that back', async () => {
      const { board } = await visit();
      await board.click('e2');
      await board.button('Resign').click();
      await eventually(board.status).toMatch(/White wins\s+Black resigned/);
      await board.button('Undo').click();
      await eventually(board.headline).toBe('Black to move');
    });

    test('a new game asks before it ends one under way, and lasts', async () => {
      const { page, board } = await visit();
      await board.click('e2');
      await board.button('New game').click();
      await board.button('Keep playing').click();
      expect(await board.moves()).toBe('e2');
      await board.button('New game').click();
      await board.button('Start again').click();
      await eventually(board.moves).toBe('');
      await page.reload();
      await eventually(board.headline).toBe('White to move');
    });

    test('pawns glide, unless less motion is asked for', async () => {
      const { page } = await visit({ reducedMotion: 'no-preference' });
      const animationsOf = (name) =>
        page.locator('rl-quoridor').evaluate(async (element, to) => {
          for (const running of element.shadowRoot.getAnimations()) running.finish();
          element.game.movePawn(element.game.tileNamed(to));
          await element.updateComplete;
          return element.shadowRoot.getAnimations().map((one) => one.transitionProperty);
        }, name);
      expect(await animationsOf('e2')).toContain('transform');
      await page.emulateMedia({ reducedMotion: 'reduce' });
      expect(await animationsOf('e8')).toEqual([]);
    });
  });

  describe('saving', () => {
    const stored = (page, key) => page.evaluate((name) => localStorage.getItem(name), key);

    test('a game survives a reload, and can still be undone', async () => {
      const { page, board } = await visit();
      await board.click('e2 c6h e3');
      await page.reload();
      await eventually(board.moves).toBe('e2 c6h e3');
      expect(await board.walls()).toEqual(['c6h']);
      await board.button('Undo').click();
      await eventually(board.moves).toBe('e2 c6h');
      await page.reload();
      await eventually(board.moves).toBe('e2 c6h');
    });

    test('two tabs follow each other, so that neither overwrites a move', async () => {
      const { page, board } = await visit();
      const tab = await page.context().newPage();
      await tab.goto(site.url);
      await board.click('e2');
      await eventually(boardOn(tab).moves).toBe('e2');
      await boardOn(tab).click('e8');
      await eventually(board.moves).toBe('e2 e8');
    });

    test.each([
      ['damaged', '{"format":1,"game":"quor', /is damaged/],
      ['newer', '{"format":2,"game":"quoridor"}', /newer version/],
    ])('a %s save gives a notice, and is kept', async (_, text, notice) => {
      const { page, board } = await visit();
      await page.evaluate((entry) => localStorage.setItem(...entry), [SAVE_KEY, text]);
      await page.reload();
      await eventually(board.alerts).toMatch(notice);
      expect(await stored(page, SAVE_KEY)).toBe(text);
      await board.button('Dismiss').click();
      await eventually(board.alerts).toBe('');
      await board.click('e2');
      await page.reload();
      await eventually(board.moves).toBe('e2');
      expect(await stored(page, `${SAVE_KEY}.kept-1`)).toBe(text);
    });

    test.each([
      ['blocked', `Object.defineProperty(window, 'localStorage', { get() { throw Error() } })`],
      ['full', `Storage.prototype.setItem = () => { throw Error() }`],
    ])('with %s storage the game goes on, and says that it is not saved', async (_, script) => {
      const { board } = await visit({}, script);
      await board.click('e2');
      await eventually(board.alerts).toMatch(/not being saved/);
      await board.click('e8');
      await eventually(board.moves).toBe('e2 e8');
    });
  });
});
