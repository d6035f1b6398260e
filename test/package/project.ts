// Copies of the repository and empty projects, outside the checkout, and commands run in them.

import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { afterAll, onTestFinished } from 'vitest';

export const repository = join(import.meta.dirname, '../..');
const root = realpathSync(mkdtempSync(join(tmpdir(), 'ruleloom-')));

afterAll(() => rmSync(root, { recursive: true, force: true }));

/** A user's environment: nothing of the npm or Vitest that runs this test, nor their PATH. */
export function environment(extra = {}) {
  const OURS =
    /^(npm_(package|lifecycle|command)|npm_config_(loglevel|local_prefix)$|VITEST|NODE_(ENV|OPTIONS|PATH)$|GIT_(DIR|INDEX_FILE|WORK_TREE)$)/i;
  const kept = Object.entries(process.env)
    .filter(([name]) => !OURS.test(name))
    .map(([name, value]) => {
      if (name.toUpperCase() !== 'PATH') return [name, value];
      const folders = value.split(delimiter).filter((one) => !/node_modules.\.bin$/.test(one));
      return [name, folders.join(delimiter)];
    });
  return { ...Object.fromEntries(kept), npm_config_prefer_offline: 'true', ...extra };
}

/** Runs a line in the shell. It rejects, with all that was printed, unless the exit code is 0. */
export function run(cwd, command, { input = '', env = {} } = {}) {
  return new Promise((resolve, reject) => {
    const options = { cwd, env: environment(env), shell: true };
    const child = execFile(command, options, (error, stdout, stderr) => {
      if (error) reject(new Error(`\`${command}\` exited with ${error.code}\n${stdout}${stderr}`));
      else resolve({ stdout, stderr });
    });
    child.stdin.end(input);
  });
}

/** Runs a server on a free port until the test ends, and gives the first address that it prints. */
export function serving(cwd, command) {
  const env = environment({ PORT: '0', NO_COLOR: '1' });
  const child = spawn(command, { cwd, env, shell: true, detached: true });
  const closed = once(child, 'close');
  onTestFinished(async () => {
    if (child.exitCode !== null) return;
    if (process.platform === 'win32')
      execFileSync('taskkill', ['/t', '/f', '/pid', `${child.pid}`]);
    else process.kill(-child.pid, 'SIGTERM');
    await closed;
  });
  return new Promise((resolve, reject) => {
    let printed = '';
    child.stderr.on('data', (text) => (printed += text));
    child.stdout.on('data', (text) => {
      const [, url] = /(http:\/\/127\S+)\s/.exec((printed += text)) ?? [];
      if (url) resolve(url);
    });
    closed.then(([code]) => reject(new Error(`\`${command}\` exited with ${code}\n${printed}`)));
  });
}

export function emptyFolder(name) {
  mkdirSync(join(root, name));
  return join(root, name);
}

/** What a clone would hold if the working tree were committed. */
export function freshClone(name) {
  const folder = emptyFolder(name);
  const listing = ['ls-files', '-z', '--cached', '--others', '--exclude-standard'];
  for (const path of execFileSync('git', listing, { cwd: repository }).toString().split('\0')) {
    if (path !== '' && existsSync(join(repository, path)))
      cpSync(join(repository, path), join(folder, path));
  }
  return folder;
}
