// What can follow `use`.

import { readdirSync, type Dirent } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { CompletionItemKind, type CompletionItem } from 'vscode-languageserver';
import { libraryFolders } from '../../load.js';
import type { Cursor } from '../navigation.js';
import { partsOf, type Item } from '../tree.js';

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

function mixsetsIn(item: Item): string[] {
  return [...(item.kind === 'mixset' ? [item.name.text] : []), ...partsOf(item).flatMap(mixsetsIn)];
}

/** Each is a whole target, to take the place of `typed`. */
export function usableFiles({ reading, source }: Cursor, typed: string): CompletionItem[] {
  const [, prefix = '', folder = ''] = /^(lib:)?(.*\/)?/.exec(typed)!;
  const within = (base: string, start: string): CompletionItem[] =>
    entriesOf(resolve(base, folder)).flatMap((entry): CompletionItem | [] => {
      const { name } = entry;
      const label = start + folder + name;
      if (name.startsWith('.') || name === 'node_modules') return [];
      if (entry.isDirectory()) return { label: `${label}/`, kind: CompletionItemKind.Folder };
      const isOther = /\.ump$/i.test(name) && resolve(base, folder, name) !== source.path;
      return isOther ? { label, kind: CompletionItemKind.File } : [];
    });
  const libraries = libraryFolders(reading.setting.lib);
  for (let above = dirname(source.path); above !== dirname(above); above = dirname(above)) {
    libraries.push(resolve(above, 'lib'));
  }
  const inLibraries = libraries.flatMap((library) => within(library, 'lib:'));
  if (prefix) return inLibraries.filter(({ kind }) => kind === CompletionItemKind.File);
  const mixsets = reading.loaded.texts
    .flatMap((one) => reading.statementsOf(one))
    .flatMap(mixsetsIn)
    .map((label) => ({ label, kind: CompletionItemKind.Module }));
  return [
    ...within(dirname(source.path), ''),
    ...(folder
      ? []
      : [...inLibraries.filter(({ kind }) => kind === CompletionItemKind.File), ...mixsets]),
  ];
}
