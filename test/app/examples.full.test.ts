// In `<rl-app>`, a user can make an object of every concrete class of Umple's own examples.
// `EXAMPLES=Hotel,Pizza` tries others.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { generate } from 'ruleloom/generator';
import { expect, onTestFinished, test } from 'vitest';
import { describeInBrowser } from '../support/browser.js';
import { folderWith } from '../support/models.js';
import { servePage } from '../support/page.js';
import { makeObject } from './driver.js';

const FOLDER = join(import.meta.dirname, '../../../shared/umple/examples');
const EXAMPLES = process.env.EXAMPLES?.split(',') ?? [
  'AccessControl',
  'AfghanRainDesign',
  'Airline',
  'BankingSystemA',
  'CanalSystem',
  'CommunityAssociation',
  'Compositions',
  'Decisions',
  'ElectionSystem',
  'Hospital',
  'Hotel',
  'Insurance',
  'OhHellWhist',
  'RoutesAndLocations',
  'VendingMachineClassDiagram',
  'WarehouseSystem',
];

describeInBrowser('<rl-app> on the examples', (open) => {
  test.skipIf(!existsSync(FOLDER)).each(EXAMPLES)('%s', { timeout: 300_000 }, async (example) => {
    const models = [join(FOLDER, `${example}.ump`)];
    const [{ folder, diagnostics }] = generate({ models, out: folderWith(), lenient: true });
    expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
    const site = await servePage({
      body: `<rl-app model="${example}"></rl-app>`,
      script: `
        import { model } from ${JSON.stringify(join(folder, 'index.ts'))};
        import { describeModel } from './runtime/description/describe.js';
        import { AppElement, provideModel } from './ui/app/index.js';
        import { register } from './ui/base/element.js';
        import { humanised } from './ui/base/labels.js';
        register(AppElement);
        provideModel(model);
        const concrete = describeModel(model).classes.filter(({ kind }) => kind === 'class');
        window.classes = concrete.map(({ name }) => [name, humanised(name)]);`,
    });
    onTestFinished(() => site.close());
    const page = await open(site.url);
    page.setDefaultTimeout(20_000);
    const app = page.locator('rl-app');
    const classes = await page.evaluate('classes');
    expect(classes.length).toBeGreaterThan(1);

    const faults = [];
    for (const [name, label] of classes) {
      await makeObject(app, label).catch(({ message }) => faults.push(`${name}: ${message}`));
    }
    expect(faults).toEqual([]);

    await page.reload();
    await app.getByRole('heading', { name: 'Overview' }).waitFor();
    const made = await app.evaluate(({ world }) =>
      world.snapshot().entities.map((one) => one.class),
    );
    expect([...new Set(made)].sort()).toEqual(classes.map(([name]) => name).sort());
  });
});
