// How a new project depends on the Ruleloom that is running, which may be in no registry.

import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { packageFolder, runsFromSource } from '../../generator/package.js';

interface Manifest {
  readonly version: string;
  readonly files: readonly string[];
  readonly peerDependencies: Readonly<Record<string, string>>;
  readonly devDependencies: Readonly<Record<string, string>>;
}

export const manifest = JSON.parse(
  readFileSync(join(packageFolder, 'package.json'), 'utf8'),
) as Manifest;

/** Where a project keeps its own copy. */
export const TARBALL = `vendor/ruleloom-${manifest.version}.tgz`;

export class PackError extends Error {}

/** Where npm noted that it got the package in `folder`. */
function originOf(folder: string): string {
  try {
    const lock = JSON.parse(readFileSync(join(dirname(folder), '.package-lock.json'), 'utf8')) as {
      packages: Record<string, { resolved?: string }>;
    };
    return lock.packages[`node_modules/${basename(folder)}`]?.resolved ?? '';
  } catch {
    return '';
  }
}

/**
 * A range or an address by which anyone can install it, or null if it came from this computer. A
 * path would not do: it may be temporary, and npm links a folder, which then has its own peers.
 */
export function publicSource(folder: string = packageFolder): string | null {
  const origin = originOf(folder);
  if (!/^(git|git\+\w+|https?):/.test(origin) || origin.startsWith('git+file:')) return null;
  const isFromRegistry = origin.endsWith(`/ruleloom/-/ruleloom-${manifest.version}.tgz`);
  return isFromRegistry ? `^${manifest.version}` : origin;
}

/** `command` is a fixed line for the shell, through which alone Windows finds npm. */
function run(cwd: string, command: string, args?: readonly string[]): void {
  const { status, stderr, error } = spawnSync(command, args ?? [], {
    cwd,
    shell: !args,
    encoding: 'utf8',
  });
  if (status !== 0) throw new PackError(`\`${command}\` failed: ${error?.message ?? stderr}`);
}

/** This package as a tarball, with no script to run on install. */
export function packed(): Uint8Array {
  const stage = mkdtempSync(join(tmpdir(), 'ruleloom-'));
  try {
    for (const path of [...manifest.files, 'LICENSE', 'README.md']) {
      const from = join(packageFolder, path);
      // A checkout's own build may be old or missing.
      if (path === 'dist' && runsFromSource)
        run(packageFolder, process.execPath, ['scripts/build.js', stage]);
      else if (existsSync(from)) cpSync(from, join(stage, path), { recursive: true });
    }
    const shipped = { ...manifest, scripts: undefined, workspaces: undefined };
    writeFileSync(join(stage, 'package.json'), JSON.stringify(shipped, null, 2));
    run(stage, 'npm pack --offline --dry-run=false --pack-destination=. --loglevel=error');
    return readFileSync(join(stage, basename(TARBALL)));
  } finally {
    rmSync(stage, { recursive: true, force: true });
  }
}
