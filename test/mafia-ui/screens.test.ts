// `<rl-mafia>` on one phone, among guests who need no browser.

import jsQR from 'jsqr';
import { expect, test } from 'vitest';
import { describeInBrowser } from '../support/browser.js';
import { violationsIn } from '../support/page.js';
import { eventually } from '../ui/site.js';
import { embed } from './embedded.js';
import { SETTINGS } from './party.js';
import { pixelsOf } from './pixels.js';

const MARKUP = '<img src=x><b>';

/** Counts the wake locks that are held, and lets a test hide the page. */
function fakePhone() {
  window.locks = 0;
  const request = async () => (window.locks++, { release: () => window.locks-- });
  Object.defineProperty(navigator, 'wakeLock', { value: { request } });
  window.setHidden = (value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  };
}

describeInBrowser('<rl-mafia>', (open) => {
  const host = embed(open);

  test('the QR code is the link, and the dial seats by pointer and by keyboard', async () => {
    const party = await host();
    const code = await party.create();
    const ann = await party.phone('Ann', code);
    const { page } = ann;
    await ann.join();
    const { data, width, height } = await pixelsOf(page, ann.part('qr-code'));
    expect(jsQR(data, width, height).data).toBe(page.url());
    await ann.sees('Only this computer can open this link');

    const labels = { 'mafia.playAs': 'C’est moi', 'lobby.copyLink': 'Copier' };
    await page.locator('rl-mafia').evaluate((element, words) => (element.labels = words), labels);
    await ann.sees('Copier');
    await ann.press('C’est moi');
    await ann.sees('Give your character a name');
    const { town } = await party.seat(code, 'Bo');
    for (const name of ['Cy', 'Di']) await party.seat(code, name);
    const order = () => town.seats.map(({ name }) => name).join(' ');
    await ann.tab('Seats');
    await ann.sees('Di on your left, Bo on your right');

    // Three players leave spots at twelve, four and eight o'clock.
    const dial = page.getByRole('slider');
    await dial.hover();
    const box = await dial.boundingBox();
    const at = (x, y) => [box.x + x * box.width, box.y + y * box.height];
    await page.touchscreen.tap(...at(0.85, 0.7));
    await ann.sees('Cy on your left, Di on your right');
    await page.mouse.move(...at(0.5, 0.1));
    await page.mouse.down();
    await page.mouse.move(...at(0.15, 0.7));
    await page.mouse.up();
    await page.mouse.move(...at(0.5, 0.1));
    await ann.sees('Bo on your left, Cy on your right');
    await party.seat(code, 'Ed');
    await eventually(() => dial.getAttribute('aria-valuenow')).toBe('3');
    await ann.press('Sit here');
    await eventually(order).toBe('Ed Di Cy Ann Bo');

    // The others may hear of a move before Ann's own page does.
    await dial.waitFor({ state: 'hidden' });
    await ann.tab('Seats');
    for (const key of ['ArrowLeft', 'ArrowLeft', 'Enter']) await dial.press(key);
    await eventually(order).toBe('Ed Di Ann Cy Bo');
    await page.locator('#seats .primary[aria-disabled=true]').waitFor();
    for (const key of ['End', 'ArrowRight', 'ArrowRight', ' ']) await dial.press(key);
    await eventually(order).toBe('Ed Ann Di Cy Bo');
    expect(await violationsIn(page)).toEqual([]);
  });

  test('a game keeps secrets covered and text as text, past a reload and a restart', async () => {
    const party = await host();
    const code = await party.create({ ...SETTINGS, hasBodyguard: false, hasDetective: false });
    const others = [];
    for (const name of [MARKUP, 'Cy', 'Di']) others.push(await party.seat(code, name));
    const [bo] = others;
    await bo.send('playAs', { name: MARKUP, occupation: MARKUP, description: MARKUP });
    const ann = await party.phone('Ann', code, fakePhone);
    const { page } = ann;
    await ann.join();
    await ann.getReady();
    await ann.sees('about to start');
    party.pass(60);
    await ann.reaches('Who are you?');
    const role = others.some(({ me }) => me.role === 'Mafioso') ? 'Citizen' : 'Mafioso';
    const mentions = () => page.getByText(role).count();
    expect(await mentions()).toBe(0);
    expect(await ann.card()).toMatch(new RegExp(`^${role} `));
    await ann.sees(`${MARKUP}, ${MARKUP}`);

    party.pass();
    await ann.press('My role');
    await ann.part('role').waitFor();
    expect(await page.evaluate('locks')).toBe(1);
    await page.evaluate('setHidden(true)');
    expect([await mentions(), await page.evaluate('locks')]).toEqual([0, 0]);
    await page.evaluate('setHidden(false)');
    expect(await page.evaluate('locks')).toBe(1);

    party.pass();
    await ann.tile(MARKUP).click();
    await bo.send('vote', { suspect: bo.named('Ann') });
    await ann.sees(`from ${MARKUP}`);
    await ann.sees('2 of 4 have voted');
    expect(await page.locator('rl-mafia img').count()).toBe(0);
    party.pass();
    await ann.sees('The vote is tied');
    party.pass();
    await ann.reaches('The mafia wake');
    await ann.tile('Cy').click();
    await party.stop();
    await ann.sees('Reconnecting');
    await party.start();
    await page.clock.install();
    await page.reload();
    await ann.sees('You have chosen');
    await ann.press('Whisper');
    await ann.sees('You point at Cy.');
    expect(await violationsIn(page)).toEqual([]);
    await page.clock.fastForward(6000);
    expect(await page.getByText('You point at').count()).toBe(0);
    expect(await page.locator('[aria-pressed=true]').count()).toBe(0);
  });
});
