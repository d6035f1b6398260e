// Writes `custom-elements.json` and the elements' reference from the comments at their classes.
// With `--check` it writes nothing, and fails if either is stale.

import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { manifestOf } from './manifest/analyse.js';
import { referenceOf } from './manifest/reference.js';

const ROOT = join(import.meta.dirname, '..');
const { values } = parseArgs({ options: { check: { type: 'boolean' }, out: { type: 'string' } } });

const manifest = manifestOf(ROOT);
const files = {
  'custom-elements.json': `${JSON.stringify(manifest, null, 2)}\n`,
  'docs/element-reference.md': referenceOf(manifest),
};

for (const [name, text] of Object.entries(files)) {
  const path = join(values.out ?? ROOT, name);
  if (existsSync(path) && readFileSync(path, 'utf8').replaceAll('\r\n', '\n') === text) continue;
  if (values.check) {
    console.error(`${name} is stale. Run: npx tsx scripts/manifest.ts`);
    process.exitCode = 1;
  } else writeFileSync(path, text);
}
