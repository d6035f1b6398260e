// Finds the copy of Ruleloom that a model's project uses, so that the editor agrees with its build.

import { readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';

export interface Installation {
  /** The folder that it serves. */
  readonly project: string;
  /** The script behind the `ruleloom` command. */
  readonly command: string;
}

function commandIn(folder: string): string | null {
  try {
    const manifest = readFileSync(join(folder, 'package.json'), 'utf8');
    const { bin } = JSON.parse(manifest) as { bin?: { ruleloom?: string } };
    return bin?.ruleloom ? join(folder, bin.ruleloom) : null;
  } catch {
    return null;
  }
}

/** It looks upwards, as Node does. A clone of Ruleloom is its own installation. */
export function installationFor(file: string): Installation | null {
  for (let project = dirname(file); ; project = dirname(project)) {
    const command = commandIn(join(project, 'node_modules/ruleloom')) ?? commandIn(project);
    // A library's model belongs to the project that installed it.
    if (command && !project.split(sep).includes('node_modules')) return { project, command };
    if (project === dirname(project)) return null;
  }
}
