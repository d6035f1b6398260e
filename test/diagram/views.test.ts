import { afterAll, beforeAll, expect, test } from 'vitest';
import { sheetsOf } from '../../ui/diagram/sheets.js';
import { describeInBrowser } from '../support/browser.js';
import { generateModel } from '../support/models.js';
import { servePage, violationsIn } from '../support/page.js';
import { described } from './described.js';
import { AWKWARD, PLAYER, SCHOOL } from './models.js';

const eventually = (read) => expect.poll(read, { timeout: 30_000, interval: 20 });

const SCRIPT = (folder) => `
  import { SimulatedClock } from 'xstate';
  import { createWorld, Player } from ${JSON.stringify(`${folder}/index.ts`)};
  import { describeModel } from './runtime/description/describe.ts';
  import { register } from './ui/base/element.ts';
  import { ChartViewElement } from './ui/diagram/chart-view.ts';
  import { ClassViewElement } from './ui/diagram/class-view.ts';
  import { StatechartElement } from './ui/diagram/statechart.ts';

  register(StatechartElement, ChartViewElement, ClassViewElement);
  const clock = new SimulatedClock();
  const world = createWorld({ clock });
  const model = describeModel(world);
  const picks = [];
  addEventListener('rl-pick', ({ detail }) => picks.push(detail));
  Object.assign(window, { clock, world, model, picks, player: world.create(Player, {}) });
  window.chart = model.classes.find(({ name }) => name === 'Player').machines[0];
  window.show = async (tag, properties) => {
    window.view = Object.assign(document.createElement(tag), properties);
    document.querySelector('#box').append(view);
    await view.updateComplete;
  };`;

test('the elements can be imported in Node', async () => {
  const { StatechartElement } = await import('../../ui/diagram/statechart.js');
  expect(StatechartElement.tag).toBe('rl-statechart');
});

