// The texts of the site's models. Each is fetched only when it is asked for.

/// <reference types="vite/types/importMeta.d.ts" />

const FILES = import.meta.glob<string>(['../../models/**/*.{ump,ts}', '!**/verify.ts'], {
  query: '?raw',
  import: 'default',
});

async function filesIn(name: string, prefix: string): Promise<[string, string][]> {
  const folder = `../../models/${name}/`;
  const texts = Object.entries(FILES)
    .filter(([path]) => path.startsWith(folder))
    .map(async ([path, load]): Promise<[string, string]> => {
      return [prefix + path.slice(folder.length), await load()];
    });
  return Promise.all(texts);
}

/** The model's own files, then the library's that it uses, by the names that places give them. */
export async function sourcesOf(model: string): Promise<Record<string, string>> {
  const [files, library] = await Promise.all([filesIn(model, ''), filesIn('lib', 'lib:')]);
  const unused = new Map(library);
  // The list grows while it is walked, since one library file may use another.
  for (const [, text] of files) {
    for (const name of text.match(/^use\b[^;]*/gm)?.flatMap((use) => use.split(/[\s,]+/)) ?? []) {
      const used = unused.get(name);
      if (used !== undefined && unused.delete(name)) files.push([name, used]);
    }
  }
  return Object.fromEntries(files);
}
