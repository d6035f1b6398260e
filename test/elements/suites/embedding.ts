// What holds for all the elements, as guests in someone's page.

import { expect, test } from 'vitest';
import { violationsIn } from '../../support/page.js';

export const EXTRA = `
import { useSelector } from '@xstate/react';
import { createElement } from 'react';
import { createRoot } from 'react-dom/client';
import { Watcher } from './runtime/tracking/tracker.js';

/** Every element, each with something to show and to watch. */
async function showAll() {
  const world = race();
  const book = world.create(m.Book, { title: 'Emma' });
  book.lend();
  const root = await mount(
    \`<rl-state timers></rl-state><rl-when in="OnLoan">Out</rl-when><rl-undo keys></rl-undo>
    <rl-refusal show-source></rl-refusal><rl-table of="Square" sort="-rank" filter="a"></rl-table>
    <rl-table of="Lamp"></rl-table>
    <rl-board for="Race" of="Square" row="rank" column="file" content="runner.symbol" coordinates></rl-board>\`,
    { world, entity: book },
  );
  $('rl-refusal').refusal = world.attempt(() => book.lend()).refusal;
  $('rl-table').selected = $('rl-table').shownRows[0];
  $('rl-board').renderCell = ({ runner }) => runner?.symbol;
  await settled();
  return root;
}

Object.assign(window, { useSelector, createElement, createRoot, Watcher, showAll });
`;

/** Counts what is started and not yet stopped. */
function countLeftovers() {
  const live = new Map();
  const wrap = (owner, name, after) => {
    const original = owner[name];
    owner[name] = function (...args) {
      const result = original.apply(this, args);
      return after.call(this, result, ...args) ?? result;
    };
  };
  const note = (key, kind) => void live.set(key, kind);
  const forget = (key) => void live.delete(key);

  const { setTimeout: start } = window;
  window.setTimeout = (callback, delay) => {
    const handle = start(() => (forget(handle), callback()), delay);
    // The world's own timer is for 90 s, and is not an element's.
    if (delay <= 1000) note(handle, 'timer');
    return handle;
  };
  wrap(window, 'clearTimeout', (_, handle) => forget(handle));
  wrap(ResizeObserver.prototype, 'observe', function () {
    note(this, 'resize');
  });
  wrap(ResizeObserver.prototype, 'disconnect', function () {
    forget(this);
  });
  wrap(document, 'addEventListener', (_, type, listener) => note(listener, `listener of ${type}`));
  wrap(document, 'removeEventListener', (_, type, listener) => forget(listener));
  wrap(Object.getPrototypeOf(m.createWorld()), 'subscribe', (stop) => {
    note(stop, 'subscription');
    return () => (forget(stop), stop());
  });
  const watchers = new Set();
  wrap(Watcher.prototype, 'watch', function () {
    watchers.add(this);
  });

  window.leftovers = () => {
    const watching = [...watchers].filter((one) => one.onChange && one.sources.length > 0);
    return [...new Set([...live.values(), ...watching.map(() => 'observer')])].sort();
  };
}

export function embeddingSuite({ stage, run }) {
  test('importing the classes registers nothing, and a second copy changes nothing', async () => {
    const seen = await run(async () => {
      const classes = Object.values(ui).filter((one) => one.tag);
      const registered = () => classes.filter((one) => customElements.get(one.tag) === one).length;
      const before = registered();
      await registerAll();
      ui.register(...classes, ...classes.map((one) => class extends one {}));
      return [before, registered() === classes.length];
    });
    expect(seen).toEqual([0, true]);
  });

  test('removed elements leave nothing running, and catch up when put back', async () => {
    const seen = await (
      await stage(countLeftovers)
    ).evaluate(async () => {
      const root = await showAll();
      const stray = document.body.appendChild(document.createElement('rl-refusal'));
      const present = leftovers();
      // An update is pending as they go.
      root.world.all(m.Square)[0].rank = 9;
      root.remove();
      stray.remove();
      await settled();
      const removed = leftovers();
      root.entity.giveBack();
      root.world.all(m.Square)[0].rank = 7;
      $('main').append(root);
      await settled();
      return [
        present,
        removed,
        shown('rl-state'),
        textOf($('rl-table').shadowRoot.querySelector('.body .end')),
      ];
    });
    const kinds = [
      'listener of context-provider',
      'listener of rl-refusal',
      'observer',
      'resize',
      'subscription',
      'timer',
    ];
    expect(seen).toEqual([kinds, [], 'On shelf', '7']);
  });

  test('axe finds nothing, light or dark', async () => {
    const page = await stage(() => showAll());
    await page.getByRole('gridcell', { name: 'b3' }).click();
    await page.getByRole('gridcell', { name: 'b4' }).click();
    expect(await violationsIn(page)).toEqual([]);
    await page.emulateMedia({ colorScheme: 'dark' });
    expect(await violationsIn(page)).toEqual([]);
  });

  test('a page styles them by custom properties and parts', async () => {
    const seen = await run(async () => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(`main { --rl-accent: rgb(1, 2, 3); --rl-cell: rgb(4, 5, 6); --rl-table-row-height: 50px }
        rl-state::part(state OnLoan) { color: rgb(7, 8, 9) }
        rl-table::part(cell column-rank) { color: rgb(9, 8, 7) }`);
      document.adoptedStyleSheets = [sheet];
      await showAll();
      await settled();
      const style = (host, part) => getComputedStyle($(host).shadowRoot.querySelector(part));
      return [
        style('rl-table', '[aria-sort=descending] .icon').color,
        style('rl-board', '.cell').backgroundColor,
        style('rl-state', '.state').color,
        style('rl-table', '.body .end').color,
        style('rl-table', '[aria-rowindex="4"]').top,
        style('rl-refusal', '.notice').animationName,
      ];
    });
    expect(seen).toEqual([
      'rgb(1, 2, 3)',
      'rgb(4, 5, 6)',
      'rgb(7, 8, 9)',
      'rgb(9, 8, 7)',
      '100px',
      'none',
    ]);
  });

  test('useSelector of @xstate/react follows an entity’s machine', async () => {
    const page = await stage(() => {
      window.book = library(1).all(m.Book)[0];
      window.renders = 0;
      function Loan() {
        const actor = book.$actor('status');
        const isOut = useSelector(actor, (snapshot) => snapshot.matches('OnLoan'));
        renders++;
        return createElement(
          'button',
          { onClick: () => actor.send({ type: 'lend' }) },
          isOut ? 'Out' : 'In',
        );
      }
      createRoot($('main')).render(createElement(Loan));
    });
    await page.getByRole('button', { name: 'In' }).click();
    await page.getByRole('button', { name: 'Out' }).waitFor();
    await page.evaluate(() => ((book.title = 'Emma'), settled()));
    await page.evaluate(() => book.giveBack());
    await page.getByRole('button', { name: 'In' }).waitFor();
    expect(await page.evaluate(() => renders)).toBe(3);
  });
}
