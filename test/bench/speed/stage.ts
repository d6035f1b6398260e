// What the works need: the peers installed, and the benchmark's models generated.

import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { formatDiagnostic, generate } from 'ruleloom/generator';
import { installMissing } from '../../../scripts/dependencies.js';

export const ROOT = join(import.meta.dirname, '../../..');
export const PEERS = join(import.meta.dirname, 'peers');

/** The built contenders stay here, for `node --cpu-prof`. */
export const FOLDER = join(ROOT, '.scratch/speed');

/** Writes each model's code under `folder/generated`. */
export function generateInto(folder, models) {
  const faults = generate({ models, out: join(folder, 'generated') }).flatMap(
    ({ diagnostics }) => diagnostics,
  );
  if (faults.length > 0) throw new Error(faults.map((one) => formatDiagnostic(one)).join('\n\n'));
}

export function setStage() {
  installMissing(PEERS);
  const folder = join(import.meta.dirname, 'models');
  const files = readdirSync(folder).filter((file) => file.endsWith('.ump'));
  const models = files.map((file) => join(folder, file));
  generateInto(FOLDER, models);
}
