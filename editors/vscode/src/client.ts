// The connection to one project's `ruleloom lsp`.

import { resolve } from 'node:path';
import {
  RelativePattern,
  Uri,
  workspace,
  type LogOutputChannel,
  type WorkspaceFolder,
} from 'vscode';
import { LanguageClient, type LanguageClientOptions } from 'vscode-languageclient/node';
import type { Installation } from './installation.js';

export interface Connection {
  readonly started: Promise<void>;
  close(): Promise<void>;
}

function settingsOf({ uri }: WorkspaceFolder): { lenient: boolean; lib: string[] } {
  const settings = workspace.getConfiguration('ruleloom', uri);
  return {
    lenient: settings.get('lenient', false),
    lib: settings.get<string[]>('lib', []).map((path) => resolve(uri.fsPath, path)),
  };
}

export function connect(
  { project, command }: Installation,
  folder: WorkspaceFolder,
  outputChannel: LogOutputChannel,
): Connection {
  const files = workspace.createFileSystemWatcher(new RelativePattern(project, '**/*.{ump,ts}'));
  const pattern = { baseUri: Uri.file(project).toString(), pattern: '**' };
  const options: LanguageClientOptions = {
    documentSelector: [{ scheme: 'file', language: 'umple', pattern }],
    workspaceFolder: { ...folder, uri: Uri.file(project) },
    initializationOptions: settingsOf(folder),
    synchronize: { fileEvents: files },
    outputChannel,
  };
  // The editor's own Node is always there, whatever the path holds.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' };
  const server = {
    command: process.execPath,
    args: [command, 'lsp', '--stdio'],
    options: { cwd: project, env },
  };
  const client = new LanguageClient('ruleloom', 'Ruleloom', server, options);
  const started = client.start();
  return {
    started,
    async close() {
      files.dispose();
      // One that failed has nothing to stop.
      await started.then(() => client.dispose()).catch(() => undefined);
    },
  };
}
