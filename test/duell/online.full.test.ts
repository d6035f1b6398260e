// Through the site's own server: Duell between two people, and a hint in each game's room.

import { expect, test } from 'vitest';
import { gather, hostSite, resign, startGame, visitorOn } from '../lobby/visitors.js';
import { describeInBrowser } from '../support/browser.js';
import { eventually } from '../ui/site.js';

const textOf = ({ page }, part) => page.locator(`[part=${part}]`).first().innerText();

async function followHint(player) {
  await player.press('Hint');
  const [, from, to, leg] = /from (\w\d) to (\w\d)(?:, (\w)\w+ leg)?/.exec(
    await textOf(player, 'hint'),
  );
  await player.square(to).click();
  if (await player.page.locator('[part=routes]').count()) await player.page.keyboard.press(leg);
  return from + to + (leg ?? '');
}

describeInBrowser('in a room', (open) => {
  const site = hostSite();

  test('two people play Duell by its hints, through a reload, to the end of a tournament', async () => {
    const both = await gather(open, `${site.url}online/duell`);
    await startGame(...both);
    const [first, second] = (await both[0].headline()).includes('Your') ? both : both.toReversed();
    const opening = await followHint(first);
    await eventually(() => textOf(second, 'moves')).toContain(opening);
    await second.page.reload();
    await eventually(second.headline).toContain('Your');
    const reply = await followHint(second);
    await eventually(() => textOf(first, 'moves')).toContain(reply);

    await resign(first);
    for (const one of both) await one.press('Next round');
    for (const one of both) await one.page.locator('[part=toss]').waitFor();
    await resign(first);
    await first.press('End tournament');
    await eventually(second.headline).toMatch(/^You win/);
    await second.sees(/2 to 0|0 to 2/);
  });

  test.each(['checkers', 'quoridor'])('%s gives a hint from a worker', async (game) => {
    const ann = visitorOn(await open(`${site.url}online/${game}`));
    await ann.create(60);
    await ann.joinAs('Ann');
    for (const name of ['Add a computer', 'I am ready', 'Start now']) await ann.press(name);
    await eventually(ann.headline).toContain('Your move');
    await ann.press('Hint');
    expect(await textOf(ann, 'hint')).toMatch(/^Hint: /);
    expect(ann.page.workers()).toHaveLength(1);
  });
});
