// What TypeScript's compiler sees: the disk, with generated texts in front of it.

import { posix } from 'node:path';
import { Project, ts } from 'ts-morph';
import type { Memo } from './memo.js';

/** Where ts-morph shows its own copies of `lib.*.d.ts`. */
const LIBRARIES = '/node_modules/typescript/lib';

/** `texts` are by absolute path, with forward slashes. */
export function compilerHost(
  texts: ReadonlyMap<string, string>,
  parsed: Memo<ts.SourceFile>,
): ts.CompilerHost {
  const disk = new Project().getModuleResolutionHost();
  const folders = new Set(texts.keys());
  for (const path of folders) folders.add(posix.dirname(path));
  const readFile = (path: string): string | undefined => {
    try {
      return texts.get(path) ?? disk.readFile(path);
    } catch {
      return undefined;
    }
  };
  return {
    ...disk,
    readFile,
    fileExists: (path) => texts.has(path) || disk.fileExists(path),
    directoryExists: (path) =>
      (folders.has(path) && !texts.has(path)) || disk.directoryExists!(path),
    getSourceFile(path, options) {
      const text = readFile(path);
      if (text === undefined) return undefined;
      return parsed.get(`${path}\0${text}`, () => ts.createSourceFile(path, text, options));
    },
    getDefaultLibLocation: () => LIBRARIES,
    getDefaultLibFileName: (options) => `${LIBRARIES}/${ts.getDefaultLibFileName(options)}`,
    getCurrentDirectory: () => process.cwd(),
    getCanonicalFileName: (path) => path,
    useCaseSensitiveFileNames: () => true,
    getNewLine: () => '\n',
    writeFile: () => undefined,
  };
}
