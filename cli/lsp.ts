// `ruleloom lsp`

import { Console } from 'node:console';
import { resolve } from 'node:path';
import { createConnection } from 'vscode-languageserver/node';
import { serveLanguage } from '../generator/lsp/server.js';

export interface LspFlags {
  readonly lenient?: boolean;
  readonly lib?: string[];
}

/** The library ends the process: on `exit`, when its input ends, or once the editor has gone. */
export function runLsp({ lenient = false, lib = [] }: LspFlags): void {
  // Standard output belongs to the protocol.
  globalThis.console = new Console(process.stderr);
  const settings = { lenient, lib: lib.map((folder) => resolve(folder)) };
  serveLanguage(createConnection(process.stdin, process.stdout), settings);
}
