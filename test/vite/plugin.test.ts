import { existsSync, readFileSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build, createServer } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { MODEL, projectWith, serve, shop, until } from './project.js';

/** What Vite's client would be told about the overlay. */
async function visit(url) {
  const socket = new WebSocket(url.replace('http', 'ws'), 'vite-hmr');
  onTestFinished(() => socket.terminate());
  const page = { overlay: null, isConnected: false, reloads: 0 };
  socket.on('message', (data) => {
    const { type, err } = JSON.parse(data);
    if (type === 'connected') page.isConnected = true;
    if (type === 'full-reload') page.reloads++;
    if (type === 'error' || type === 'update') page.overlay = err ?? null;
  });
  await until(() => expect(page.isConnected).toBe(true));
  return page;
}

test('it generates before serving, and again for each file that changes, comes or goes', async () => {
  const project = projectWith(
    { [MODEL]: `use parts.ump;\n${shop()}`, 'parts.ump': 'class Shop { till; }' },
    { typeCheck: false },
  );
  const at = (path) => join(project.root, 'generated', path);
  const code = () => readFileSync(at('shop/entities/Shop.ts'), 'utf8');
  await serve(project);
  expect(code()).toContain('till');

  project.save('parts.ump', 'class Shop { counter; }');
  await until(() => expect(code()).toContain('counter'));
  project.save('models/zoo/zoo.ump', 'class Zoo {}');
  await until(() => expect(existsSync(at('zoo/index.ts'))).toBe(true));
  rmSync(join(project.root, 'models/zoo'), { recursive: true });
  await until(() => expect(existsSync(at('zoo'))).toBe(false));
});

test('an error reaches open pages and later ones with its place, until it is mended', async () => {
  const project = projectWith({ [MODEL]: shop() }, { typeCheck: false });
  const { url } = await serve(project);
  const early = await visit(url);

  project.save(MODEL, shop('1 -- * Itme;\n  1 -- * Tlil;'));
  const overlay = {
    plugin: 'ruleloom',
    message: expect.stringContaining('Itme'),
    loc: { file: join(project.root, MODEL), line: 2, column: 10 },
    frame: '2 |   1 -- * Itme;\n  |          ^^^^',
    stack: expect.stringMatching(/shop\.ump:3:10.*Tlil/),
  };
  await until(() => expect(early.overlay).toMatchObject(overlay));
  const late = await visit(url);
  await until(() => expect(late.overlay).toMatchObject(overlay));
  expect(project.printed.join()).toContain('shop.ump:2:10');

  project.save(MODEL, shop());
  await until(() => expect([early.overlay, late.overlay]).toEqual([null, null]));
});

test("a save is one reload, which leaves the modules' addresses alone", async () => {
  const project = projectWith({ [MODEL]: shop() }, { typeCheck: false });
  const noticed = new Set();
  const hotUpdate = { order: 'post', handler: ({ file }) => void noticed.add(basename(file)) };
  project.config.plugins.push({ name: 'notices', hotUpdate });
  project.config.server.preTransformRequests = false;
  const { server, url } = await serve(project);
  const page = await visit(url);
  const served = async () => {
    const paths = ['index.ts', 'schemas.ts', 'entities/Shop.ts'];
    const answers = await Promise.all(paths.map((path) => fetch(`${url}generated/shop/${path}`)));
    return (await Promise.all(answers.map((answer) => answer.text()))).join();
  };
  await served();
  const watched = () => Object.values(server.watcher.getWatched()).flat();
  await until(() => expect(watched()).toEqual(expect.arrayContaining(['Shop.ts', 'schemas.ts'])));

  noticed.clear();
  project.save(MODEL, shop('till = "Brass";'));
  await until(() =>
    expect([...noticed]).toEqual(expect.arrayContaining(['Shop.ts', 'schemas.ts'])),
  );
  const code = await served();
  expect([code.includes('Brass'), code.includes('?t=')]).toEqual([true, false]);
  await until(() => expect(page.reloads).toBe(1));

  // As git would write it. The watcher passes over a change that closely follows another.
  await until(() => {
    project.save('generated/shop/entities/Shop.ts', 'export class Shop {}');
    expect(page.reloads).toBeGreaterThan(1);
  });
});

test('options name paths from the project, though Vite has its root further in', async () => {
  const project = projectWith(
    { 'rules/shop.ump': 'use lib:a.ump;', 'shared/a.ump': shop('private int x;'), 'web/a.js': '' },
    {
      models: ['rules/shop.ump'],
      out: 'web/made',
      lib: ['shared'],
      lenient: true,
      typeCheck: false,
    },
  );
  await serve({ config: { ...project.config, root: join(project.root, 'web') } });
  expect(existsSync(join(project.root, 'web/made/shop/entities/Shop.ts'))).toBe(true);
  expect(project.printed.join()).toContain('warning');
});

test('an error fails a build, and a server that does not watch', async () => {
  const { config, printed } = projectWith({ [MODEL]: shop('1 -- * Itme;') });
  await expect(build(config)).rejects.toThrow('A model has errors');
  expect(printed.join()).toContain('shop.ump:2:10');
  await expect(createServer({ ...config, server: { watch: null, ws: false } })).rejects.toThrow(
    'A model has errors',
  );
});
