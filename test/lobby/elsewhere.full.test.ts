// `<rl-lobby>` on a page that is not its room server's.

import { createRoomServer } from 'ruleloom/server';
import { expect, onTestFinished, test } from 'vitest';
import * as checkers from '../../generated/checkers/index.js';
import { describeInBrowser } from '../support/browser.js';
import { servePage } from '../support/page.js';
import { eventually } from '../ui/site.js';
import { gather, hop, startGame } from './visitors.js';

const script = `
  import { register } from 'ruleloom/ui';
  import { LobbyElement } from './ui/lobby/index.js';
  import 'ruleloom/games/checkers';
  import { model } from './generated/checkers/model.js';

  register(LobbyElement);
  const server = new URLSearchParams(location.search).get('server');
  Object.assign(document.querySelector('rl-lobby'), { model, server });`;

describeInBrowser('a lobby on another site', (open) => {
  test('keeps the room in its own address, and copies that as the link', async () => {
    const page = await servePage({
      script,
      body: '<rl-lobby><rl-checkers data-root></rl-checkers></rl-lobby>',
      policy: "default-src 'self'; connect-src http://127.0.0.1:* ws://127.0.0.1:*",
    });
    onTestFinished(page.close);
    const server = createRoomServer({
      games: { checkers },
      database: ':memory:',
      origins: [page.url],
    });
    onTestFinished(server.close);
    const address = await server.listen(0);
    const start = `${page.url}?${new URLSearchParams({ server: address })}`;
    const options = { alsoFrom: [address], permissions: ['clipboard-read', 'clipboard-write'] };

    const [ann, bo] = await gather(open, start, options);
    await ann.press('Copy link');
    await ann.sees('The link is copied.');
    const link = await ann.page.evaluate('navigator.clipboard.readText()');
    expect(link.replace(/&room=\w+$/, '&room=CODE')).toBe(`${start}&room=CODE`);
    expect(bo.page.url()).toBe(link);

    await startGame(ann, bo);
    await hop(ann, 11, 15);
    await ann.page.goBack();
    await ann.button('Create room').waitFor();
    await eventually(bo.players).toEqual(['Ann Host Away', 'Bo You']);
    await ann.page.goForward();
    await eventually(ann.headline).toBe('Bo to move');
  });
});
