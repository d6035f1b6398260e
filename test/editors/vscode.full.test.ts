// Packs the extension, and runs what was packed.

import { exec } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { writeFiles } from '../../scripts/diagnostics/example.js';
import { folderWith } from '../support/models.js';
import { EXTENSION, testHighlighting } from './highlighting.js';
import { activate } from './host.js';

const manifest = JSON.parse(readFileSync(join(EXTENSION, 'package.json'), 'utf8'));
const until = (condition) => vi.waitFor(condition, { timeout: 120_000 });
let packed, bundle;

beforeAll(async () => {
  await promisify(exec)('npm run -s pack:vscode', { cwd: join(EXTENSION, '../..') });
  const { readZip } = createRequire(join(EXTENSION, 'package.json'))('@vscode/vsce/out/zip.js');
  packed = await readZip(join(EXTENSION, `${manifest.name}-${manifest.version}.vsix`), () => true);
  const folder = folderWith({ 'extension.cjs': packed.get('extension/dist/extension.cjs') });
  bundle = join(folder, 'extension.cjs');
});

test('the package holds what its manifest names, its licences, and nothing else', () => {
  const { main, contributes } = JSON.parse(packed.get('extension/package.json'));
  const named = [main, contributes.grammars[0].path, contributes.languages[0].configuration];
  const others = ['package.json', 'readme.md', 'license.txt', 'dist/notices.txt'];
  expect([...packed.keys()].filter((path) => path.startsWith('extension/')).sort()).toEqual(
    [...named, ...others].map((path) => `extension/${path.replace('./', '').toLowerCase()}`).sort(),
  );
  expect(String(packed.get('extension/dist/notices.txt'))).toContain('vscode-languageclient');
});

describe('the extension', () => {
  /** A project's `ruleloom`, which notes how it was started. */
  const SERVER = `
    import { appendFileSync } from 'node:fs';
    import { createConnection } from 'vscode-languageserver/node';
    const connection = createConnection();
    connection.onInitialize(({ initializationOptions }) => {
      appendFileSync('starts', JSON.stringify([process.argv.slice(2), initializationOptions]) + '\\n');
      return { capabilities: {} };
    });
    connection.listen();`;
  const installed = (script) => ({
    'node_modules/ruleloom/package.json': '{ "bin": { "ruleloom": "main.mjs" } }',
    'node_modules/ruleloom/main.mjs': script,
  });
  const startsIn = (folder) =>
    readFileSync(join(folder, 'starts'), 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));

  test("starts the project's own server once it is trusted, and again with new settings", async () => {
    const folder = folderWith(installed(SERVER));
    const host = activate(bundle, folder, join(folder, 'models/shop/a.ump'), { isTrusted: false });
    // A server that had been started already would not know of this.
    host.settings = { lib: ['shared'] };
    host.trust();
    const first = [['lsp', '--stdio'], { lenient: false, lib: [join(folder, 'shared')] }];
    await until(() => expect(startsIn(folder)).toEqual([first]));

    host.configure({ lenient: true });
    const second = [['lsp', '--stdio'], { lenient: true, lib: [] }];
    await until(() => expect(startsIn(folder)).toEqual([first, second]));
    expect(host.warnings).toEqual([]);
  });

  test('says what to do when Ruleloom is missing, and finds it once it is there', async () => {
    // Outside this repository, which is an installation itself.
    const folder = mkdtempSync(join(tmpdir(), 'ruleloom-editor-'));
    onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
    const host = activate(bundle, folder, join(folder, 'a.ump'));
    expect(host.warnings).toEqual([expect.stringMatching(/not installed in shop.*npm install/)]);

    writeFiles(folder, installed('process.exit(2)'));
    await host.commands['ruleloom.restart']();
    await until(() => expect(host.warnings[1]).toMatch(/did not start in shop.*update Ruleloom/));
  });
});

describe("with TypeScript's grammar", () => {
  const scopesOf = testHighlighting(
    join(EXTENSION, 'node_modules/tm-grammars/grammars/typescript.json'),
  );

  test('code is highlighted as TypeScript, in a reason too', () => {
    const text = 'class A {\n[/[}\\]]/.test(a) else "${new B()}"]\nf() { return 1 }\nsingleton;\n}';
    expect(scopesOf(text, 'test')).toContain('entity.name.function.ts');
    expect(scopesOf(text, 'new')).toContain('keyword.operator.new.ts');
    expect(scopesOf(text, 'return')).toContain('keyword.control.flow.ts');
    expect(scopesOf(text, 'singleton')).toBe('source.umple storage.modifier.umple');
  });
});
