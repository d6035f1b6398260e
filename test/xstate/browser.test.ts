// Real XState 5 actors and XState 4 services, in the page of `ruleloom dev`.

import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { FROM_SOURCE, startDev, startNode } from '../dev/support.js';
import { eventually, inspectorOn } from '../inspector/bakery.js';
import { describeInBrowser } from '../support/browser.js';
import { servePage } from '../support/page.js';

const APP = `
  import { createBrowserInspector } from '@statelyai/inspect';
  import { createActor, createMachine } from 'xstate';
  import { inspect } from './ui/inspector/xstate4/node_modules/@xstate/inspect/es/index.js';
  import * as xstate4 from './ui/inspector/xstate4/node_modules/xstate/es/index.js';
  import { config4, config5 } from './test/xstate/machines.js';

  const guards = { isReady: () => true };
  window.run5 = (url, iframe = null) => {
    const { inspect, adapter } = createBrowserInspector({ url, iframe });
    window.post = (message) => adapter.targetWindow.postMessage(message, '*');
    window.actor = createActor(createMachine(config5, { guards }), { inspect }).start();
  };
  window.run4 = (url) => {
    inspect({ url, iframe: false });
    window.actor = xstate4.interpret(xstate4.createMachine(config4, { guards }), { devTools: true }).start();
  };
`;

describeInBrowser("ruleloom dev's page", (open) => {
  let app, dev;
  beforeAll(async () => {
    app = await servePage({
      script: APP,
      body: '<iframe title="Inspector" width="1200" height="700"></iframe>',
      policy: "script-src 'self'",
    });
    dev = await startDev({ args: ['--origin', new URL(app.url).origin] });
  });
  afterAll(() => Promise.all([app?.close(), dev?.close()]));

  async function openedBy(run, appUrl = app.url) {
    const page = await open(appUrl, {
      alsoFrom: [dev.url],
      viewport: { width: 1300, height: 800 },
    });
    await page.waitForFunction(run);
    const [popup] = await Promise.all([
      page.waitForEvent('popup'),
      page.evaluate(`${run}('${dev.url}')`),
    ]);
    return { page, popup, ui: inspectorOn(popup) };
  }

  const names = async (ui) => (await ui.active()).map((label) => label.split(' ').at(-1)).sort();

  test('shows an XState 5 actor, and outlives malformed messages', async () => {
    const { page, ui } = await openedBy('window.run5');
    await eventually(() => names(ui)).toEqual(['idle']);
    await page.evaluate(() => {
      const types = [
        '@xstate.actor',
        '@xstate.snapshot',
        'service.register',
        'service.state',
        'service.stop',
        7,
      ];
      for (const junk of [
        null,
        'text',
        [],
        ...types.map((type) => ({ type, machine: '{', sessionId: {} })),
      ])
        post(junk);
      actor.send({ type: 'LOAD' });
    });
    await eventually(ui.taken).toEqual([expect.stringContaining('LOAD')]);
    expect(await ui.titles('Timeline')).toEqual(['xstate.init', 'LOAD']);
    expect((await ui.active()).join()).toContain('still');
  });

  test('shows one from the page that frames it, with the events that came before it loaded', async () => {
    const page = await open(app.url, {
      alsoFrom: [dev.url],
      viewport: { width: 1300, height: 900 },
    });
    await page.waitForFunction('window.run5');
    await page.evaluate(
      `run5('${dev.url}', document.querySelector('iframe')), actor.send({ type: 'LOAD' })`,
    );
    await page.frameLocator('iframe').getByText('LOAD', { exact: true }).first().waitFor();
  });

  test('shows an XState 4 service, and sends it events', async () => {
    const { page, ui } = await openedBy('window.run4');
    await eventually(() => names(ui)).toEqual(['idle']);
    await page.evaluate(() => void actor.send('LOAD'));
    await eventually(ui.taken).toEqual([expect.stringContaining('LOAD')]);
    await ui.button('FINISH').click();
    await eventually(() => names(ui)).toEqual(['over']);
    expect(await page.evaluate('actor.state.value')).toBe('over');
  });

  test('ignores an origin that was not named', async () => {
    const { popup } = await openedBy('window.run5', app.url.replace('127.0.0.1', 'localhost'));
    const isAdvice = (line) => line.text().includes('ruleloom dev --origin http://localhost');
    await eventually(async () => (await popup.consoleMessages()).some(isAdvice)).toBe(true);
    expect(await popup.locator('rl-inspector').evaluate(({ subjects }) => subjects.length)).toBe(0);
  });

  test('shows both versions from Node', async () => {
    const script = join(import.meta.dirname, 'program.ts');
    const program = startNode([...FROM_SOURCE, script, dev.socketUrl('xstate')]);
    onTestFinished(() => program.stop());
    await eventually(() => program.output).toMatch(/port \d+/);
    const [, port] = /port (\d+)/.exec(program.output);
    const page = await open(`${dev.url}?xstate4=127.0.0.1:${port}`, {
      viewport: { width: 1300, height: 800 },
    });
    const ui = inspectorOn(page);
    for (const name of ['player', 'five']) {
      await ui.root.getByLabel('Subject').selectOption(name);
      await eventually(() => names(ui)).toEqual(['idle']);
      program.child.stdin.write(`${name} LOAD\n`);
      await eventually(ui.taken).toEqual([expect.stringContaining('LOAD')]);
    }
  });
});
