// Fails if generated/ is not exactly what the models give. It generates in memory, so it changes
// nothing and needs no git.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { formatDiagnostic } from 'ruleloom/generator';
import { compile } from '../generator/compile.js';
import { defaultModels } from '../generator/defaults.js';
import { modelNameOf } from '../generator/load.js';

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

function faultsIn(project: string): string[] {
  const compilations = defaultModels().map((model) =>
    compile(model, resolve('generated', modelNameOf(model)), []),
  );
  const errors = compilations
    .flatMap(({ report }) => report.diagnostics)
    .filter(({ severity }) => severity === 'error');
  if (errors.length > 0) return errors.map((error) => formatDiagnostic(error));

  const wanted = new Map<string, string>(
    compilations.flatMap(({ model, files }) =>
      files!.map(({ path, text }) => [`generated/${model.name}/${path}`, text] as const),
    ),
  );
  const found = generatedIn(project);
  return [...new Set([...wanted.keys(), ...found.keys()])].sort().flatMap((path) => {
    if (!found.has(path)) return `${path} is missing.`;
    if (!wanted.has(path)) return `${path} comes from no model.`;
    return found.get(path) === wanted.get(path) ? [] : `${path} is stale.`;
  });
}

const faults = faultsIn(process.cwd());
if (faults.length === 0) {
  console.log('generated/ is up to date.');
} else {
  console.error([...faults, 'To update generated/, run: npm run ruleloom generate'].join('\n'));
  process.exitCode = 1;
}
