// Whole games between two browsers.

import { expect, test } from 'vitest';
import { EXTRA } from '../../support/extra.js';
import { boardOn, eventually } from '../../ui/site.js';
import { allowFailedRequests, gather, hop, resign, startGame, visitorOn } from '../visitors.js';

// Black crowns a man on 30, and takes every red piece.
const OPENING =
  '12-16 23-19 16x23 26x19 11-15 24-20 15x24 28x19 8-12 19-15 10x19 27-23 19x26 30x23 6-10 20-16';
const ENDING = '21-17 30x21x14 22-17 14x21 29-25 21x30 31-26 30x23x32';

async function play(moves, ...players) {
  for (const [index, move] of moves.split(' ').entries()) {
    const path = move.split(/[-x]/);
    for (const [at, to] of path.slice(1).entries()) await hop(players[index % 2], path[at], to);
  }
}

export function games(open, site) {
  test('checkers is finished, past a reload in a chain and a restart; then comes a rematch', async () => {
    const ann = visitorOn(await open(site.url));
    await ann.follow('Play online');
    await ann.create(1);
    await ann.joinAs('Ann');
    const link = await ann.page.getByLabel('Link to this room').inputValue();
    expect(link).toBe(`${site.url}room/${ann.code()}`);
    const bo = visitorOn(await open(link));
    await bo.joinAs('Bo');
    const both = [ann, bo];
    for (const one of both) await one.press('I am ready');
    await eventually(ann.headline).toBe('Your move');
    await eventually(bo.headline).toBe('Ann to move');
    await play(OPENING, ann, bo);

    await hop(ann, 12, 19);
    await ann.page.reload();
    await eventually(() => ann.square(19).getAttribute('class')).toContain('chosen');
    expect(await bo.headline()).toBe('Ann to move');
    await hop(ann, 19, 26);

    for (const { page } of both) allowFailedRequests(page);
    await eventually(bo.headline).toBe('Your move');
    await site.stop();
    for (const one of both) await one.sees('Reconnecting');
    await site.start();
    for (const { page } of both)
      await page.getByText('Reconnecting').waitFor({ state: 'detached' });

    await hop(bo, 32, 27);
    const kings = ({ page }) => page.locator('[part~=king]').count();
    expect(await Promise.all(both.map(kings))).toEqual([0, 0]);
    await hop(ann, 26, 30);
    for (const one of both) await eventually(() => kings(one)).toBe(1);
    await play(ENDING, bo, ann);
    await eventually(ann.headline).toBe('You win');
    await eventually(() => bo.page.locator('rl-result b').textContent()).toBe('Ann wins');

    await bo.press('Rematch');
    await ann.sees('Bo would like a rematch.');
    await ann.press('Rematch');
    await eventually(ann.headline).toBe('Your move');
    await hop(ann, 11, 15);
    await eventually(bo.headline).toBe('Your move');
  });

  test('Quoridor is played from each player’s own side', EXTRA, async () => {
    const [ann, bo] = await gather(open, `${site.url}online/quoridor`);
    await startGame(ann, bo);
    const [white, black] = [ann, bo].map(({ page }) => boardOn(page, page.locator('rl-quoridor')));
    await bo.page.evaluate(() => {
      window.heard = [];
      addEventListener('rl-quoridor-move', ({ detail }) => window.heard.push(detail.notation));
      addEventListener('rl-quoridor-end', ({ detail }) =>
        window.heard.push(detail.winners[0].name),
      );
    });
    await eventually(black.headline).toBe('Ann to move');
    expect(await black.targets()).toEqual([]);
    expect((await black.pointOf('e9'))[1]).toBeGreaterThan((await black.pointOf('e1'))[1]);
    await black.click('e8');
    await eventually(black.alerts).toBe('It is not your turn');

    await white.click('a3h');
    await eventually(black.headline).toBe('Your move');
    await black.tile('e9').focus();
    await black.press('ArrowUp ArrowUp ArrowDown Enter');
    await eventually(() => white.pawn('Bo')).toEqual(['e8']);
    await white.hover('b3h');
    await eventually(white.hint).toBe('b3h: That wall would overlap another');

    await black.button('Starting position').click();
    await eventually(black.walls).toEqual([]);
    expect(await black.pawn('Bo')).toEqual(['e9']);
    expect(await white.walls()).toEqual(['a3h']);

    const race = 'd1 e7 d2 e6 d3 e5 d4 e4 d5 e3 d6 e2 d7 e1'.split(' ');
    for (const [index, move] of race.entries()) {
      const board = index % 2 ? black : white;
      await eventually(board.targets).toContain(move);
      await board.click(move);
    }
    await eventually(black.headline).toBe('You win');
    await eventually(white.headline).toBe('Bo wins');
    expect(await bo.page.evaluate('heard')).toEqual(['a3h', 'e8', ...race, 'Bo']);
    expect(await bo.page.evaluate(() => localStorage['ruleloom.quoridor'])).toBeUndefined();

    await ann.press('Back to the lobby');
    await startGame(ann, bo);
    await resign(ann);
    await bo.sees('Ann resigned.');
  });
}
