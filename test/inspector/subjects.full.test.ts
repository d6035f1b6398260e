// `<rl-inspector>` when its subject is rebuilt, slow, failing or busy, or is no world at all.

import { expect, test } from 'vitest';
import { describeInBrowser } from '../support/browser.js';
import { eventually, inspectRemote, serveBakery } from './bakery.js';

describeInBrowser('the inspector', (open) => {
  const site = serveBakery();
  const inspecting = () => inspectRemote(open, site);

  test('shows faults and losses, and keeps its place when the world is replaced', async () => {
    const { page, ui } = await inspecting();
    await ui.row('Objects', 'Bob').click();
    await ui.row('Classes', 'Baker').click();
    await eventually(ui.heading).toBe('Bob');
    await page.evaluate(() => {
      const fault = { severity: 'error', message: '', place: null, text: '3 | start -> <Nowhere>' };
      inspector.builds = [
        { model: 'bakery', number: 2, faults: [fault], isStale: true, losses: [] },
      ];
      probe.close();
      inspector.connection = 'lost';
    });
    await ui.root.getByText('3 | start -> <Nowhere>').waitFor();
    expect(await ui.alerts()).toMatch(/connection is lost.*1 error. The last good model is still/);

    await page.evaluate(() => {
      const losses = ['Oven.colour is gone.'];
      inspector.builds = [{ model: 'bakery', number: 3, faults: [], isStale: false, losses }];
      inspector.connection = 'open';
      inspector.subjects = [subject(remote(bakery()))];
      world.all(model.Baker)[1].name = 'Robert';
    });
    await eventually(ui.heading).toBe('Robert');
    await eventually(() => ui.titles('Objects')).toEqual(['Ann', 'Robert']);
    await ui.root.getByText('Oven.colour is gone.').waitFor();
    expect(await ui.alerts()).toBe('');
  });

  test('drops late answers, tells of rejections, and asks little of a busy world', async () => {
    const { page, ui } = await inspecting();
    await page.evaluate(() => {
      const { read, status } = probe;
      const late = new Promise((resolve) => (window.release = resolve));
      window.asked = 0;
      probe.read = async (id) => {
        if (id === 1) await late;
        return read(id);
      };
      probe.status = () => (asked++, window.isDown ? Promise.reject(new Error('Down')) : status());
    });
    await ui.row('Objects', 'Ann').click();
    await ui.row('Objects', 'Bob').click();
    await eventually(ui.heading).toBe('Bob');
    await page.evaluate('release(), probe.read(1)');
    expect(await ui.heading()).toBe('Bob');

    await page.evaluate('isDown = true, oven.heat++');
    await eventually(ui.alerts).toContain('The world does not answer: Down');
    await page.evaluate('isDown = false');
    await ui.button('Try again').click();
    await eventually(ui.alerts).toBe('');

    const [times, tenths] = await page.evaluate(async () => {
      const start = performance.now();
      window.asked = 0;
      for (let step = 0; step < 120; step++) {
        oven.heat++;
        await new Promise((resolve) => setTimeout(resolve));
      }
      return [asked, (performance.now() - start) / 100];
    });
    expect(times).toBeLessThan(tenths + 5);
    await eventually(ui.place).toBe('Present 121 of 121');
    await ui.row('Timeline', /^\s*121\s/).waitFor();
  });

  test('steps through a foreign actor’s events, and sends it more', async () => {
    const { page, ui } = await inspecting();
    await page.evaluate(async () => {
      const { classes } = await probe.describe();
      const [chart] = classes.find(({ name }) => name === 'Oven').machines;
      const moments = [];
      const note = (event, state) => {
        const [number, context] = [moments.length, `{ "n": ${moments.length} }`];
        const json = JSON.stringify(event);
        moments.push({
          number,
          time: 0,
          title: event.type,
          event: json,
          context,
          active: [state],
          taken: [],
        });
      };
      note({ type: 'init' }, 'Idle');
      let tell;
      const send = (event) => (note(event, moments.length > 1 ? 'Done' : 'Baking'), tell());
      const subscribe = (listener) => ((tell = listener), () => {});
      const actor = { version: 4, status: 'active', chart, moments, send, subscribe };
      inspector.subjects = [...inspector.subjects, { kind: 'actor', id: 'a', name: 'oven', actor }];
    });
    await ui.root.getByLabel('Subject').selectOption('oven');
    expect(await ui.button('empty').isEnabled()).toBe(false);
    await ui.button('start').click();
    await eventually(ui.active).toEqual(['Active state Baking']);
    const field = ui.root.getByLabel('Event, as a type or as JSON');
    await field.fill('{ "by": 2 }');
    await field.press('Enter');
    await eventually(ui.alerts).toContain('needs a "type"');
    await field.fill('{ "type": "poke", "by": 2 }');
    await field.press('Enter');
    await eventually(() => ui.titles('Timeline')).toEqual(['init', 'start', 'poke']);
    await ui.details.getByText('"by":2').waitFor();
    await ui.row('Timeline', 'init').click();
    await ui.details.getByText('{ "n": 0 }').waitFor();
    expect([await ui.state(), await ui.place()]).toEqual(['Idle', 'In the past 0 of 2']);
  });
});
