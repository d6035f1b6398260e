// `ruleloom diagram`

import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { readDescriptions, type Reading } from '../generator/describe/read.js';
import { displayPath } from '../generator/diagnostics/format.js';
import { NamePool } from '../generator/emit/identifiers.js';
import { closest } from '../generator/english.js';
import type { ModelDescription } from '../runtime/description/description.js';
import { TooLarge } from '../ui/diagram/figure/elk.js';
import { SIGNATURE } from '../ui/diagram/figure/signature.js';
import { sheetsOf, type Sheet } from '../ui/diagram/sheets.js';
import { counted, errorsIn, printDiagnostics } from './diagnostics.js';

export interface DiagramFlags {
  readonly out: string;
  readonly format?: 'svg' | 'mermaid';
  readonly kind?: Sheet['kind'];
  readonly class?: string[];
  readonly lenient?: boolean;
  readonly lib?: string[];
}

const EXTENSIONS = { svg: 'svg', mermaid: 'mmd' } as const;

/** Gives what kept the file from being written, or null. */
async function write(
  folder: string,
  name: string,
  draw: () => string | Promise<string>,
): Promise<string | null> {
  const path = join(folder, name);
  try {
    if (existsSync(path) && !readFileSync(path, 'utf8').includes(SIGNATURE)) {
      return 'Ruleloom did not write the file that is here. Move it away, or choose another folder with --out.';
    }
    const text = await draw();
    mkdirSync(folder, { recursive: true });
    writeFileSync(path, text);
    return null;
  } catch (error) {
    if (error instanceof TooLarge)
      return `It is too large: ${error.message}. Draw a part with --class, or use --format mermaid.`;
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    return `It cannot be written (${error.message}). Check the folder that --out names.`;
  }
}

/** True if all went well. */
async function drawModel(
  model: string,
  description: ModelDescription,
  flags: DiagramFlags,
): Promise<boolean> {
  const folder = resolve(flags.out, description.name);
  const sheets = sheetsOf(description, flags.class).filter(
    ({ kind }) => kind === (flags.kind ?? kind),
  );
  // Some file systems ignore case.
  const names = new NamePool([], (name) => name.toLowerCase());
  const written: string[] = [];
  let isWhole = true;
  for (const sheet of sheets) {
    const stem = names.claim(sheet.name);
    for (const format of flags.format ? [flags.format] : (['svg', 'mermaid'] as const)) {
      const name = `${stem}.${EXTENSIONS[format]}`;
      const fault = await write(folder, name, () => sheet[format]());
      if (fault === null) written.push(name);
      else console.error(`${displayPath(join(folder, name))}: error: ${fault}`);
      isWhole &&= fault === null;
    }
  }
  if (sheets.length === 0) console.log(`${model}: nothing to draw`);
  else if (written.length > 0)
    console.log(`${model} -> ${displayPath(folder)}: wrote ${written.join(', ')}`);
  return isWhole;
}

function unknownClasses(readings: readonly Reading[], wanted: readonly string[]): string[] {
  if (readings.some(({ description }) => !description)) return [];
  const known = readings.flatMap(({ description }) => description!.classes.map(({ name }) => name));
  return wanted
    .filter((name) => !known.includes(name))
    .map((name) => {
      const similar = closest(name, known);
      return `error: --class names ${JSON.stringify(name)}, but there is no such class.${similar ? ` Did you mean ${similar}?` : ''}`;
    });
}

export async function runDiagram(models: readonly string[], flags: DiagramFlags): Promise<number> {
  const readings = readDescriptions(models, flags.lib, flags.lenient);
  const unknown = unknownClasses(readings, flags.class ?? []);
  for (const message of unknown) console.error(message);
  if (unknown.length > 0) return 1;

  let exitCode = 0;
  for (const { model, description, diagnostics } of readings) {
    printDiagnostics(diagnostics);
    if (!description)
      console.error(`${model}: ${counted(errorsIn(diagnostics), 'error')}; nothing was drawn`);
    if (!description || !(await drawModel(model, description, flags))) exitCode = 1;
  }
  return exitCode;
}
