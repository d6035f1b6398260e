// Keeps node_modules in line with the lock file. It runs before anything is installed, so it is
// JavaScript and uses only Node.

import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * @typedef {{ version?: string, optional?: boolean, link?: boolean }} Locked
 * @typedef {Record<string, string>} Ranges
 * @typedef {{ version?: string, dependencies?: Ranges, devDependencies?: Ranges }} Manifest
 */

/**
 * @param {string} path
 * @returns {unknown} An empty object for a file that is absent or cut short.
 */
function readJson(path) {
  try {
    return JSON.parse(readFileSync(path, 'utf8').replace(/^\uFEFF/, ''));
  } catch {
    return {};
  }
}

/** @param {string} folder */
function manifestIn(folder) {
  return /** @type {Manifest} */ (readJson(join(folder, 'package.json')));
}

/**
 * What is absent, or installed in another version than the lock file's. It compares contents, since
 * file times change with every checkout and copy.
 *
 * @param {string} root
 * @returns {string[]} Paths from the root.
 */
export function missingIn(root) {
  // npm writes this last, so an interrupted install lacks it.
  if (!existsSync(join(root, 'node_modules/.package-lock.json'))) return ['node_modules'];

  const { packages = {} } = /** @type {{ packages?: Record<string, Locked> }} */ (
    readJson(join(root, 'package-lock.json'))
  );
  const outdated = Object.entries(packages)
    .filter(([path, locked]) => {
      if (!path.includes('node_modules/') || locked.link) return false;
      const { version } = manifestIn(join(root, path));
      // An optional package may be for another platform.
      return version === undefined ? !locked.optional : version !== locked.version;
    })
    .map(([path]) => path);

  const { dependencies, devDependencies } = manifestIn(root);
  const unlocked = Object.keys({ ...dependencies, ...devDependencies })
    .map((name) => `node_modules/${name}`)
    .filter((path) => !(path in packages) && !existsSync(join(root, path)));
  return [...outdated, ...unlocked];
}

// Each flag overrides a setting that the caller's npm hands down, or NODE_ENV=production.
const INSTALL = [
  'install',
  '--include=dev',
  '--include=optional',
  '--no-save',
  '--no-audit',
  '--no-fund',
  '--no-dry-run',
  '--no-global',
  '--loglevel=warn',
];

/**
 * Installs if anything is missing, and exits if that fails. Standard input and output are left for
 * the command that follows.
 *
 * @param {string} root
 */
export function installMissing(root) {
  if (missingIn(root).length === 0) return;
  console.error('Installing dependencies…');
  // On Windows, only a shell can start npm.
  spawnSync(`npm ${INSTALL.join(' ')}`, { cwd: root, shell: true, stdio: ['ignore', 2, 2] });

  // npm also fails when only the build does, which running from source does not need.
  const missing = missingIn(root);
  if (missing.length === 0) return;
  console.error(`The install failed: ${missing[0]} is missing or outdated. See npm's error above.`);
  process.exit(1);
}
