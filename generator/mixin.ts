// The file of TypeScript bodies that goes with a model written for Java. It is read without a `use`,
// so that Umple never sees it.

import { basename, join } from 'node:path';

const ENDING = '.ts.ump';

export function isMixinPath(path: string): boolean {
  return path.toLowerCase().endsWith(ENDING);
}

/** `shop.ts.ump`, beside `shop.ump` or within the folder `shop`. */
export function mixinPathOf(model: string, isFolder: boolean): string {
  return isFolder ? join(model, basename(model) + ENDING) : model.replace(/(\.ump)?$/i, ENDING);
}
