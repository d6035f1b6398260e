// Starts a language server for each project in which a model is opened.

import { commands, window, workspace, type ExtensionContext, type TextDocument } from 'vscode';
import { connect, type Connection } from './client.js';
import { installationFor } from './installation.js';

const RESTART = 'ruleloom.restart';
const AGAIN = 'Try Again';

const output = window.createOutputChannel('Ruleloom', { log: true });
/** By project. */
const connections = new Map<string, Connection>();
/** Each is shown once, until a restart. */
const warnings = new Set<string>();

async function warn(message: string): Promise<void> {
  if (warnings.has(message)) return;
  warnings.add(message);
  if ((await window.showWarningMessage(message, AGAIN)) === AGAIN) await restart();
}

function serve({ languageId, uri }: TextDocument): void {
  // The server is the project's own code, and trust covers only the workspace's folders.
  if (languageId !== 'umple' || uri.scheme !== 'file' || !workspace.isTrusted) return;
  if (!workspace.workspaceFolders?.length)
    return void warn('To have Ruleloom check this model, open the folder of its project.');
  const folder = workspace.getWorkspaceFolder(uri);
  if (!folder) return;
  const installation = installationFor(uri.fsPath);
  if (!installation) {
    return void warn(
      `Ruleloom is not installed in ${folder.name}, so models are only highlighted. Run "npm install" there, after adding ruleloom to package.json if it is missing.`,
    );
  }
  if (connections.has(installation.project)) return;
  const connection = connect(installation, folder, output);
  connections.set(installation.project, connection);
  connection.started.catch(() =>
    warn(
      `Ruleloom's language server did not start in ${folder.name}. Check that "npx ruleloom lsp --help" works there, and update Ruleloom if it does not. The output named Ruleloom has the details.`,
    ),
  );
}

function serveOpenModels(): void {
  workspace.textDocuments.forEach(serve);
}

async function restart(): Promise<void> {
  await deactivate();
  warnings.clear();
  serveOpenModels();
}

export function activate({ subscriptions }: ExtensionContext): void {
  subscriptions.push(
    output,
    commands.registerCommand(RESTART, restart),
    workspace.onDidOpenTextDocument(serve),
    workspace.onDidGrantWorkspaceTrust(serveOpenModels),
    workspace.onDidChangeWorkspaceFolders(restart),
    workspace.onDidChangeConfiguration(
      (change) => change.affectsConfiguration('ruleloom') && restart(),
    ),
  );
  serveOpenModels();
}

export async function deactivate(): Promise<void> {
  const open = [...connections.values()];
  connections.clear();
  await Promise.all(open.map((connection) => connection.close()));
}
