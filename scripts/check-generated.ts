// Fails if generated/ is not exactly what the models give. It generates in a copy, so it changes
// nothing and needs no git.

import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { formatDiagnostic, generate } from 'ruleloom/generator';

/** Each file's text, by its path from the project. Hidden files are the system's or an editor's. */
function generatedIn(project: string): Map<string, string> {
  const folder = join(project, 'generated');
  if (!existsSync(folder)) return new Map();
  return new Map(
    readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile() && !entry.name.startsWith('.'))
      .map((entry) => join(entry.parentPath, entry.name))
      .map((file) => [
        relative(project, file).replaceAll('\\', '/'),
        readFileSync(file, 'utf8').replaceAll('\r\n', '\n'),
      ]),
  );
}

function faultsIn(project: string, copy: string): string[] {
  cpSync(join(project, 'models'), join(copy, 'models'), { recursive: true });
  process.chdir(copy);
  const errors = generate({ lib: ['models/lib'] })
    .flatMap(({ diagnostics }) => diagnostics)
    .filter(({ severity }) => severity === 'error');
  if (errors.length > 0) return errors.map((error) => formatDiagnostic(error));

  const wanted = generatedIn(copy);
  const found = generatedIn(project);
  return [...new Set([...wanted.keys(), ...found.keys()])].sort().flatMap((path) => {
    if (!found.has(path)) return `${path} is missing.`;
    if (!wanted.has(path)) return `${path} comes from no model.`;
    return found.get(path) === wanted.get(path) ? [] : `${path} is stale.`;
  });
}

const project = process.cwd();
const copy = mkdtempSync(join(tmpdir(), 'ruleloom-'));
try {
  const faults = faultsIn(project, copy);
  if (faults.length === 0) {
    console.log('generated/ is up to date.');
  } else {
    console.error([...faults, 'To update generated/, run: npm run ruleloom generate'].join('\n'));
    process.exitCode = 1;
  }
} finally {
  process.chdir(project);
  rmSync(copy, { recursive: true, force: true });
}
