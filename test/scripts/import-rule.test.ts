import { join } from 'node:path';
import { ESLint } from 'eslint';
import typescript from 'typescript-eslint';
import { expect, test } from 'vitest';

const root = join(import.meta.dirname, '../..');
// The project's own settings, less the rules that need the file to exist.
const eslint = new ESLint({ cwd: root, overrideConfig: typescript.configs.disableTypeChecked });

async function lint(file, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath: join(root, file) });
  return messages.filter(({ ruleId, fatal }) => fatal || ruleId === 'ruleloom/imports');
}

test.each([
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
])('%s may not say %s', async (file, code, fault) => {
  expect((await lint(file, code)).map(({ messageId }) => messageId)).toEqual([fault]);
});

test.each([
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
])('%s may say %s', async (file, code) => {
  expect(await lint(file, code)).toEqual([]);
});

test('a refusal says what the folder may import', async () => {
  const [{ message, severity }] = await lint('games/a.ts', "import 'ruleloom/ui'");
  expect(severity).toBe(2);
  expect(message).toBe(
    "games/ may not import 'ruleloom/ui'. Of other folders it may use runtime, generated.",
  );
});
