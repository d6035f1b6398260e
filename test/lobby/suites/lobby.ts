// The lobby, and the ways into it and out of it.

import { expect, test } from 'vitest';
import { eventually } from '../../ui/site.js';
import { allowFailedRequests, gather, startGame, visitorOn } from '../visitors.js';

export function lobby(open, site) {
  test('the countdown stops, the host chooses and sends away, and is replaced', async () => {
    const [ann, bo] = await gather(open, `${site.url}online/checkers`);
    const red = ({ page }) => page.getByRole('radio', { name: 'Red' });
    expect(await red(bo).isDisabled()).toBe(true);
    await red(ann).click();
    await eventually(bo.players).toEqual(['Ann Host · Red Not ready', 'Bo You · Black Not ready']);

    for (const one of [ann, bo]) await one.press('I am ready');
    const timer = ann.page.getByRole('timer');
    await eventually(async () => Number(await timer.textContent())).toBeLessThan(60);
    await bo.press('I am not ready');
    await ann.sees('Waiting for Bo.');
    expect(await timer.count()).toBe(0);

    await ann.press('Send away Bo');
    await bo.sees('You have been removed from this room.');
    await bo.press('Join again');
    await bo.page.getByLabel('Your name').fill(' ANN ');
    await bo.press('Join room');
    await bo.sees('Someone here is already called ANN');
    await bo.joinAs('<i>Bo</i>');

    await ann.press('Leave room');
    await ann.button('Create room').waitFor();
    expect(ann.page.url()).toBe(`${site.url}online/checkers`);
    await eventually(bo.players).toEqual(['<i>Bo</i> You · Host · Red Not ready']);
    expect(await red(bo).isEnabled()).toBe(true);
  });
}

/** For the full run. */
export function lobbyInFull(open, site) {
  test('a bad setting, an unknown code and a game under way each give their reason', async () => {
    const [ann, bo] = await gather(open, `${site.url}online/checkers`);
    await startGame(ann, bo);
    const cy = visitorOn(await open(`${site.url}online/checkers`));
    allowFailedRequests(cy.page);
    await cy.create(61);
    await cy.sees('The countdown lasts 1 to 60 seconds');
    const code = cy.page.getByLabel('Room code');
    await code.fill('nowhere');
    await code.press('Enter');
    await cy.sees('There is no room with this code');
    await code.fill(` ${ann.code().toLowerCase()} `);
    await code.press('Enter');
    await cy.sees('The game has already started');

    await bo.page.close();
    await eventually(ann.players).toEqual(['Ann You · Host', 'Bo Away']);
  });

  test('the inspector shows a room’s game', async () => {
    const [ann, bo] = await gather(open, `${site.url}online/checkers`);
    await startGame(ann, bo);
    await ann.press('Inspect');
    await ann.page.locator('rl-inspector rl-chart-view .active').first().waitFor();
  });
}
