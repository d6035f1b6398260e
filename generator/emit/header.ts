// The first lines of every generated file. They are also how the generator knows its own files: as
// they hold the file's path, a copy under another name is not one.

import { commentText } from './identifiers.js';

const HEADER = /^\uFEFF?\/\/ Ruleloom generated (.+?\.ts) from (.*)\.\r?$/m;

export function headerFor(path: string, origin: string): string {
  const model = commentText(origin).replace(/[\r\n]/g, ' ');
  return `// Ruleloom generated ${path} from ${model}.\n// Do not edit it: change the model, and generate again.\n`;
}

/** The model that a file was generated from, or null if the generator did not write it there. */
export function originOf(text: string, path: string): string | null {
  const match = HEADER.exec(text);
  return match?.index === 0 && match[1]!.normalize() === path.normalize() ? match[2]! : null;
}
