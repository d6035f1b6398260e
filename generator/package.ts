// Where Ruleloom itself is installed.

import { createRequire } from 'node:module';
import { dirname } from 'node:path';

export const packageFolder: string = dirname(
  createRequire(import.meta.url).resolve('ruleloom/package.json'),
);

/** True in the repository, where the entries resolve to source and there may be no build. */
export const runsFromSource: boolean = import.meta.url.endsWith('.ts');
