// Imports a module from its text.

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

/** The file is gone once it is loaded, so even a process that is killed leaves nothing behind. */
export async function importScript(script: string): Promise<unknown> {
  const folder = mkdtempSync(join(tmpdir(), 'ruleloom-serve-'));
  try {
    const file = join(folder, 'model.mjs');
    writeFileSync(file, script);
    return await import(pathToFileURL(file).href);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
