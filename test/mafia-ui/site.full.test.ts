// Mafia on the site: six phones play it through, one plays with computers, and axe sees each screen.

import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { Bundle } from '../../site/bundle.js';
import { serverOf } from '../../site/server.js';
import { passesAxe } from '../lobby/tour.js';
import { describeInBrowser } from '../support/browser.js';
import { eventually, PROJECT } from '../ui/site.js';
import { hostParty, PHONE, phoneOn } from './party.js';
import { playSixPhones } from './six-phones.js';
import { tourDoor, tourGame } from './tour.js';

async function fitsAndPassesAxe(name, page) {
  const width = await page.evaluate('document.documentElement.scrollWidth');
  expect.soft(width, name).toBe(PHONE.viewport.width);
  await passesAxe(name, page);
}

describeInBrowser('Mafia on the site', (open) => {
  let files;
  beforeAll(async () => {
    files = await new Bundle(join(PROJECT, 'site')).files();
  });
  async function host() {
    const party = await hostParty((...place) => serverOf({ files: () => files }, ...place));
    const phone = async (name, code) =>
      phoneOn(await open(party.url + (code ? `/room/${code}` : '/online/mafia'), PHONE), name);
    return { ...party, phone };
  }

  test('six phones play from creating the room to another round', { timeout: 400_000 }, async () =>
    playSixPhones(await host()),
  );

  test('a host changes the rules, and plays with computers', async () => {
    const party = await host();
    const ann = await party.phone('Ann', await party.create());
    await ann.join();
    await ann.page.getByText('Change the rules').click();
    await ann.page.getByLabel('The vote').fill('2');
    await ann.press('Save the rules');
    await ann.sees('The vote lasts 5 to 300 seconds');
    await ann.page.getByLabel('The vote').fill('45');
    await ann.page.getByLabel('With a bodyguard').uncheck();
    await ann.press('Save the rules');
    await ann.sees('1 mafioso and a detective. Debate 2:00, vote 0:45');

    await ann.getReady();
    for (const count of [2, 3, 4]) {
      await ann.press('Add a computer');
      await eventually(() => ann.page.locator('rl-players [part=player]').count()).toBe(count);
    }
    const whileTimePasses = (title) =>
      expect.poll(() => (party.pass(1), ann.title()), { timeout: 60_000 }).toBe(title);
    await whileTimePasses('Who are you?');
    await ann.press('I know my role');
    await whileTimePasses('The debate');
    await ann.press('Ready to vote');
    await whileTimePasses('The vote');
    await whileTimePasses('The verdict');
    expect(await ann.part('votes').innerText()).toMatch(/\d votes?\s+from/);
  });

  test('the screens before a game fit a phone, and pass axe', async () => {
    const party = await host();
    await tourDoor(await open(`${party.url}/mafia/`, PHONE), fitsAndPassesAxe);
  });

  test('so does each screen of a game of twenty', { timeout: 400_000 }, async () => {
    const party = await host();
    await tourGame(party, (await party.phone('Ann')).page, 20, fitsAndPassesAxe);
  });
});
