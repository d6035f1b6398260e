// The first step of each npm script, so that any of them works on a fresh clone.

import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { installMissing } from './dependencies.js';

installMissing(dirname(dirname(fileURLToPath(import.meta.url))));
