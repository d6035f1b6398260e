// Builds the site in memory with Vite, and again whenever a file that went into it has changed.

import { readdirSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { build, defaultClientConditions, type Plugin } from 'vite';

/** By their paths in the site, such as `/index.html`. */
export type Files = ReadonlyMap<string, string | Uint8Array>;

interface Built {
  readonly files: Files;
  /** Each source file's stamp when it was read. */
  readonly sources: ReadonlyMap<string, string>;
}

function stampOf(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  return `${stats?.ctimeMs} ${stats?.size}`;
}

/** Each `index.html` is a page, named for its folder. */
function pagesIn(root: string): Record<string, string> {
  const files = readdirSync(root, { recursive: true, encoding: 'utf8' })
    .filter((file) => basename(file) === 'index.html')
    .map((file) => join(root, file));
  return Object.fromEntries(files.map((file) => [basename(dirname(file)), file]));
}

/** A page is first painted once its script has run, and so never in the wrong colours. */
const paintLater: Plugin = {
  name: 'paint-later',
  transformIndexHtml: {
    order: 'post',
    handler: (page) => page.replace('<script type="module"', '$& blocking="render"'),
  },
};

async function buildFrom(root: string): Promise<Built> {
  const files = new Map<string, string | Uint8Array>();
  const sources = new Map<string, string>();
  const stamp = (): Plugin => ({
    name: 'stamp',
    load: {
      order: 'pre',
      handler(id) {
        // An id that starts with a zero byte is one of Vite's own modules, and no file.
        const path = id.replace(/\?raw$/, '');
        if (!id.startsWith('\0')) sources.set(path, stampOf(path));
      },
    },
  });
  const collect: Plugin = {
    name: 'collect',
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        for (const [name, file] of Object.entries(bundle)) {
          files.set(`/${name}`, file.type === 'chunk' ? file.code : file.source);
        }
      },
    },
  };
  await build({
    root,
    configFile: false,
    envDir: false,
    publicDir: false,
    logLevel: 'warn',
    plugins: [stamp(), collect, paintLater],
    worker: { plugins: () => [stamp()] },
    resolve: { conditions: ['ruleloom-source', ...defaultClientConditions] },
    build: {
      write: false,
      target: 'es2023',
      reportCompressedSize: false,
      // In kilobytes. The diagrams' layout engine is large, and loads only with the inspector.
      chunkSizeWarningLimit: 2000,
      // Inlined assets would be `data:` addresses, which the site's policy forbids.
      assetsInlineLimit: 0,
      // Names have no hash, so a page still finds its script if a new build comes between the two.
      rolldownOptions: {
        input: pagesIn(root),
        output: {
          entryFileNames: 'assets/[name].js',
          chunkFileNames: 'assets/[name].js',
          assetFileNames: 'assets/[name][extname]',
        },
      },
    },
  });
  return { files, sources };
}

export class Bundle {
  readonly #root: string;
  #built: Built | null = null;
  #building: Promise<Built> | null = null;

  /** `root` is the folder with the front page's `index.html`. */
  constructor(root: string) {
    this.#root = root;
  }

  async files(): Promise<Files> {
    if (this.#built && !this.#isStale(this.#built)) return this.#built.files;
    this.#building ??= buildFrom(this.#root).finally(() => (this.#building = null));
    this.#built = await this.#building;
    return this.#built.files;
  }

  #isStale({ sources }: Built): boolean {
    return [...sources].some(([path, stamp]) => stampOf(path) !== stamp);
  }
}
