// Goes through every screen of the site, and calls `look(name, page)` at each.

import { expect } from 'vitest';
import { violationsIn } from '../support/page.js';
import { boardOn } from '../ui/site.js';
import { allowFailedRequests, hop, resign, startGame, visitorOn } from './visitors.js';

export async function passesAxe(name, page) {
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    expect.soft(await violationsIn(page), `${name}, ${colorScheme}`).toEqual([]);
  }
}

export async function tourPages(open, site, look) {
  const visitor = visitorOn(await open(site.url));
  const { page } = visitor;
  await visitor.sees(/^Ruleloom \d/);
  await look('front', page);
  const pages = {
    quoridor: 'White to move',
    checkers: 'Black to move',
    library: 'Lending desk',
    farewell: 'Goodbye',
    'model/library': 'library.ump',
    'online/mafia': 'How it goes',
    'online/checkers': 'Countdown, in seconds',
  };
  for (const [path, text] of Object.entries(pages)) {
    await page.goto(site.url + path);
    await visitor.sees(text);
    await look(path.replace('/', '-'), page);
  }
  await visitor.create(60);
  await visitor.joinAs('Ann');
  await look('lobby-alone', page);
}

export async function tourRooms(open, site, look) {
  const ann = visitorOn(await open(`${site.url}online/checkers`));
  await ann.create(60);
  await ann.sees('Your name');
  await look('name', ann.page);
  await ann.joinAs('Ann');
  await ann.page.getByLabel('List the room').click();
  const bo = visitorOn(await open(site.url));
  for (const { page } of [ann, bo]) allowFailedRequests(page);
  await bo.sees(ann.code());
  await look('front-with-room', bo.page);
  await bo.press('Options');
  await look('options', bo.page);
  await bo.press('Done');
  await bo.follow(ann.code());
  await bo.joinAs('Bo');
  await bo.press('I am ready');
  await bo.sees('Waiting for Ann.');
  await look('lobby-guest', bo.page);
  await ann.press('I am ready');
  await ann.sees('about to start');
  await look('countdown', ann.page);
  await ann.press('Start now');
  await hop(ann, 11, 15);
  await bo.sees('Your move');
  await look('checkers-online', bo.page);
  await site.stop();
  await bo.sees('Reconnecting');
  await look('reconnecting', bo.page);
  await site.start();
  await resign(bo);
  await bo.press('Rematch');
  await ann.sees('would like a rematch');
  await look('result', ann.page);
  await ann.press('Exit');
  await look('exit', ann.page);
  await ann.press('Stay');
  await ann.press('Back to the lobby');
  await ann.press('Send away Bo');
  await bo.sees('removed');
  await look('removed', bo.page);
  await bo.page.goto(`${site.url}room/NOWHERE`);
  await bo.sees('There is no room');
  await look('not-found', bo.page);

  await ann.page.goto(`${site.url}online/quoridor`);
  await ann.create(60);
  await ann.sees('Free place');
  await bo.page.goto(ann.page.url());
  await bo.joinAs('Bo');
  await startGame(ann, bo);
  await boardOn(ann.page).click('d6h');
  await bo.sees('Your move');
  await look('quoridor-online', bo.page);
}
