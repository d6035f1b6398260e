// The files of the page. No request reads the disk by its path, so nothing else can be had.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageFolder, runsFromSource } from '../../generator/package.js';
import { ORIGINS_META } from '../../ui/inspector/page/protocol.js';
import { bundlePage, PAGE_FOLDER } from './page-bundle.js';

const STYLES = `html, body { height: 100%; margin: 0; }
body { font-family: system-ui, sans-serif; }
rl-inspector { position: fixed; inset: 0; width: 100%; height: 100%; }
`;

const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">
<rect width="32" height="32" rx="7" fill="#1f5c4d"/>
<path d="M12 7v18M20 7v18M7 12h18M7 20h18" stroke="#fff" stroke-width="3" stroke-linecap="round"/>
</svg>
`;

function documentFor(origins: readonly string[]): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta name="${ORIGINS_META}" content="${origins.join(' ')}">
<title>Ruleloom</title>
<link rel="icon" href="/icon.svg">
<link rel="stylesheet" href="/page.css">
<script type="module" src="/main.js"></script>
</head>
<body><main><rl-inspector></rl-inspector></main><noscript>The inspector needs JavaScript.</noscript></body>
</html>
`;
}

async function scripts(): Promise<ReadonlyMap<string, Uint8Array>> {
  if (runsFromSource) return (await bundlePage({ minify: false })).files;
  const folder = join(packageFolder, 'dist', PAGE_FOLDER);
  return new Map(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]));
}

export class PageFiles {
  readonly #texts: ReadonlyMap<string, string>;
  #scripts: Promise<ReadonlyMap<string, Uint8Array>> | null = null;

  constructor(origins: readonly string[]) {
    this.#texts = new Map([
      ['index.html', documentFor(origins)],
      ['page.css', STYLES],
      ['icon.svg', ICON],
    ]);
  }

  async get(name: string): Promise<string | Uint8Array | undefined> {
    if (!/\.(js|txt)$/.test(name)) return this.#texts.get(name);
    try {
      return (await (this.#scripts ??= scripts())).get(name);
    } catch (error) {
      this.#scripts = null;
      throw error;
    }
  }
}
