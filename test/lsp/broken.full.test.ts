import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { mutantsOf, smallModels } from '../generator/mutants.js';
import { askEverything, brokenVersionsOf } from './broken.js';
import { Editor, ROOT, uriOf } from './editor.js';

const files = readdirSync(join(ROOT, 'models'), { recursive: true })
  .filter((path) => path.endsWith('.ump'))
  .sort();
let editor;

beforeAll(async () => {
  editor = await Editor.start(ROOT);
});
afterAll(() => editor.stop());

test.each(files)('every request is answered in broken versions of %s', async (file) => {
  const [path, seed] = [join(ROOT, 'models', file), files.indexOf(file)];
  let answered = 0;
  for (const text of brokenVersionsOf(readFileSync(path, 'utf8'), 2, seed)) {
    answered += await askEverything(editor, uriOf(path), text, 8, seed);
  }
  editor.close();
  expect(editor.complaints).toEqual([]);
  expect(answered).toBeGreaterThan(0);
});

test.each([false, true])("and in mutants of the manual's models (lenient: %s)", async (lenient) => {
  await editor.notify('workspace/didChangeConfiguration', { settings: { ruleloom: { lenient } } });
  for (const [seed, text] of mutantsOf(smallModels, 80, Number(lenient)).entries()) {
    await askEverything(editor, 'untitled:Untitled-1', text, 6, seed);
  }
  expect(editor.complaints).toEqual([]);
});
