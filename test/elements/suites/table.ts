// `<rl-table>`.

import { expect, test } from 'vitest';
import { eventually } from '../../ui/site.js';

const cellsOf = (page) =>
  page.evaluate(async () => {
    await settled();
    const rows = $('rl-table').shadowRoot.querySelectorAll('[role=row]');
    return [...rows].map((row) => [...row.children].map(textOf).join('|'));
  });

/** The focused cell, as its row's number and its text, if it can be seen whole. */
const focusOf = (page) =>
  page.evaluate(async () => {
    await settled();
    const root = $('rl-table').shadowRoot;
    const cell = root.activeElement;
    const { left, top, right, bottom } = cell.getBoundingClientRect();
    const corners = [
      root.elementFromPoint(left + 3, top + 3),
      root.elementFromPoint(right - 3, bottom - 3),
    ];
    const isSeen = corners.every((one) => cell.contains(one));
    return `${cell.closest('[role=row]').ariaRowIndex} ${textOf(cell)}${isSeen ? '' : ' (hidden)'}`;
  });

export function tableSuite({ stage, run }) {
  test('has a column for each member unless told, in the page’s words', async () => {
    const page = await stage(async () => {
      const world = library(1);
      const reader = world.create(m.Reader, { name: '<img src=x>' });
      Object.assign(world.all(m.Book)[0], { reader, genre: 'ScienceFiction', signed: true }).lend();
      const labels = { 'Book.title': 'Titre', 'value.true': 'Oui', 'Genre.ScienceFiction': 'SF' };
      await mount('<rl-table of="Book"></rl-table>', { world, labels });
    });
    expect(await cellsOf(page)).toEqual([
      'Titre|Pages|Genre|Price|Signed|Status|Shelf|Reader|Sheets',
      'Book 1|941|SF|5|Oui|On loan › On time|Fiction|<img src=x>|471',
    ]);
  });

  test('lists an end, a derived list or plain data, with paths and renderers', async () => {
    const page = await stage(async () => {
      window.world = library(2);
      await mount('<rl-table end="lent" columns="title reader.name"></rl-table>', {
        world,
        for: 'Shelf',
      });
    });
    expect(await page.getByText('Nothing here yet').isVisible()).toBe(true);
    await page.evaluate(() => {
      world.all(m.Book)[1].reader = world.create(m.Reader, { name: 'Ann' });
    });
    expect(await cellsOf(page)).toEqual(['Title|Reader name', 'Book 2|Ann']);

    await page.evaluate(() => {
      const broken = { key: 'odd', value: ({ size }) => size.toFixed() };
      const loud = { key: 'name', label: 'Loud', render: ({ name }) => html`<b>${name}!</b>` };
      window.rows = [
        { name: 'b', size: null },
        { name: 'c', size: 10 },
        { name: 'a', size: 9 },
      ];
      Object.assign($('rl-table'), { rows, columns: [loud, 'size', broken], sort: 'size' });
    });
    const failing = expect.stringMatching(/^b!\|\|Cannot read/);
    expect(await cellsOf(page)).toEqual(['Loud|Size|Odd', 'a!|9|9', 'c!|10|10', failing]);
    await page.evaluate(() => {
      rows[1].size = 1;
      $('rl-table').rows = rows.values();
    });
    expect(await cellsOf(page)).toEqual(['Loud|Size|Odd', 'c!|1|1', 'a!|9|9', failing]);
  });

  test.each([
    ['as it is', null],
    ['when sorted', 'pages'],
  ])('redraws one row when one entity among 1,000 changes, %s', async (_, sort) => {
    const seen = await (
      await stage()
    ).evaluate(async (sort) => {
      const world = library(1000);
      await mount('<rl-table of="Book"></rl-table>', { world });
      const table = $('rl-table');
      const drawn = new Set();
      const render = (book) => (drawn.add(book), `${book.title} ${book.pages}`);
      Object.assign(table, { sort, columns: [{ key: 'all', render }, 'title', 'pages'] });
      await settled();

      const touched = new Set();
      const note = ({ target }) => touched.add(target.parentElement.closest('[role=row]'));
      const observer = new MutationObserver((records) => records.forEach(note));
      observer.observe(table.shadowRoot, { subtree: true, characterData: true });
      const after = async (change) => {
        drawn.clear();
        touched.clear();
        change();
        await settled();
        return [drawn.size, touched.size];
      };
      const book = table.shownRows[3];
      return [
        await after(() => (book.title = 'Emma')),
        await after(() => (book.pages = table.shownRows[8].pages)),
        table.shownRows.indexOf(book) > 3,
        await after(() => (table.shownRows[900].title = 'Out of sight')),
      ];
    }, sort);
    expect(seen).toEqual([[1, 1], [1, 1], sort !== null, [0, 0]]);
  });

  test('sorts by its headings, and filters whatever the case and accents', async () => {
    const page = await stage(async () => {
      const world = library(11);
      Object.assign(world.all(m.Book)[4], { title: 'Émile', genre: 'Poetry' });
      await mount('<rl-table of="Book" columns="title genre"></rl-table>', { world });
    });
    const sortBy = async (name) => {
      await page.getByRole('columnheader', { name }).click();
      return (await cellsOf(page)).slice(1, 3).join(' ');
    };
    expect(await sortBy('Title')).toBe('Book 1|Novel Book 2|Novel');
    expect(await sortBy('Title')).toBe('Émile|Poetry Book 11|Novel');
    expect(await page.locator('[aria-sort=descending]').innerText()).toBe('Title');
    expect(await sortBy('Genre')).toBe('Émile|Poetry Book 1|Novel');
    await page.getByRole('searchbox').fill(' POET emi');
    expect(await cellsOf(page)).toEqual(['Title|Genre', 'Émile|Poetry']);
    expect(await page.getByRole('status').innerText()).toBe('1 of 11');
    await page.getByRole('searchbox').fill('zz');
    await eventually(() => page.getByText('Nothing matches').isVisible()).toBe(true);
  });

  test('is a grid by keyboard, however long, and the focus follows its row', async () => {
    const page = await stage(async () => {
      await mount('<rl-table no-filter label="Numbers"></rl-table>');
      // So many rows are higher than a browser can scroll.
      $('rl-table').rows = Array.from({ length: 1_000_000 }, (_, n) => ({ n, twice: 2 * n }));
      $('rl-table').addEventListener('rl-select', ({ detail }) => (window.chosen = detail.row));
      await settled();
    });
    const press = async (keys) => {
      for (const key of keys.split(' ')) await page.keyboard.press(key);
      return focusOf(page);
    };
    expect(await press('Tab')).toBe('1 N');
    expect(await press('ArrowDown ArrowDown ArrowRight ArrowRight')).toBe('3 2');
    expect(await press('PageDown PageDown Home')).toBe('27 25');
    expect(await press('Control+End')).toBe('1000001 1999998');
    expect(await press('PageUp PageUp PageUp Enter')).toBe('999965 1999926');
    expect(await page.evaluate(() => chosen.n)).toBe(999_963);
    expect(await page.getByRole('row').count()).toBeLessThan(40);

    await page.getByRole('grid').evaluate((grid) => void (grid.scrollTop = 0));
    expect(await focusOf(page)).toBe('999965 1999926 (hidden)');
    await page.evaluate(() => void ($('rl-table').rows = [{ n: -1 }, chosen]));
    expect(await focusOf(page)).toBe('3 1999926');
    await page.evaluate(() => void ($('rl-table').rows = [{ n: -1, twice: -2 }]));
    expect(await focusOf(page)).toBe('2 -2');
  });

  test('selects one row or several, and leaves a renderer’s controls alone', async () => {
    const page = await stage(async () => {
      await mount('<rl-table of="Book"></rl-table>', { world: library(5) });
      const render = (book) => html`<button @click=${() => book.lend()}>Lend</button>`;
      $('rl-table').columns = ['title', { key: 'action', render }, 'status'];
      window.told = [];
      addEventListener('rl-select', ({ detail }) => told.push(detail.entity.title));
    });
    const cell = (name) => page.getByRole('gridcell', { name });
    const selected = () => page.locator('[aria-selected=true] > :first-child').allInnerTexts();
    await cell('Book 1').click();
    await cell('Book 2').click();
    await page.getByRole('button').last().click();
    expect([await selected(), await page.evaluate(() => told)]).toEqual([
      ['Book 2'],
      ['Book 1', 'Book 2'],
    ]);

    for (const key of ['Escape', 'ArrowUp', 'Enter', 'Enter']) await page.keyboard.press(key);
    expect(await cell('On loan').count()).toBe(2);

    await page.evaluate(() => void ($('rl-table').multiple = true));
    await cell('Book 4').click({ modifiers: ['Shift'] });
    await cell('Book 3').click();
    expect(await selected()).toEqual(['Book 2', 'Book 4']);
    await page.keyboard.press('Control+a');
    expect(await selected()).toHaveLength(5);
  });

  test('scrolls within itself on a phone', async () => {
    const phone = { viewport: { width: 390, height: 700 }, hasTouch: true, isMobile: true };
    const page = await stage(
      () => mount('<rl-table of="Book"></rl-table>', { world: library(200) }),
      phone,
    );
    await page.getByRole('gridcell', { name: 'Book 2', exact: true }).tap();
    await page.keyboard.press('End');
    expect(await focusOf(page)).toBe('3 442');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    expect(
      (await page.getByRole('row', { selected: true }).boundingBox()).height,
    ).toBeGreaterThanOrEqual(44);
  });

  test('shows none of one class’s rows under another’s columns', async () => {
    const seen = await run(async () => {
      const world = library(3000);
      await mount('<rl-table of="Shelf" filter="o"></rl-table>', { world });
      const table = $('rl-table');
      table.of = 'Book';
      await table.updateComplete;
      const kinds = new Set(table.shownRows.map((row) => row.$class));
      await settled();
      return [kinds.has('Shelf'), table.shownRows.length];
    });
    expect(seen).toEqual([false, 3000]);
  });
}
