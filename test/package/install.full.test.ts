// Ruleloom as a dependency of an empty project. It needs the npm registry.

import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, test } from 'vitest';
import { games } from '../../scripts/game-files.js';
import { EXTRA } from '../support/extra.js';
import { NPM_WARNING } from './commands.js';
import { emptyFolder, freshClone, repository, run } from './project.js';
import { testInit, testManual } from './starter.js';

const INSTALL_TIME = 600_000;
const manifest = JSON.parse(readFileSync(join(repository, 'package.json'), 'utf8'));
// The project installs Ruleloom alone, so the compiler is ours. It finds no types of ours.
const tsc = `node "${join(repository, 'node_modules/typescript/bin/tsc')}" --strict --target es2023`;

async function packed(clone) {
  const { stdout } = await run(clone, 'npm pack --json');
  return join(clone, JSON.parse(stdout)[0].filename);
}

async function committed(clone) {
  const author = '-c user.name=test -c user.email=test@example.com -c commit.gpgsign=false';
  await run(clone, `git init -q && git add . && git ${author} commit -q --no-verify -m Test`);
  return `git+${pathToFileURL(clone).href}`;
}

const oldestPeers = Object.entries(manifest.peerDependencies)
  .map(([name, range]) => `${name}@${/[\d.]+/.exec(range)[0]}`)
  .join(' ');

function testInstall(from, source, { peers = '', more } = {}) {
  let project, installed, generated;

  beforeAll(async () => {
    const address = await source(freshClone(`${from}-source`));
    project = emptyFolder(from);
    writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }');
    installed = await run(project, `npm install "${address}" ${peers}`);
    cpSync(join(import.meta.dirname, 'library'), project, { recursive: true });
    generated = await run(project, 'npx --no ruleloom generate');
  }, INSTALL_TIME);

  test('npm has nothing to say of engines or peers', async () => {
    expect(installed.stderr).not.toMatch(NPM_WARNING);
    await run(project, 'npm ls --all');
  });

  test('it holds what its entries name, and no source or tests', () => {
    const has = (path) => existsSync(join(project, 'node_modules/ruleloom', path));
    const built = Object.values(manifest.exports).flatMap((entry) =>
      typeof entry === 'string' ? entry : [entry.types, entry.default],
    );
    const browser = games().map((game) => `dist/browser/${game}.js`);
    const rest = ['LICENSE', 'docs', 'models/lib', 'dist/page/main.js', manifest.customElements];
    expect([...built, ...browser, ...rest].filter((path) => !has(path))).toEqual([]);
    expect(['runtime', 'test', 'dist/site', 'dist/ui/inspector/xstate4'].filter(has)).toEqual([]);
  });

  test('XState 4 stays behind', () => {
    const { packages } = JSON.parse(readFileSync(join(project, 'package-lock.json'), 'utf8'));
    expect(Object.keys(packages).filter((path) => path.includes('xstate'))).toEqual([
      'node_modules/xstate',
    ]);
    expect(packages['node_modules/xstate'].version).toMatch(/^5\./);
  });

  test('every entry can be imported in Node', async () => {
    const entries = Object.keys(manifest.exports).filter((name) => !name.endsWith('.json'));
    const input = entries.map((name) => `import 'ruleloom${name.slice(1)}';`).join('\n');
    expect((await run(project, 'node --input-type=module', { input })).stderr).toBe('');
  });

  test('generate compiles a model', () => {
    expect(generated.stdout).toMatch(/^models\/library -> generated.library: wrote \d+ files/);
  });

  test('check passes it', EXTRA, async () => {
    const { stdout } = await run(project, 'npx --no ruleloom check');
    expect(stdout.trim()).toBe('models/library: no errors');
  });

  test("check finds a type error in a model's code", EXTRA, async () => {
    writeFileSync(join(project, 'faulty.ump'), 'class Book { title; [title.size > 0] }');
    await expect(run(project, 'npx --no ruleloom check faulty.ump')).rejects.toThrow(
      /exited with 1[^]*faulty.ump:1.*type-error/,
    );
  });

  test("a program type-checks with Node's resolution, and runs", async () => {
    await run(project, `${tsc} --module nodenext --rootDir . --outDir out main.ts entries.ts`);
    const { stdout, stderr } = await run(project, 'node out/main.js');
    expect(stderr).toBe('');
    expect(JSON.parse(stdout)).toEqual({
      borrowed: ['Emma'],
      refusal: 'Ada already has a book',
      states: ['OnLoan', 'OnShelf'],
      valid: [true, false],
    });
  });

  test("it type-checks with a bundler's resolution too", EXTRA, async () => {
    const flags = '--module preserve --moduleResolution bundler --noEmit';
    const { stdout } = await run(project, `${tsc} ${flags} main.ts entries.ts`);
    expect(stdout).toBe('');
  });

  test("the server's entry type-checks, given Node's types", EXTRA, async () => {
    writeFileSync(join(project, 'server.ts'), "export type * from 'ruleloom/server';");
    const types = `--types node --typeRoots "${join(repository, 'node_modules/@types')}"`;
    const { stdout } = await run(project, `${tsc} --module nodenext --noEmit ${types} server.ts`);
    expect(stdout).toBe('');
  });

  more?.(() => project);
}

describe('installed from', { timeout: 300_000 }, () => {
  describe('a git URL', EXTRA, () =>
    testInstall('git', committed, { more: (project) => testInit(project, 'From git') }),
  );
  describe('npm pack', () =>
    testInstall('pack', packed, {
      more(project) {
        testInit(project, 'From a tarball');
        describe('in a new project', EXTRA, () => testManual(project));
      },
    }));
  describe('npm pack, with the oldest peers', EXTRA, () =>
    testInstall('old', packed, { peers: oldestPeers }),
  );
});
