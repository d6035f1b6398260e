// `ruleloom dev` from a built package, which has no source, no tsx and a page bundled beforehand.

import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { describeInBrowser } from '../support/browser.js';
import { connectPage, ROOT, startDev, until } from './support.js';

describeInBrowser('the built ruleloom dev', (open) => {
  const project = mkdtempSync(join(tmpdir(), 'dev-package-'));
  const installed = join(project, 'node_modules/ruleloom');
  const dist = join(installed, 'dist');

  beforeAll(() => {
    const node = (...args) => execFileSync(process.execPath, args, { cwd: ROOT });
    node('node_modules/typescript/bin/tsc', '--project', 'tsconfig.build.json', '--outDir', dist);
    const script =
      "import('./scripts/build-page.js').then((one) => one.buildPage(process.argv[1]))";
    node('--eval', script, dist);
    cpSync(join(ROOT, 'package.json'), join(installed, 'package.json'));
    symlinkSync(join(ROOT, 'node_modules'), join(installed, 'node_modules'), 'junction');
    mkdirSync(join(installed, 'models/lib'), { recursive: true });
    writeFileSync(join(installed, 'models/lib/named.ump'), 'trait Named { name; }');
  });
  afterAll(() => rmSync(project, { recursive: true, force: true }));

  test('runs a model, checks its types, and serves the page with its licences', async () => {
    const model = (more) =>
      `use lib:named.ump;\nclass Cat { isA Named; mood { Calm { pet -> Purring; } Purring {} } ${more} }`;
    const command = [join(dist, 'cli/main.js')];
    const dev = await startDev({ command, files: { 'models/cat/cat.ump': model('') } });
    onTestFinished(dev.close);
    const other = await connectPage(dev);
    const probe = await other.probe('cat');
    expect(await probe.source('lib:named.ump')).toBe('trait Named { name; }');
    await probe.perform({ kind: 'create', drafts: [{ class: 'Cat', values: { name: 'Tom' } }] });

    const page = await open(dev.url);
    await page.getByRole('option', { name: /^Tom/ }).click();
    await page.getByLabel('Active state Calm').waitFor();
    dev.write('models/cat/cat.ump', model('Integer lives = { name }'));
    await until(() => expect(dev.output).toMatch(/cat.ump:2:\d+: error \[type-error/));
    await page.getByLabel('Faults of cat').getByText('type-error').first().waitFor();

    const licences = await (await fetch(`${dev.url}licences.txt`)).text();
    for (const notice of [/^xstate 4\./m, /^lit-html /m, /^elkjs [^]*Eclipse Public License/m])
      expect(licences).toMatch(notice);
    await page.close();
  });
});
