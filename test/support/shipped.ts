// The models that this repository ships.

import { readdirSync } from 'node:fs';
import { join } from 'node:path';

export const MODELS = join(import.meta.dirname, '../../models');

export const MODEL_NAMES = readdirSync(MODELS, { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && entry.name !== 'lib')
  .map(({ name }) => name);
