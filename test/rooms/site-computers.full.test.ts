// The games' own computer players in rooms, and a host who seats one in a browser.

import * as checkers from 'ruleloom/games/checkers/room';
import * as duell from 'ruleloom/games/duell/room';
import * as quoridor from 'ruleloom/games/quoridor/room';
import { describe, expect, test } from 'vitest';
import { hop, hostSite, resign, visitorOn } from '../lobby/visitors.js';
import { describeInBrowser } from '../support/browser.js';
import { violationsIn } from '../support/page.js';
import { eventually } from '../ui/site.js';
import { until } from './hosting.js';
import { startRooms } from './unplugged.js';

const games = { checkers, duell, quoridor };

async function begin(game, strength, given = games) {
  const rooms = await startRooms(games, { computers: { [game]: given[game]?.computerPlayer } });
  const ann = await rooms.host(game);
  await ann.send('addComputer', { strength });
  await ann.send('ready');
  await ann.send('startNow');
  return { rooms, ann };
}

describe.each([
  ["the games' own players", games],
  ['the default player', {}],
])('%s', (_, given) => {
  test.each([
    ['checkers', 'Easy', (root) => root.game],
    ['quoridor', 'Easy', (root) => root.game],
    ['duell', 'Easy', (root) => root.tournament.round],
    ['duell', 'Classic', (root) => root.tournament.round],
  ])('at %s, %s, make a move', async (name, strength, gameOf) => {
    const { rooms, ann } = await begin(name, strength, given);
    const game = gameOf(ann.root);
    const myMove = () => ann.world.options(game).find(({ event }) => /^(move|roll)/.test(event));
    // At Duell, the computer may have won the toss.
    if (myMove()) await ann.send(myMove().event, myMove().args, game);
    expect(myMove()).toBeUndefined();
    await rooms.pass(1);
    await until(() => expect(rooms.troubles[0] ?? myMove() ?? game.winners[0]).toBeDefined());
    expect(rooms.troubles).toEqual([]);
  });
});

test("the site's player declines a draw", async () => {
  const { rooms, ann } = await begin('checkers', 'Easy');
  await ann.send('offerDraw', {}, ann.root.game);
  await rooms.pass(1);
  expect([ann.root.phase, ann.root.game.drawOffer]).toEqual(['Playing', null]);
});

describeInBrowser('a host who is alone', (open) => {
  const site = hostSite();

  test('fills the empty seat, and the computer answers a move and a rematch', async () => {
    const ann = visitorOn(await open(`${site.url}online/checkers`));
    const { page } = ann;
    await ann.create(60);
    await ann.joinAs('Ann');
    const seated = () => page.locator('rl-players [part=player]').last().innerText();

    await ann.press('Add a computer');
    await eventually(seated).toMatch(/Bot.*Medium/s);
    expect(await page.getByText('Add a computer').count()).toBe(0);
    await ann.press('Send away Computer');
    await page.getByLabel('Strength of the computer').selectOption('Easy');
    expect(await violationsIn(page)).toEqual([]);
    await ann.press('Add a computer');
    await eventually(seated).toMatch(/Bot.*Easy/s);

    await ann.press('I am ready');
    await ann.press('Start now');
    await hop(ann, 11, 15);
    await page.locator('.movable').first().waitFor();
    const moved = [17, 18, 19, 20].map((number) => ann.square(number).getAttribute('aria-label'));
    expect((await Promise.all(moved)).filter((label) => /man/i.test(label))).toHaveLength(1);

    await resign(ann);
    await ann.press('Rematch');
    await ann.sees('The game is about to start.');
  });
});
