// A small Vite project with one model, and a real server for it.

import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ruleloom } from 'ruleloom/vite';
import { createLogger, createServer } from 'vite';
import { onTestFinished, vi } from 'vitest';
import { folderWith } from '../support/models.js';

export const MODEL = 'models/shop/shop.ump';
export const shop = (member = 'name = "Corner";') => `class Shop {\n  ${member}\n}\n`;

export const until = (condition) => vi.waitFor(condition, { timeout: 150_000, interval: 20 });

export function projectWith(files, options) {
  const root = folderWith({
    'package.json': '{ "type": "module" }',
    'index.html': '<link rel="icon" href="data:,"><script type="module" src="/main.js"></script>',
    'style.css': 'body { color: red }',
    'main.js': `import './style.css';
      import { createWorld, Shop } from './generated/shop/index.js';
      document.body.append(createWorld().create(Shop, {}).name);`,
    ...files,
  });
  const printed = [];
  const note = (text) => void printed.push(text);
  const config = {
    root,
    configFile: false,
    logLevel: 'silent',
    cacheDir: join(root, '.vite'),
    customLogger: { ...createLogger('silent'), warn: note, error: note },
    plugins: [ruleloom(options)],
    resolve: { alias: { 'ruleloom/runtime': join(import.meta.dirname, '../../runtime/index.ts') } },
    optimizeDeps: { noDiscovery: true },
    server: { host: '127.0.0.1', port: 0, fs: { allow: [join(import.meta.dirname, '../..')] } },
  };
  return {
    root,
    config,
    printed,
    save(path, text) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), text);
    },
  };
}

export async function serve({ config }) {
  const server = await createServer(config);
  onTestFinished(() => server.close());
  await server.listen();
  return { server, url: `http://127.0.0.1:${server.httpServer.address().port}/` };
}
