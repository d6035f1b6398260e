// `ruleloom init`

import { lstatSync, mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { commandsToComplete, dependsOn, quoted, readExisting } from './init/advice.js';
import { packed, PackError, publicSource, TARBALL } from './init/dependency.js';
import { FILES, projectFor } from './init/template.js';

const NEXT = [
  'npm install',
  'npm test',
  'npm start      # serves the page',
  'npm run dev    # runs the model in an inspector',
];

function isTaken(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}

function create(folder: string, path: string, contents: () => string | Uint8Array): void {
  const file = join(folder, path);
  if (isTaken(file)) return console.log(`kept   ${file}, which was there already`);
  const data = contents();
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, data, { flag: 'wx' });
  console.log(`wrote  ${file}`);
}

function init(folder: string): void {
  mkdirSync(folder, { recursive: true });
  const manifest = join(folder, 'package.json');
  const existing = isTaken(manifest) ? readExisting(manifest) : null;
  const source = publicSource();
  const project = projectFor(basename(resolve(folder)), source ?? `file:${TARBALL}`);
  if (!source && !dependsOn(existing ?? {}, 'ruleloom')) create(folder, TARBALL, packed);
  const files = { 'package.json': `${JSON.stringify(project, null, 2)}\n`, ...FILES };
  for (const [path, text] of Object.entries(files)) create(folder, path, () => text);

  const steps = [
    ...(resolve(folder) === resolve() ? [] : [`cd ${quoted(folder)}`]),
    ...(existing ? commandsToComplete(existing, project) : []),
    ...NEXT,
  ];
  console.log(`\nNext:\n${steps.map((step) => `  ${step}`).join('\n')}`);
}

export function runInit(folder: string): number {
  try {
    init(folder || '.');
    return 0;
  } catch (error) {
    if (!(error instanceof PackError || (error instanceof Error && 'syscall' in error)))
      throw error;
    const isInTheWay = 'code' in error && (error.code === 'EEXIST' || error.code === 'ENOTDIR');
    const cause = isInTheWay ? `a file stands where a folder is needed (${error.message})` : null;
    console.error(`error: No project could be made in ${folder}: ${cause ?? error.message}`);
    return 1;
  }
}
