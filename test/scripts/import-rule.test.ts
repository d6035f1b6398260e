import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { folderWith } from '../support/models.js';

const ROOT = join(import.meta.dirname, '../..');

const WORDS = {
  layer: 'Of other folders it may use',
  types: 'may import only types',
  node: 'runs in browsers',
  entry: 'is not among the exports',
};

const REFUSED = [
  ['runtime/a.ts', "import { a } from '../generator/index.js'", 'layer'],
  ['runtime/a.ts', "import type { A } from 'ruleloom/generator'", 'layer'],
  ['runtime/a.ts', "export * from '../ui/index.js'", 'layer'],
  ['runtime/a.ts', "export { a } from './step/../../cli/main.js'", 'layer'],
  ['runtime/a.ts', "await import('../games/perft.js')", 'layer'],
  ['runtime/a.ts', 'await import(`../games/${name}.js`)', 'layer'],
  ['runtime/a.ts', "type A = import('../generator/model.js').Model", 'layer'],
  ['runtime/a.ts', "import '../runtime-extras/a.js'", 'layer'],
  ['runtime/a.ts', "import { a } from 'ruleloom/nothing'", 'entry'],
  ['runtime/a.ts', "import { a } from 'node:fs'", 'node'],
  ['runtime/bots/a.ts', "import { a } from '../store/journal.js'", 'layer'],
  ['ui/elements/a.ts', "import { a } from 'fs/promises'", 'node'],
  ['ui/elements/a.ts', "import { a } from '../../generated/quoridor/index.js'", 'layer'],
  ['ui/elements/a.ts', "import { a } from '../../rooms/server/index.js'", 'layer'],
  ['ui/index.ts', "export * from './games/quoridor/index.js'", 'layer'],
  ['ui/index.ts', "import 'ruleloom/games/quoridor'", 'layer'],
  ['cli/a.ts', "import 'ruleloom/games/quoridor'", 'layer'],
  ['cli/a.ts', "import { a } from '../games/perft.js'", 'layer'],
  ['generator/a.ts', "import { a } from '../models/quoridor/paths.js'", 'layer'],
  ['generated/a/a.ts', "import { a } from '../../games/perft.js'", 'layer'],
  ['games/a/a.ts', "import { a } from 'ruleloom/ui'", 'layer'],
  ['site/a.ts', "import { a } from '../test/support/models.js'", 'layer'],
  ['models/a/a.ts', "import { A } from '../../generated/a/index.js'", 'types'],
  ['models/a/a.ts', "import { type A } from '../../generated/a/index.js'", 'types'],
  ['models/a/a.ts', "import { a } from 'ruleloom/runtime'", 'layer'],
];

const ALLOWED = [
  ['runtime/step/a.ts', "import { a } from '../world.js'; import { b } from 'xstate'"],
  ['runtime/bots/a.ts', "import { a } from '../index.js'; import { b } from './b.js'"],
  ['generator/a.ts', "import { a } from 'ruleloom/runtime'; import { b } from 'node:fs'"],
  ['generated/a/a.ts', "import { a } from '../../models/a/a.js'"],
  ['models/a/a.ts', "import type { A } from '../../generated/a/index.js'; import './b.js'"],
  ['ui/elements/a.ts', "import { a } from '../../rooms/client.js'"],
  ['ui/games/a/a.ts', "import { a } from 'ruleloom/ui'; import '../../../games/a/a.js'"],
  ['site/a.ts', "import 'ruleloom/games/quoridor'; import './page.css?inline'"],
  ['cli/a.ts', "import { a } from 'ruleloom/generator'"],
  ['test/a.test.ts', "import { a } from '../runtime/store/journal.js'"],
];

let diagnostics;

/** Each case has a file of its own, in the folder that it names. */
function pathOf(file, code) {
  const index = [...REFUSED, ...ALLOWED].findIndex((one) => one[0] === file && one[1] === code);
  return file.replace(/a(?=(\.test)?\.ts$)/, `a${index}`).replace('ui/index', `ui/index${index}`);
}

function messagesFor(file, code) {
  return diagnostics
    .filter((one) => one.filename === pathOf(file, code) && one.code === 'ruleloom(imports)')
    .map(({ severity, message }) => `${severity}: ${message}`);
}

// One run of the linter, with the project's own settings, on a copy that holds all the cases.
beforeAll(() => {
  const settings = ['.oxlintrc.json', 'package.json', 'scripts/import-rule.js'];
  const cases = [...REFUSED, ...ALLOWED].map(([file, code]) => [pathOf(file, code), code]);
  const cwd = folderWith({
    ...Object.fromEntries(settings.map((path) => [path, readFileSync(join(ROOT, path))])),
    ...Object.fromEntries(cases),
  });
  const linter = join(ROOT, 'node_modules/oxlint/bin/oxlint');
  const args = [linter, '--format=json', ...cases.map(([path]) => path)];
  const report = JSON.parse(spawnSync(process.execPath, args, { cwd, encoding: 'utf8' }).stdout);
  expect(report.number_of_files).toBe(cases.length);
  ({ diagnostics } = report);
});

test.each(REFUSED)('%s may not say %s', (file, code, fault) => {
  expect(messagesFor(file, code)).toEqual([expect.stringContaining(WORDS[fault])]);
});

test.each(ALLOWED)('%s may say %s', (file, code) => {
  expect(messagesFor(file, code)).toEqual([]);
});

test('a refusal says what the folder may import', () => {
  expect(messagesFor('games/a/a.ts', "import { a } from 'ruleloom/ui'")).toEqual([
    "error: games/ may not import 'ruleloom/ui'. Of other folders it may use runtime, generated.",
  ]);
});
