// What to type next, also where the project's `package.json` was there before.

import { readFileSync } from 'node:fs';
import type { Project } from './template.js';

export type Existing = Partial<Project>;

/** As much as can be read of it. npm will name the fault in one that is broken. */
export function readExisting(path: string): Existing {
  try {
    return (JSON.parse(readFileSync(path, 'utf8').replace(/^\uFEFF/, '')) as Existing | null) ?? {};
  } catch {
    return {};
  }
}

export function dependsOn({ dependencies, devDependencies }: Existing, name: string): boolean {
  return Object.hasOwn({ ...dependencies, ...devDependencies }, name);
}

export function quoted(word: string): string {
  if (/^[\w./=:@-]+$/.test(word)) return word;
  return /["$`!]/.test(word) ? `'${word.replaceAll("'", `'\\''`)}'` : `"${word}"`;
}

/** The commands that give `existing` what the new files need. They replace no script of its own. */
export function commandsToComplete(existing: Existing, wanted: Project): string[] {
  const isFree = (name: string): boolean => {
    const script = existing.scripts?.[name];
    return script === undefined || script.includes('Error: no test specified');
  };
  const missing = (section: 'scripts' | 'dependencies' | 'devDependencies'): string[] =>
    Object.entries(wanted[section])
      .filter(([name]) => (section === 'scripts' ? isFree(name) : !dependsOn(existing, name)))
      .map(([name, value]) => `${section}.${name}=${value}`);
  return [
    existing.type === wanted.type ? [] : [`type=${wanted.type}`],
    ...missing('scripts').map((setting) => [setting]),
    missing('dependencies'),
    missing('devDependencies'),
  ]
    .filter((settings) => settings.length > 0)
    .map((settings) => `npm pkg set ${settings.map(quoted).join(' ')}`);
}
