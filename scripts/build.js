// Builds dist/. npm runs this after an install in the repository, before a pack, and to install
// from a git URL. It does not check types, so that unfinished work cannot fail an install.
// Given a folder, it builds that folder's dist/ instead.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, rmSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { installMissing } from './dependencies.js';

const root = dirname(import.meta.dirname);
const dist = resolve(process.argv[2] ?? root, 'dist');
const tsc = join(root, 'node_modules/typescript/bin/tsc');
const { npm_command: command, npm_config_local_prefix: project } = process.env;
const isOwnInstall = (command === 'install' || command === 'ci') && project === root;

if (!existsSync(tsc)) {
  if (isOwnInstall) {
    console.error('dist/ was not built, as development dependencies were left out.');
    process.exit(0);
  }
  installMissing(root);
}

async function compile() {
  // Standard output may be `npm pack --json`'s.
  const flags = ['--project', 'tsconfig.build.json', '--outDir', dist];
  const child = spawn(process.execPath, [tsc, ...flags], { cwd: root, stdio: ['ignore', 2, 2] });
  await once(child, 'exit');
  if (child.exitCode !== 0) process.exit(1);
  chmodSync(join(dist, 'cli/main.js'), 0o755);
}

async function bundle() {
  try {
    // These need packages that may only just have been installed.
    await (await import('./build-page.js')).buildPage(dist);
    await (await import('./build-games.js')).buildGames(dist);
  } catch (error) {
    console.error(`The browser files of dist/ were not all built. ${String(error)}`);
    // The install may be the first step of a script that mends this, by generating.
    if (!isOwnInstall) process.exitCode = 1;
  }
}

rmSync(dist, { recursive: true, force: true });
await Promise.all([compile(), bundle()]);
