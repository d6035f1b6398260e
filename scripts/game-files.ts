// Bundles a game's tag into one self-contained module, and its computer players into another.

import { build, type Plugin } from 'esbuild';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { FOR_BROWSERS, noticesOf } from '../generator/bundle/browser.js';

const ROOT = dirname(import.meta.dirname);

/** The folders of `ui/games/` that have an entry. */
export function games(): string[] {
  return readdirSync(join(ROOT, 'ui/games'))
    .filter((name) => existsSync(join(ROOT, 'ui/games', name, 'index.ts')))
    .sort();
}

/**
 * Gives the elements within a game tags of their own. Each file has its own runtime, with which the
 * same element from another file would not work. Events and custom properties keep their names.
 */
export function withPrivateTags(script: string, game: string): string {
  const names = [...script.matchAll(/\btag="rl-([\w-]+)"/g)]
    .map(([, name]) => name)
    .filter((name) => name !== game);
  if (names.length === 0) return script;
  const quotedTag = /\btag="|\b(?:querySelector(?:All)?|closest|matches|createElement)\(["`]/;
  const place = `(?:(?<=${quotedTag.source})|(?<![-\\w@"']))`;
  const tags = new RegExp(`${place}rl-(${names.join('|')})(?![-\\w])`, 'g');
  return script.replace(tags, `rl-${game}--$1`);
}

/** A page may start a worker only from its own origin, but that worker may import from another. */
const startOf = (game: string): string => `start() {
  let file = new URL('./${game}.worker.js', import.meta.url);
  if (file.origin !== location.origin) {
    const script = 'import ' + JSON.stringify(file);
    file = URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
  }
  return new Worker(file, { type: 'module' });
}`;

/** Points `players.ts` at the worker's file, and drops the fallback, which would bring the bots. */
function workerApart(game: string): Plugin {
  return {
    name: 'worker-apart',
    setup(bundler) {
      bundler.onLoad({ filter: /players\.ts$/ }, ({ path }) => {
        if (path !== join(ROOT, 'games', game, 'players.ts')) return null;
        const source = readFileSync(path, 'utf8');
        const contents = source.replace(/start: .*\n\s*fallback: .*/, startOf(game));
        if (contents === source) throw new Error(`${path} has no lines for start and fallback`);
        return { contents, loader: 'ts' };
      });
    },
  };
}

async function bundled(entry: string, game: string): Promise<string> {
  const { outputFiles, metafile } = await build({
    ...FOR_BROWSERS,
    conditions: ['ruleloom-source', 'module'],
    absWorkingDir: ROOT,
    entryPoints: [entry],
    format: 'esm',
    plugins: [workerApart(game)],
  });
  return [...noticesOf(metafile, ROOT), withPrivateTags(outputFiles[0]!.text, game)].join('\n');
}

export function gameFile(game: string): Promise<string> {
  return bundled(`./ui/games/${game}/index.ts`, game);
}

/** `<game>.worker.js`, which the tag fetches when a computer first thinks. Not every game has one. */
export async function workerFile(game: string): Promise<string | null> {
  const entry = `./games/${game}/worker.ts`;
  return existsSync(join(ROOT, entry)) ? bundled(entry, game) : null;
}
