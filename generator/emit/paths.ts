// How generated files name one another, and the files of the model.

import { dirname, isAbsolute, join, posix, relative, sep } from 'node:path';
import { Memo } from '../memo.js';
import { packageFolder } from '../package.js';

function forwardSlashes(path: string): string {
  return path.split(sep).join('/');
}

/** A model's file as places name it: `game.ump`, or `lib:room.ump` for one that Ruleloom ships. */
export function sourceName(modelFolder: string, path: string): string {
  const fromLibrary = relative(join(packageFolder, 'models/lib'), path);
  const isOurs = !fromLibrary.startsWith('..') && !isAbsolute(fromLibrary);
  return forwardSlashes(isOurs ? `lib:${fromLibrary}` : relative(modelFolder, path));
}

/** What one generated file imports another by. Each is in the output folder, or one below it. */
export function specifierBetween(importer: string, file: string): string {
  const folder = posix.dirname(importer);
  const target = file.replace(/\.ts$/, '.js');
  if (folder === '.') return `./${target}`;
  return target.startsWith(`${folder}/`) ? `.${target.slice(folder.length)}` : `../${target}`;
}

export class Paths {
  readonly #modelFolder: string;
  readonly #outputFolder: string;
  // Every member names its file, and `relative` is slow.
  readonly #names = new Memo<string>();

  constructor(modelFolder: string, outputFolder: string) {
    this.#modelFolder = modelFolder;
    this.#outputFolder = outputFolder;
  }

  nameOf(path: string): string {
    return this.#names.get(path, () => sourceName(this.#modelFolder, path));
  }

  /** From a generated file to an absolute path. */
  between(generated: string, path: string): string {
    return forwardSlashes(relative(dirname(join(this.#outputFolder, generated)), path));
  }

  specifierOf(importer: string, path: string): string {
    const found = this.between(importer, path);
    return found.startsWith('../') ? found : `./${found}`;
  }
}
