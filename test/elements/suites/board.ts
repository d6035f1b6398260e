// `<rl-board>`, on three small games.

import { expect, test } from 'vitest';

const RACE = `<rl-board for="Race" end="squares" row="rank" column="file" content="runner.figure"
  origin="bottom-left" coordinates></rl-board>`;

function boardOn(page) {
  const cell = (name) => page.getByRole('gridcell', { name });
  const names = (locator) =>
    locator.evaluateAll((all) =>
      all
        .map((one) => one.ariaLabel.split(', ')[0])
        .sort()
        .join(' '),
    );
  return {
    cell,
    async pick(cells) {
      for (const name of cells.split(' ')) await cell(name).click();
    },
    targets: () => names(cell('legal move')),
    selected: () => names(page.getByRole('gridcell', { selected: true })),
    choices: () => page.getByRole('button').allInnerTexts(),
    reason: async () => (await page.getByRole('alert').allInnerTexts()).join('').trim(),
  };
}

export function boardSuite({ stage }) {
  const raceOn = async (markup, options) => {
    const page = await stage(null, options);
    await page.evaluate(async (markup) => {
      window.world = race();
      await mount(markup, { world, sender: world.all(m.Side)[0] });
      window.moves = [];
      addEventListener('rl-move', ({ detail }) =>
        moves.push(`${detail.event} ${detail.args.to.file}${detail.args.to.rank}`),
      );
    }, markup);
    return [page, boardOn(page)];
  };

  test('plays an event of one cell by keyboard, and gives the model’s reason', async () => {
    const page = await stage(() =>
      mount('<rl-board for="Noughts" of="Box" content="sign"></rl-board>', { world: noughts() }),
    );
    const board = boardOn(page);
    for (const key of ['Tab', 'Enter', 'ArrowDown', 'End', 'Space', 'Enter'])
      await page.keyboard.press(key);
    expect(
      await board.cell(/, [XO]$/).evaluateAll((all) => all.map((one) => one.ariaLabel)),
    ).toEqual(['Row 1, column 1, X', 'Row 2, column 3, O']);
    expect([await board.cell('legal move').count(), await board.reason()]).toEqual([
      7,
      'That box is taken',
    ]);
    await page.evaluate(() => ($('rl-world').world.undo(), settled()));
    expect([await board.cell('legal move').count(), await board.reason()]).toEqual([8, '']);
  });

  test('takes a piece and then a cell, by touch', async () => {
    const phone = { viewport: { width: 240, height: 600 }, hasTouch: true, isMobile: true };
    const [page, board] = await raceOn(RACE, phone);
    expect(await board.cell().first().getAttribute('aria-label')).toBe('a4');
    expect(await board.targets()).toBe('a1 b3');
    await board.cell('b3').tap();
    await board.cell('a1').tap();
    expect([await board.selected(), await board.targets()]).toEqual(['a1', 'a2']);
    await board.cell('a2').tap();
    expect(await page.evaluate(() => [moves, document.documentElement.scrollWidth])).toEqual([
      ['move a2'],
      240,
    ]);
    expect([await board.selected(), await board.targets()]).toEqual(['', 'a2 b3']);
  });

  test('gives the reason that is about what was picked', async () => {
    const [page, board] = await raceOn(`${RACE}<rl-refusal></rl-refusal>`);
    const reasonAfter = async (cells) => (await board.pick(cells), board.reason());
    expect(await reasonAfter('c1')).toBe('That piece is not yours');
    expect(await reasonAfter('c3')).toBe('No move starts there');
    expect(await reasonAfter('d1')).toBe('No move starts there');
    expect(await reasonAfter('a1 a3')).toBe('It cannot reach that square');
    expect(await board.selected()).toBe('a1');
    await page.evaluate(() => (($('rl-world').sender = world.all(m.Side)[1]), settled()));
    expect([await board.selected(), await board.targets()]).toEqual(['', '']);
    expect(await reasonAfter('c1')).toBe('It is not your turn');
  });

  test('asks for a promotion, which can be cancelled', async () => {
    const [page, board] = await raceOn(RACE);
    await board.pick('b3 b4');
    expect(await board.choices()).toEqual(['Queen', 'Knight', 'Cancel']);
    await page.keyboard.press('Escape');
    expect([await board.choices(), await board.selected()]).toEqual([[], '']);
    await board.pick('b3 b4');
    for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
    expect(await page.locator('.cell:focus').getAttribute('aria-label')).toBe('b4, Knight');
  });

  test('sends the event of a piece itself, and draws by a renderer', async () => {
    const [page, board] = await raceOn(
      '<rl-board of="Square" row="rank" column="file" event="hop"></rl-board>',
    );
    await page.evaluate(() => {
      $('rl-board').renderCell = ({ runner }) => runner && html`<i>${runner.side.name}</i>`;
      $('rl-board').describeCell = ({ runner }) => runner?.side.name ?? '';
    });
    expect(await board.targets()).toBe('a1 b3 c1 d2');
    await board.pick('c1 c4');
    expect(await board.reason()).toBe('Too far to hop');
    await board.pick('c2');
    expect([await board.cell('c2, Black').innerText(), await board.cell('c1').innerText()]).toEqual(
      ['Black', ''],
    );
  });

  test('asks for a route only if there are several, on a board with a hole', async () => {
    const page = await stage(() =>
      mount('<rl-board for="Maze" of="Spot" content="isOccupied"></rl-board>', { world: maze() }),
    );
    const board = boardOn(page);
    const way = () => page.evaluate(() => $('rl-world').world.all(m.Maze)[0].way);
    expect(await page.getByRole('gridcell', { disabled: true }).getAttribute('aria-label')).toBe(
      'c2',
    );
    await board.pick('a1 a2');
    expect(await board.reason()).toBe('No route leads there');
    await board.pick('b2');
    expect(await board.choices()).toEqual(['a2', 'b1', 'Cancel']);
    await page.getByRole('button', { name: 'a2' }).click();
    expect(await way()).toBe('a2');
    await board.pick('b2 c1');
    expect([await way(), await board.cell('c1, Is occupied').innerText()]).toEqual(['b1', '●']);
  });
}
