// `vite build --watch`, where the bundler does the watching.

import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { MODEL, projectWith, shop, until } from './project.js';

/** In milliseconds. Rolldown can miss a save of a path that it has only just begun to watch. */
const SAVE_AGAIN = 10_000;

async function watching(files, options = { typeCheck: false }) {
  const project = projectWith(files, options);
  const watcher = await build({ ...project.config, build: { watch: {}, minify: false } });
  onTestFinished(() => watcher.close());
  let latest = null;
  watcher.on('event', ({ code }) => (latest = code));
  const assets = join(project.root, 'dist/assets');
  const bundle = () =>
    readdirSync(assets)
      .map((name) => readFileSync(join(assets, name), 'utf8'))
      .join();
  let saving;
  onTestFinished(() => clearInterval(saving));
  async function ends(check) {
    await until(() => [expect(latest).toBe('END'), check()]);
    clearInterval(saving);
  }
  return {
    ...project,
    save(path, text) {
      project.save(path, text);
      saving = setInterval(() => project.save(path, text), SAVE_AGAIN);
    },
    builds: (text) => ends(() => expect(bundle().includes(text), text).toBe(true)),
    drops: (text) => ends(() => expect(bundle().includes(text), text).toBe(false)),
    fails: (text) => ends(() => expect(project.printed.join()).toContain(text)),
  };
}

test('it builds again for each file that changes, comes or goes', async () => {
  const project = await watching({ [MODEL]: shop() });
  await project.builds('Corner');
  project.save(MODEL, shop('name = "Market";'));
  await project.builds('Market');
  project.save('models/shop/more/till.ump', 'class Shop { till = "Brass"; }');
  await project.builds('Brass');
  rmSync(join(project.root, 'models/shop/more/till.ump'));
  await project.drops('Brass');
});

test('it outlasts errors, also in its first build', async () => {
  const project = await watching({ [MODEL]: shop('1 -- * Itme;') });
  await project.fails('Itme');
  project.save(MODEL, shop());
  await project.builds('Corner');
  project.save(MODEL, shop('1 -- * Tlil;'));
  await project.fails('Tlil');
  project.save(MODEL, shop('name = "Market";'));
  await project.builds('Market');
});

test('it follows a used file outside the models', async () => {
  const project = await watching({ [MODEL]: `use parts.ump;\n${shop()}`, 'parts.ump': '' });
  await project.builds('Corner');
  project.save('parts.ump', 'class Shop { till = "Brass"; }');
  await project.builds('Brass');
});

test('a type error fails a build, and is gone when an imported file mends it', async () => {
  const model = `import { sign } from '../../sign.js';\n${shop('String name = { sign }')}`;
  const project = await watching({ [MODEL]: model, 'sign.ts': 'export const sign = 1;' }, {});
  await project.fails('type-error');
  project.save('sign.ts', 'export const sign = "Market";');
  await project.builds('Market');
});
