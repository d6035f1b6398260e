// The controller and the tag, on a page of the tests' own. `probe`, `newGame`, `play` and
// `register` come from `fixtures/bare/page.ts`.

import { describe, expect, test } from 'vitest';
import { describeInBrowser } from '../support/browser.js';
import { boardOn, eventually, serve } from './site.js';

describe('in Node', () => {
  test('the entries can be imported, and export little', async () => {
    expect(
      Object.keys(await import('ruleloom/ui'))
        .sort()
        .join(' '),
    ).toBe(
      'AppElement BoardElement EntityController EventElement FormElement RefusalElement ' +
        'StateElement StatechartElement StorageElement TableElement UndoElement WhenElement ' +
        'WorldElement entityContext labelsContext provideModel register senderContext worldContext',
    );
    expect(Object.keys(await import('ruleloom/ui/register'))).toEqual([]);
    expect(Object.keys(await import('ruleloom/games/quoridor/element'))).toEqual([
      'QuoridorElement',
    ]);
    expect(Object.keys(await import('ruleloom/games/quoridor'))).toEqual(['QuoridorElement']);
  });
});

describeInBrowser('on a bare page', (open) => {
  const site = serve('test/ui/fixtures/bare');
  const run = async (script) => (await open(site.url)).evaluate(script);

  describe('EntityController', () => {
    test('redraws only the elements that read what changed', async () => {
      const seen = await run(async () => {
        const game = newGame();
        const [white, black] = game.players;
        const probes = [
          await probe(() => white.pawn.tile.name),
          await probe(() => black.pawn.tile.name),
          await probe(() => game.status),
        ];
        play(game, 'e2');
        const moved = await Promise.all(probes.map((one) => one.settled()));
        game.resign();
        return [moved.join(' '), (await Promise.all(probes.map((one) => one.settled()))).join(' ')];
      });
      expect(seen).toEqual(['e2,2 e9,1 Playing,1', 'e2,2 e9,1 Over,2']);
    });

    test('does not redraw for attempts, options or refusals, but does for undo', async () => {
      const seen = await run(async () => {
        const game = newGame();
        const element = await probe(() => game.moves.length);
        game.$world.attempt(() => play(game, 'e2'));
        game.$world.options(game);
        const { ok } = game.$world.transact(() => ['e2', 'a1'].forEach((to) => play(game, to)));
        const untouched = await element.settled();
        play(game, 'e2');
        await element.settled();
        game.$world.undo();
        return [ok, untouched, await element.settled()];
      });
      expect(seen).toEqual([false, ['0', 1], ['0', 3]]);
    });

    test('forgets what the last drawing no longer read', async () => {
      const seen = await run(async () => {
        const game = newGame();
        const [white, black] = game.players;
        const element = await probe(() => game.toMove.name);
        play(game, 'e2');
        await element.settled();
        white.name = 'Ada';
        const ignored = await element.settled();
        black.name = 'Bo';
        return [ignored, await element.settled()];
      });
      expect(seen).toEqual([
        ['Black', 2],
        ['Bo', 3],
      ]);
    });

    test('follows reads in willUpdate, and changes made in updated', async () => {
      const seen = await run(async () => {
        const [white, black] = newGame().players;
        let name;
        const early = await probe(() => name, { willUpdate: () => (name = white.name) });
        white.name = 'Ada';
        const late = await probe(() => black.name, { updated: () => (black.name = 'Bo') });
        return [await early.settled(), await late.settled()];
      });
      expect(seen).toEqual([
        ['Ada', 2],
        ['Bo', 2],
      ]);
    });

    test('keeps watching through an update that shouldUpdate declines', async () => {
      const seen = await run(async () => {
        const [white] = newGame().players;
        let wanted = true;
        const element = await probe(() => white.name, { shouldUpdate: () => wanted });
        wanted = false;
        white.name = 'Ada';
        await element.settled();
        wanted = true;
        white.name = 'Bo';
        return element.settled();
      });
      expect(seen).toEqual(['Bo', 2]);
    });

    test('recovers from a drawing that throws, and takes no later read for its own', async () => {
      const seen = await run(async () => {
        // Lit reports a failed update once more, as an unhandled rejection.
        addEventListener('unhandledrejection', (event) => event.preventDefault());
        const [white, black] = newGame().players;
        const element = await probe(() => {
          if (white.name === 'bad') throw new Error('Cannot draw');
          return white.name;
        });
        white.name = 'bad';
        const error = await element.settled().catch(({ message }) => message);
        black.name += '!';
        const isPending = element.isUpdatePending;
        white.name = 'Ada';
        return [error, isPending, await element.settled()];
      });
      expect(seen).toEqual(['Cannot draw', false, ['Ada', 3]]);
    });

    test('lets go when removed, even with an update pending, and catches up on return', async () => {
      const seen = await run(async () => {
        const [white] = newGame().players;
        const idle = await probe(() => white.name);
        const busy = await probe(() => white.name);
        busy.requestUpdate();
        document.body.replaceChildren();
        await busy.settled();
        white.name = 'Ada';
        const away = [await idle.settled(), await busy.settled()];
        document.body.append(idle);
        const back = await idle.settled();
        white.name = 'Bo';
        return [...away, back, await idle.settled()].join(' ');
      });
      expect(seen).toBe('White,1 White,2 Ada,2 Bo,3');
    });
  });

  describe('<rl-quoridor>', () => {
    async function openWith(markup) {
      const page = await open(site.url, { viewport: { width: 800, height: 1400 } });
      await page.evaluate(
        (text) => register().then(() => (document.body.innerHTML = text)),
        markup,
      );
      return page;
    }

    test('is registered by its entry, not by its class', async () => {
      const seen = await run(async () => {
        const before = customElements.get('rl-quoridor');
        await register();
        return [before, customElements.get('rl-quoridor') === QuoridorElement];
      });
      expect(seen).toEqual([undefined, true]);
    });

    test('leaves a tag that is already registered alone', async () => {
      const name = await run(async () => {
        customElements.define('rl-quoridor', class First extends HTMLElement {});
        await register();
        return customElements.get('rl-quoridor').name;
      });
      expect(name).toBe('First');
    });

    test('two are independent, and only one with a key is saved', async () => {
      const page = await openWith('<rl-quoridor storage-key="a"></rl-quoridor><rl-quoridor>');
      const [one, two] = [0, 1].map((n) => boardOn(page, page.locator('rl-quoridor').nth(n)));
      await one.click('e2');
      await two.click('d1 e8');
      await eventually(one.moves).toBe('e2');
      await eventually(two.moves).toBe('d1 e8');
      expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(['a']);
    });

    test('saves nothing while it is removed, and saves again once it is back', async () => {
      const page = await openWith('<rl-quoridor storage-key="a"></rl-quoridor>');
      const seen = await page.evaluate(async () => {
        const element = document.querySelector('rl-quoridor');
        await element.updateComplete;
        element.remove();
        play(element.game, 'e2');
        const away = localStorage.length;
        document.body.append(element);
        play(element.game, 'e8');
        return [away, localStorage.length];
      });
      expect(seen).toEqual([0, 1]);
      await eventually(boardOn(page).moves).toBe('e2 e8');
    });

    test('tells of each move and of the end, but not of a refused move', async () => {
      const page = await openWith('<rl-quoridor></rl-quoridor>');
      await page.evaluate(() => {
        window.told = [];
        addEventListener('rl-quoridor-move', ({ detail }) => told.push(detail.notation));
        addEventListener('rl-quoridor-end', ({ detail }) => told.push(detail.winners[0].name));
      });
      const board = boardOn(page);
      await board.click('e2 a1 e3h');
      await board.button('Resign').click();
      expect(await page.evaluate(() => told)).toEqual(['e2', 'e3h', 'Black']);
    });

    test('takes the page’s words, and the model’s reasons in them', async () => {
      const page = await openWith('<rl-quoridor></rl-quoridor>');
      await page.evaluate(() => {
        const element = document.querySelector('rl-quoridor');
        const { game } = element;
        const { refusal } = game.$world.attempt(() => game.movePawn(game.tileNamed('a1')));
        element.labels = { 'quoridor.toMove': 'À {name} de jouer', [refusal.message]: 'Trop loin' };
      });
      const board = boardOn(page);
      await board.click('a1');
      await eventually(board.headline).toBe('À White de jouer');
      await eventually(board.alerts).toBe('Trop loin');
    });

    test('shows a game that it is given, with names as text', async () => {
      const page = await openWith('<rl-quoridor></rl-quoridor>');
      await page.evaluate(() => {
        document.querySelector('rl-quoridor').game = newGame(['<b>Ada</b>', 'Bo']);
      });
      await eventually(boardOn(page).headline).toBe('<b>Ada</b> to move');
    });
  });
});
