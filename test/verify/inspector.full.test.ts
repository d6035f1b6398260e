// A finding's run file, opened in the inspector of `ruleloom dev`.

import { verify } from 'ruleloom/verify';
import { expect, onTestFinished, test } from 'vitest';
import { startDev } from '../dev/support.js';
import { describeInBrowser } from '../support/browser.js';
import { build } from '../support/models.js';

const KETTLE = `class Kettle {
  Integer heat = 20;
  [heat <= 100 else "Water gets no hotter than 100"]
  status {
    Cold { switchOn -> Heating; }
    Heating { afterEvery(30) / { heat += 30; }; }
  }
}`;

describeInBrowser('a run that verify found', (open) => {
  test('opens in the inspector, with the step that failed', async () => {
    const [{ kind, run }] = verify(await build(KETTLE), { steps: 100 }).faults;
    expect([kind, run.steps.length]).toEqual(['refused-timer', 4]);

    const dev = await startDev({ files: { 'model.ump': KETTLE }, args: ['model.ump'] });
    onTestFinished(() => dev.close());
    const page = await open(dev.url, { viewport: { width: 1280, height: 800 } });
    page.setDefaultTimeout(90_000);
    await page.getByText('This world is empty').filter({ visible: true }).first().waitFor();
    const file = { name: 'run.json', mimeType: 'application/json', buffer: Buffer.from(run.file) };
    await page.locator('input[type=file]').setInputFiles(file);
    await page
      .getByText('Water gets no hotter than 100')
      .filter({ visible: true })
      .first()
      .waitFor();
    await page.getByLabel('Active state Heating').waitFor();
  });
});