describeInBrowser('diagrams in a page', (open) => {
  let site;
  beforeAll(async () => {
    const script = SCRIPT(generateModel(PLAYER + SCHOOL).folder);
    const css = '#box { display: grid; height: 560px; } rl-statechart { height: auto; }';
    site = await servePage({ script, css, body: '<div id="box"></div>' });
  });
  afterAll(() => site?.close());

  async function showing(call, options, initScript) {
    const page = await open(site.url, options, initScript);
    await page.evaluate(call);
    return page;
  }
  const ids = (page, selector) =>
    page.locator(`${selector}[data-id]`).evaluateAll((all) => all.map((one) => one.dataset.id));
  const takenText = async (page) =>
    (await page.locator('.transition.taken').allTextContents()).join().trim();
  const viewOf = async (page) => {
    const [x, y, scale] = (await page.locator('.scene').getAttribute('transform'))
      .match(/-?[\d.]+/g)
      .map(Number);
    return { x, y, scale };
  };

  test('<rl-statechart> follows its entity, on one layout', async () => {
    const page = await showing(`show('rl-statechart', { entity: player })`);
    const scene = await page.locator('.scene').elementHandle();
    expect(await ids(page, '.active')).toEqual(['Off']);

    await page.evaluate('player.press(), view.updateComplete');
    await eventually(() => takenText(page)).toBe('press [hasDisc]');
    expect(await ids(page, '.active')).toEqual(
      ['On', 'On.Playing', 'On.Playing.First', 'On.Light', 'On.Light.Dim'].map((path) =>
        expect.stringMatching(path.split('.').at(-1)),
      ),
    );
    expect(await page.locator('.link.taken').count()).toBe(1);

    await page.evaluate('player.louder()');
    await eventually(() => takenText(page)).toContain('louder [volume < 11]');
    await page.evaluate('world.undo()');
    await eventually(() => takenText(page)).toBe('');

    await page.evaluate('player.next()');
    await eventually(() => page.locator('.gauge.running').textContent()).toBe('1:30');
    await page.evaluate('clock.increment(85_500)');
    await eventually(() => page.locator('.gauge.running').textContent()).toBe('4.5 s');
    expect(await scene.evaluate((element) => element.isConnected)).toBe(true);
    expect(await violationsIn(page)).toEqual([]);

    await page.evaluate(`view.labels = { 'diagram.fit': 'Ajuster' }`);
    await page.getByRole('button', { name: 'Ajuster' }).waitFor();
    await page.evaluate(`view.machine = 'stats'`);
    expect(await page.getByRole('alert').textContent()).toBe(
      'Player has no state machine called stats. It has: status',
    );
  });

  test('once removed it keeps no timer, and hears of no step', async () => {
    const page = await showing(
      `player.press(), player.next(), show('rl-statechart', { entity: player })`,
      {},
      () => {
        const [set, clear] = [window.setInterval, window.clearInterval];
        window.intervals = new Set();
        window.setInterval = (...args) => [...window.intervals.add(set(...args))].at(-1);
        window.clearInterval = (id) => window.intervals.delete(id) && clear(id);
      },
    );
    expect(await page.evaluate('intervals.size')).toBe(1);
    await page.evaluate('view.remove(), view.updateComplete');
    expect(await page.evaluate('intervals.size')).toBe(0);
    expect(await page.evaluate('player.eject(), view.isUpdatePending')).toBe(false);
  });

  test('the mouse picks, pans, zooms and fits, and an equal chart keeps the view', async () => {
    const page = await showing(`show('rl-chart-view', { chart })`);
    const fitted = await viewOf(page);
    const sold = page.getByRole('button', { name: 'State Sold' });
    const source = `model.ump:${PLAYER.split('\n').findIndex((line) => line.includes('end Sold')) + 1}`;
    await sold.hover();
    expect(await page.locator('.status code').textContent()).toBe(source);

    const { x, y } = await sold.boundingBox();
    await page.mouse.move(x + 10, y + 5);
    await page.mouse.down();
    await page.mouse.move(x + 50, y - 25, { steps: 3 });
    await page.mouse.up();
    expect(await viewOf(page)).toEqual({
      x: expect.closeTo(fitted.x + 40, 0),
      y: expect.closeTo(fitted.y - 30, 0),
      scale: fitted.scale,
    });
    expect(await page.evaluate('picks')).toEqual([]);
    await sold.click();
    expect(await page.evaluate('picks')).toEqual([{ kind: 'state', id: 'Sold', source }]);

    await page.mouse.wheel(0, -100);
    await eventually(async () => (await viewOf(page)).scale).toBeGreaterThan(fitted.scale);
    const zoomed = await viewOf(page);
    await page.evaluate('view.chart = structuredClone(chart), view.updateComplete');
    expect(await viewOf(page)).toEqual(zoomed);
    await page.getByRole('button', { name: 'Fit to view' }).click();
    expect(await viewOf(page)).toEqual(fitted);
  });

  test('the keyboard pans, zooms, reaches every part, picks and folds', async () => {
    const page = await showing(`show('rl-chart-view', { chart })`);
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    const focused = () => page.evaluate('view.shadowRoot.activeElement.ariaLabel');
    const fitted = await viewOf(page);
    await press('Tab', 'ArrowRight');
    expect((await viewOf(page)).x).toBeCloseTo(fitted.x - 60);
    await press('+');
    expect((await viewOf(page)).scale).toBeGreaterThan(fitted.scale);

    await press('0', 'Tab');
    const names = await page
      .locator('[data-id]')
      .evaluateAll((all) => all.map((one) => one.ariaLabel));
    const reached = [];
    while (reached.length < names.length) {
      reached.push(await focused());
      await press('ArrowDown');
    }
    expect(reached).toEqual(names);
    await press('Enter');
    expect(await page.evaluate('picks')).toMatchObject([{ kind: 'transition' }]);

    await press('Home', ...Array(names.indexOf('Collapse On')).fill('ArrowDown'), 'Space');
    await eventually(async () =>
      (await ids(page, '.state')).filter((id) => id.startsWith('On')),
    ).toEqual(['On']);
    await eventually(focused).toBe('Expand On');
    await press('Enter');
    await eventually(() => page.locator('[data-id]').count()).toBe(names.length);
  });

  test('in a small box it stays legible and follows the active states, until fitted', async () => {
    const page = await showing(`show('rl-statechart', { entity: player })`, {
      viewport: { width: 300, height: 700 },
    });
    const frame = await page.locator('.frame').boundingBox();
    const isInSight = async (name) => {
      const { x, width } = await page.getByLabel(name).boundingBox();
      return x >= frame.x - 2 && x + width <= frame.x + frame.width + 2;
    };
    expect((await viewOf(page)).scale).toBe(0.8);
    expect(await isInSight(/^Active state Off/)).toBe(true);
    await page.evaluate('player.press()');
    await eventually(() => isInSight(/^Active state .*First/)).toBe(true);

    await page.getByRole('button', { name: 'Fit to view' }).click();
    expect((await viewOf(page)).scale).toBeLessThan(0.6);
    await page.getByRole('button', { name: 'Follow the active states', pressed: false }).click();
    expect((await viewOf(page)).scale).toBe(0.8);
    expect(await violationsIn(page)).toEqual([]);
  });

  test('two fingers zoom', async () => {
    const page = await showing(`show('rl-class-view', { model })`, { hasTouch: true });
    const { scale } = await viewOf(page);
    const device = await page.context().newCDPSession(page);
    const touch = (type, gap) =>
      device.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: gap
          ? [
              { x: 400 - gap, y: 300 },
              { x: 400 + gap, y: 300 },
            ]
          : [],
      });
    await touch('touchStart', 50);
    for (const gap of [70, 85, 100]) await touch('touchMove', gap);
    await touch('touchEnd');
    await eventually(async () => (await viewOf(page)).scale).toBeCloseTo(2 * scale, 1);
  });

  test('<rl-class-view> shows counts and the selection, and picks associations', async () => {
    const page = await showing(
      `show('rl-class-view', { model, counts: { Player: 1 }, selected: 'Course' })`,
      { colorScheme: 'dark' },
    );
    const scene = await page.locator('.scene').elementHandle();
    expect(await ids(page, '.selected')).toEqual(['Course']);
    await page.evaluate('view.counts = { Player: 12345 }, view.updateComplete');
    expect(await page.locator('[data-id=Player] + .count').textContent()).toBe('×12k');
    expect(await scene.evaluate((element) => element.isConnected)).toBe(true);
    await page.getByText('tutor', { exact: true }).click();
    expect(await page.evaluate('picks')).toMatchObject([
      { kind: 'association', id: 'Course.tutor' },
    ]);
    expect(await violationsIn(page)).toEqual([]);
  });

  test("a file is well-formed, keeps a model's text as text, and fits it in any font", async () => {
    const page = await open(site.url);
    const svg = await sheetsOf(described(AWKWARD))[1].svg();
    const found = await page.evaluate((source) => {
      // This page's policy forbids the file's own style sheet.
      const text = source.replace(/<style>[^]*<\/style>/, '');
      const root = document.body.appendChild(
        new DOMParser().parseFromString(text, 'image/svg+xml').documentElement,
      );
      root.setAttribute('font-family', 'monospace');
      const texts = [...root.querySelectorAll('text')];
      return {
        tags: [...new Set([...root.querySelectorAll('*')].map(({ tagName }) => tagName))].sort(),
        words: texts.map(({ textContent }) => textContent).join(' '),
        excess: Math.max(
          ...texts.map((one) => one.getBBox().width - one.getAttribute('textLength')),
        ),
      };
    }, svg);
    expect(found.tags).toEqual(['desc', 'g', 'path', 'rect', 'text', 'title']);
    expect(found.words).toContain('<img src=x onerror=alert(1)> &amp; ]]> <!--');
    expect(found.excess).toBeLessThan(2);
  });
});
