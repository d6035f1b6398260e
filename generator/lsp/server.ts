// The language server: its capabilities, its settings, and what it does when something changes.

import { resolve } from 'node:path';
import {
  CodeActionKind,
  TextDocuments,
  TextDocumentSyncKind,
  type Connection,
  type ServerCapabilities,
} from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import * as z from 'zod';
import { Checker } from './checker.js';
import { filePathOf } from './documents.js';
import type { Settings } from './reading.js';
import { answerRequests } from './requests.js';
import { Workspace } from './workspace.js';

const CAPABILITIES: ServerCapabilities = {
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental },
  completionProvider: { triggerCharacters: ['.', '$'] },
  hoverProvider: true,
  definitionProvider: true,
  referencesProvider: true,
  renameProvider: { prepareProvider: true },
  documentSymbolProvider: true,
  documentFormattingProvider: true,
  codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix] },
};

const settingsSchema = z
  .object({ lenient: z.boolean().nullish(), lib: z.array(z.string()).nullish() })
  .nullish();

/** `flags` are the settings until the editor gives others. */
export function serveLanguage(connection: Connection, flags: Settings): void {
  const open = new TextDocuments(TextDocument);
  const workspace = new Workspace(open);
  const checker = new Checker(connection, workspace);
  let initial = flags;

  const settingsFrom = (given: unknown): Settings => {
    const { data, error } = settingsSchema.safeParse(given);
    if (error) {
      const message = `Ruleloom ignores its settings. ${z.prettifyError(error)}`;
      void connection.sendNotification('window/showMessage', { type: 2, message });
    }
    const lib = data?.lib?.map((folder) => resolve(workspace.home, folder));
    return { lenient: data?.lenient ?? initial.lenient, lib: lib ?? initial.lib };
  };

  // oxlint-disable-next-line typescript/no-deprecated -- Some editors send only `rootUri`.
  connection.onInitialize(({ workspaceFolders, rootUri, initializationOptions }) => {
    const uris = workspaceFolders?.map(({ uri }) => uri) ?? (rootUri ? [rootUri] : []);
    workspace.roots = uris.flatMap((uri) => filePathOf(uri) ?? []);
    // Lua has one kind of table, so Neovim may send an empty one as a list.
    initial = settingsFrom(Array.isArray(initializationOptions) ? null : initializationOptions);
    workspace.configure(initial);
    return { capabilities: CAPABILITIES, serverInfo: { name: 'ruleloom' } };
  });

  connection.onDidChangeConfiguration(({ settings }) => {
    const given = (settings as { ruleloom?: unknown } | null)?.ruleloom;
    if (given === undefined) return;
    workspace.configure(settingsFrom(given));
    checker.changed(null);
  });

  const changed = (uri: string, isOnDisk: boolean): void => {
    const earlier = workspace.documents.paths.get(uri);
    if (isOnDisk) workspace.filesChanged();
    else workspace.textChanged();
    const path = earlier ?? workspace.documents.paths.get(uri) ?? filePathOf(uri);
    if (path !== null) checker.changed(path);
  };
  open.onDidOpen(() => workspace.filesChanged());
  open.onDidChangeContent(({ document }) => changed(document.uri, false));
  open.onDidClose(({ document }) => changed(document.uri, true));
  connection.onDidChangeWatchedFiles(({ changes }) => {
    for (const { uri } of changes) changed(uri, true);
  });
  connection.onShutdown(() => checker.close());

  answerRequests(connection, workspace, checker);
  open.listen(connection);
  connection.listen();
}
