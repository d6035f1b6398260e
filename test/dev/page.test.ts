// The page of `ruleloom dev`, in a browser.

import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { describeInBrowser } from '../support/browser.js';
import { EXTRA } from '../support/extra.js';
import { violationsIn } from '../support/page.js';
import { connectPage, FROM_SOURCE, ROOT, startDev, startNode, until } from './support.js';

const kettle = (members, states = '') => `import { fahrenheit } from './units.js';
class Kettle {
  name;
  Integer heat = 20;
  Double shown = { fahrenheit(heat) }
  ${members}
  status {
    Cold { boil / { heat = 100; } -> Boiling; }
    Boiling { ${states} }
  }
}`;
const units = (formula) => `export const fahrenheit = (celsius: number): number => ${formula};`;

/** It lives for as long as its input is open. */
const program = (dev) => `
  import { createWebSocketInspector } from '@statelyai/inspect';
  import { inspect } from 'ruleloom/inspect';
  import { createActor, createMachine } from 'xstate';
  import { createWorld } from './generated/quoridor/index.ts';

  inspect(createWorld(), { name: 'From Node', url: '${dev.url}' });
  const stately = createWebSocketInspector({ url: '${dev.socketUrl('xstate')}' });
  const lamp = { id: 'lamp', initial: 'dark', states: { dark: { on: { flip: 'lit' } }, lit: {} } };
  createActor(createMachine(lamp), { inspect: stately.inspect }).start().send({ type: 'flip' });
  process.stdin.resume().on('end', () => stately.stop());
`;

describeInBrowser('ruleloom dev', (open) => {
  let dev;
  beforeAll(async () => {
    const files = { 'kettle.ump': kettle('colour;'), 'units.ts': units('celsius * 1.8 + 32') };
    dev = await startDev({ files, args: ['kettle.ump'] });
  });
  afterAll(() => dev?.close());

  async function opened(initScript) {
    const page = await open(dev.url, { viewport: { width: 1280, height: 800 } }, initScript);
    page.setDefaultTimeout(90_000);
    const sees = (text) => page.getByText(text).filter({ visible: true }).first().waitFor();
    const isIn = (state) => page.getByLabel(`Active state ${state}`).waitFor();
    return { page, sees, isIn };
  }

  test('shows each save with its state kept, its losses, its faults and its imports', async () => {
    const { page, sees, isIn } = await opened();
    const other = await connectPage(dev);
    onTestFinished(other.close);
    const drafts = [{ class: 'Kettle', values: { name: 'Whistler', colour: 'red' } }];
    await (await other.probe('kettle')).perform({ kind: 'create', drafts });
    await page.getByRole('option', { name: /^Whistler/ }).click();
    await page.getByRole('button', { name: 'Boil', exact: true }).click();
    await isIn('Boiling');

    dev.write('kettle.ump', kettle('Integer cups = 6;', 'pour -> Cold;'));
    await page.getByRole('button', { name: 'Pour', exact: true }).waitFor();
    await page.getByLabel('Losses of kettle').getByText('colour').waitFor();
    await isIn('Boiling');
    await sees('212');

    dev.write('kettle.ump', kettle('Intger cups = 6;'));
    await sees('The last good model is still running');
    await sees(/kettle.ump:6:3.*Intger cups/s);
    expect(await page.title()).toBe('✗ Ruleloom');
    expect(await violationsIn(page)).toEqual([]);
    await page.getByRole('button', { name: 'Pour', exact: true }).click();
    await isIn('Cold');

    dev.write('kettle.ump', kettle('Integer cups = 6;'));
    await page.getByLabel('Faults of kettle').waitFor({ state: 'detached' });
    dev.write('units.ts', units('celsius + 4221'));
    await sees(/4,?321/);

    await page.reload();
    await page.getByRole('option', { name: /^Whistler/ }).click();
    await sees(/4,?321/);
  });

  test(
    'shows what a Node program attaches, connects again, and lets the program end',
    EXTRA,
    async () => {
      const { page, sees, isIn } = await opened(() => {
        window.WebSocket = class extends WebSocket {
          constructor(url) {
            super(url);
            window.socket = this;
          }
        };
      });
      const args = [...FROM_SOURCE, '--input-type=module', '--eval', program(dev)];
      const node = startNode(args, { cwd: ROOT });
      onTestFinished(() => node.stop());
      const subject = page.getByRole('combobox', { name: 'Subject' });
      await subject.selectOption({ label: 'lamp' });
      await isIn('lit');
      await subject.selectOption({ label: 'From Node' });
      await sees('Pawn');

      await page.evaluate(() => void (window.lost = window.socket).close());
      await page.waitForFunction(() => window.socket !== window.lost && window.socket.readyState);
      await page.getByRole('button', { name: 'Pause the clock' }).click();
      await page.getByRole('button', { name: 'Resume the clock' }).waitFor();

      node.child.stdin.end();
      expect([await node.exited, node.output]).toEqual([0, '']);
      await until(async () => expect(await subject.innerText()).not.toContain('From Node'));
    },
  );
});
