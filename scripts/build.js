// Builds dist/. npm runs this after an install in the repository, before a pack, and to install
// from a git URL. It does not check types, so that unfinished work cannot fail an install.

import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { installMissing } from './dependencies.js';

const root = dirname(import.meta.dirname);
const tsc = join(root, 'node_modules/typescript/bin/tsc');

if (!existsSync(tsc)) {
  const { npm_command: command, npm_config_local_prefix: project } = process.env;
  if ((command === 'install' || command === 'ci') && project === root) {
    console.error('dist/ was not built, as development dependencies were left out.');
    process.exit(0);
  }
  installMissing(root);
}

rmSync(join(root, 'dist'), { recursive: true, force: true });
// Standard output may be `npm pack --json`'s.
const { status } = spawnSync(process.execPath, [tsc, '--project', 'tsconfig.build.json'], {
  cwd: root,
  stdio: ['ignore', 2, 2],
});
if (status !== 0) process.exit(1);
chmodSync(join(root, 'dist/cli/main.js'), 0o755);
