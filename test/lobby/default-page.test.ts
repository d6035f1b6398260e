// The page that `ruleloom serve` gives to models that have no element.

import { join } from 'node:path';
import { createRoomServer } from 'ruleloom/server';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { defaultPages } from '../../cli/serve/default-page.js';
import { describeInBrowser } from '../support/browser.js';
import { generateModel } from '../support/models.js';
import { violationsIn } from '../support/page.js';
import { eventually } from '../ui/site.js';
import { gather, startGame, visitorOn } from './visitors.js';

const MODELS = {
  race: `
    use lib:lobby.ump;
    class Player { isA Guest; name; }
    class Race {
      isA Room, Lobby;
      Integer minPlayers = { 2 }
      Integer maxPlayers = { 4 }
      Integer laps = 1;
      0..1 -> * Player winners;
      Boolean isOver = { winners.length > 0 }
      private void beginGame() {}
      private void clearGame() { winners = []; }
      phase {
        Lobby { lengthen by host / { laps += 1; }; }
        Playing { buzz by members / { addWinner($sender); }; }
      }
    }`,
  board: `
    use lib:room.ump;
    class Writer { name; }
    class Board {
      isA Room;
      title;
      Integer luck = $world.random.int(1000000000);
      lazy notice;
      1 <@>- * Writer writers;
      status {
        Open {
          join(String name) / { $world.create(Writer, { name, board: this }); };
          post(String text) by writers / { notice = text; };
        }
      }
    }`,
};

describeInBrowser('the default page', (open) => {
  let games;
  let server;
  let url;

  async function host(hosted) {
    server = createRoomServer({
      games: Object.fromEntries(games.map(({ name, generated }) => [name, generated])),
      database: ':memory:',
      pages: await defaultPages(hosted),
    });
    url = `${await server.listen(0)}/`;
  }

  beforeAll(async () => {
    games = [];
    for (const [name, source] of Object.entries(MODELS)) {
      const { folder, diagnostics } = generateModel(source);
      expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
      games.push({ name, folder, generated: await import(join(folder, 'index.ts')) });
    }
    await host(games);
  });
  afterAll(() => server.close());

  test('plays a model that has a lobby', async () => {
    const [ann, bo] = await gather(open, `${url}?game=race`);
    await ann.press('Lengthen');
    expect(await bo.button('Lengthen').count()).toBe(0);
    await startGame(ann, bo);
    await bo.sees('Race #1');
    await bo.press('Buzz');
    await ann.sees('Bo wins');
  });

  test('plays a bare room, and leaves chance to the server', async () => {
    const ann = visitorOn(await open(url));
    await ann.follow('Board');
    await ann.page.getByLabel('Title').fill('Notes');
    expect(await ann.page.getByLabel('Luck').count()).toBe(0);
    await ann.press('Create room');
    await ann.joinAs('Ann');
    const bo = visitorOn(await open(ann.page.url()));
    await bo.joinAs('Bo');
    await eventually(ann.players).toEqual(['Ann You', 'Bo']);
    await bo.press('Post');
    await bo.page.getByLabel('Text').fill('Lunch at one');
    await bo.press('Post');
    await ann.sees('Lunch at one');
    expect(await violationsIn(ann.page)).toEqual([]);
  });

  test('tells a page with another model to reload', async () => {
    await server.close();
    await host([{ ...games[1], folder: games[0].folder }]);
    const made = await fetch(`${url}api/rooms`, {
      method: 'POST',
      body: JSON.stringify({ game: 'board', settings: { title: 'Notes' } }),
    });
    const ann = visitorOn(await open(`${url}room/${(await made.json()).code}`));
    await ann.page.getByLabel('Your name').fill('Ann');
    await ann.press('Join room');
    await ann.sees('The game has been updated.');
    await ann.press('Reload');
    await ann.sees('Your name');
  });
});
