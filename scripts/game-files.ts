// Bundles a game's tag into one self-contained module.

import { build } from 'esbuild';
import { existsSync, readdirSync } from 'node:fs';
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

export async function gameFile(game: string): Promise<string> {
  const { outputFiles, metafile } = await build({
    ...FOR_BROWSERS,
    conditions: ['ruleloom-source', 'module'],
    absWorkingDir: ROOT,
    entryPoints: [`./ui/games/${game}/index.ts`],
    format: 'esm',
  });
  return [...noticesOf(metafile, ROOT), withPrivateTags(outputFiles[0]!.text, game)].join('\n');
}
