// `ruleloom fmt`

import { resolve } from 'node:path';
import { MODELS } from '../generator/defaults.js';
import { displayPath } from '../generator/diagnostics/format.js';
import {
  filesAt,
  formatBytes,
  formatFile,
  MOST_BYTES,
  replaceFile,
  type Failure,
} from '../generator/format/files.js';
import { counted, printDiagnostics } from './diagnostics.js';

export interface FmtFlags {
  readonly check?: boolean;
  readonly lenient?: boolean;
}

export function runFmt(paths: readonly string[], flags: FmtFlags): number {
  const counts = { changed: 0, unchanged: 0, failed: 0 };
  const fail = ({ diagnostics }: Failure): void => {
    printDiagnostics(diagnostics);
    counts.failed++;
  };
  const files = (paths.length > 0 ? paths : [MODELS]).flatMap((path) => {
    const found = filesAt(path);
    if (!found.ok) fail(found);
    return found.ok ? found.files : [];
  });
  for (const file of new Set(files)) {
    const result = formatFile(file, flags);
    if (!result.ok) fail(result);
    else if (!result.isChanged) counts.unchanged++;
    else {
      const failure = flags.check ? null : replaceFile(file, result.bytes);
      if (failure) fail(failure);
      else {
        console.log(`${displayPath(file)}: ${flags.check ? 'not formatted' : 'formatted'}`);
        counts.changed++;
      }
    }
  }
  const { changed, unchanged, failed } = counts;
  const summary = [
    changed > 0 && `${counted(changed, 'file')} ${flags.check ? 'to format' : 'formatted'}`,
    unchanged > 0 && `${counted(unchanged, 'file')} formatted already`,
    failed > 0 && `${failed} left with errors`,
  ];
  console.log(summary.filter(Boolean).join(', '));
  return failed > 0 || (flags.check && changed > 0) ? 1 : 0;
}

export async function runFmtOnInput(flags: FmtFlags): Promise<number> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    chunks.push(chunk);
    if ((size += chunk.length) > MOST_BYTES) break;
  }
  const result = formatBytes(resolve('<stdin>'), Buffer.concat(chunks), flags);
  if (!result.ok) printDiagnostics(result.diagnostics);
  else if (!flags.check) process.stdout.write(result.bytes);
  else if (result.isChanged) console.log('<stdin>: not formatted');
  return !result.ok || (flags.check && result.isChanged) ? 1 : 0;
}
