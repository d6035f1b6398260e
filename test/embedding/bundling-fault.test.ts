// Where a bundler's complaint is shown.

import { build } from 'esbuild';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bundlingFault } from '../../cli/bundling-fault.js';
import { folderWith } from '../support/models.js';

test('a fault in an imported file is placed by characters, not bytes', async () => {
  const line = "export const größe = 'ééé'; export * from './gone.js';";
  const folder = folderWith({ 'sizes.ts': `\n${line}\n` });
  const options = { absWorkingDir: folder, entryPoints: ['sizes.ts'], logLevel: 'silent' };
  const { errors } = await build({ ...options, bundle: true, write: false }).catch((one) => one);
  expect(bundlingFault(errors[0], { path: folder, folder, files: [] })).toMatchObject({
    file: join(folder, 'sizes.ts'),
    line: 2,
    column: line.indexOf("'./gone") + 1,
    message: 'Could not resolve "./gone.js".',
  });
});
