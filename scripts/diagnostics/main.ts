// Rewrites docs/diagnostics.md.

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { page, PAGE, runExample } from './page.js';

const root = mkdtempSync(join(tmpdir(), 'ruleloom-diagnostics-'));
try {
  const text = page((name, example) => {
    const found = runExample(root, name, example, false).find(({ code }) => code === name);
    if (!found) throw new Error(`The example of ${name} does not give it.`);
    return found;
  });
  writeFileSync(PAGE, text);
} finally {
  rmSync(root, { recursive: true, force: true });
}
