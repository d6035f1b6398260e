// Serves a test's own page under a strict Content-Security-Policy, and checks pages with axe.

import { build } from 'esbuild';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { join, relative } from 'node:path';

const ROOT = join(import.meta.dirname, '../..');
const POLICY = "default-src 'self'; base-uri 'none'; object-src 'none'";
const TYPES = { html: 'text/html', js: 'text/javascript', css: 'text/css' };

/** Serves texts by their paths, on a free port of the loopback. */
export async function serveFiles(files, policy = POLICY) {
  const server = createServer((request, response) => {
    const path = request.url.replace(/\?.*/, '').replace(/\/$/, '/index.html');
    if (path === '/favicon.ico') return response.writeHead(204).end();
    if (!Object.hasOwn(files, path)) return response.writeHead(404).end();
    const type = `${TYPES[path.split('.').at(-1)] ?? 'text/plain'}; charset=utf-8`;
    response.writeHead(200, { 'Content-Type': type, 'Content-Security-Policy': policy });
    response.end(files[path]);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

/** `script` is TypeScript whose relative imports start at the project's root. */
export async function servePage({ script, body = '', css = '', policy, conditions = [] }) {
  const outdir = join(ROOT, '.scratch/page');
  const { outputFiles } = await build({
    stdin: { contents: script, resolveDir: ROOT, loader: 'ts' },
    conditions: ['ruleloom-source', ...conditions],
    bundle: true,
    splitting: true,
    format: 'esm',
    target: 'es2023',
    entryNames: 'page',
    outdir,
    write: false,
    logLevel: 'silent',
  });
  return serveFiles(
    {
      ...Object.fromEntries(
        outputFiles.map(({ path, text }) => [`/${relative(outdir, path)}`, text]),
      ),
      '/page.css': `body { font-family: system-ui, sans-serif; } ${css}`,
      '/index.html': `<!doctype html><html lang="en"><meta charset="utf-8"><title>Test</title>
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta name="color-scheme" content="light dark">
      <link rel="stylesheet" href="/page.css"><script type="module" src="/page.js"></script>
      <body><main><h1>Test</h1>${body}</main></body></html>`,
    },
    policy,
  );
}

/** What axe finds in a page, a line each. */
export async function violationsIn(page) {
  const axe = createRequire(import.meta.url).resolve('axe-core/axe.min.js');
  await page.evaluate(readFileSync(axe, 'utf8'));
  const { violations } = await page.evaluate('axe.run({ preload: false })');
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(
      ({ target, failureSummary }) => `${id} at ${target.flat().join(' ')}: ${failureSummary}`,
    ),
  );
}
