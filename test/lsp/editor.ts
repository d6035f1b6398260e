// Plays an editor: starts the real command, and speaks the protocol to it over its pipes.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { createMessageConnection } from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';

export const ROOT = join(import.meta.dirname, '../..');
const FROM_SOURCE = ['--conditions=ruleloom-source', '--import=tsx', join(ROOT, 'cli/main.ts')];

export const uriOf = (path) => pathToFileURL(path).href;

export class Editor {
  /** The latest diagnostics, by URI. */
  published = new Map();
  /** What the server has logged or shown, and whatever it sent that was not of the protocol. */
  complaints = [];
  #documents = new Map();
  #listeners = new Set();
  #version = 0;

  static async start(root, { args = [], command = FROM_SOURCE, initializationOptions } = {}) {
    const editor = new Editor([...command, 'lsp', ...args]);
    editor.initialized = await editor.request('initialize', {
      processId: process.pid,
      rootUri: root && uriOf(root),
      capabilities: {},
      initializationOptions,
    });
    await editor.notify('initialized', {});
    return editor;
  }

  constructor(args) {
    this.child = spawn(process.execPath, args, { cwd: ROOT, stdio: ['pipe', 'pipe', 'inherit'] });
    this.exited = once(this.child, 'exit').then(([code]) => code);
    this.connection = createMessageConnection(this.child.stdout, this.child.stdin);
    this.connection.onError(([error]) => this.complaints.push(error.message));
    this.connection.onClose(() => this.connection.dispose());
    this.connection.onNotification((method, params) => {
      if (method === 'textDocument/publishDiagnostics') this.published.set(params.uri, params);
      else this.complaints.push(params.message);
      for (const listener of this.#listeners) listener();
    });
    this.connection.listen();
  }

  request(method, params) {
    return this.connection.sendRequest(method, params);
  }

  notify(method, params) {
    return this.connection.sendNotification(method, params);
  }

  /** Its exit code. */
  async stop() {
    await this.connection.sendRequest('shutdown');
    await this.connection.sendNotification('exit');
    return this.exited;
  }

  /** Opens the document, or replaces its text. */
  write(uri, text = readFileSync(fileURLToPath(uri), 'utf8')) {
    const [version, isOpen] = [++this.#version, this.#documents.has(uri)];
    this.#documents.set(uri, TextDocument.create(uri, 'umple', version, text));
    if (isOpen) {
      const contentChanges = [{ text }];
      void this.notify('textDocument/didChange', {
        textDocument: { uri, version },
        contentChanges,
      });
    } else {
      const textDocument = { uri, version, languageId: 'umple', text };
      void this.notify('textDocument/didOpen', { textDocument });
    }
    return uri;
  }

  close(...uris) {
    for (const uri of uris.length > 0 ? uris : [...this.#documents.keys()]) {
      this.#documents.delete(uri);
      void this.notify('textDocument/didClose', { textDocument: { uri } });
    }
  }

  documentOf(uri) {
    const saved = () => TextDocument.create(uri, '', 0, readFileSync(fileURLToPath(uri), 'utf8'));
    return this.#documents.get(uri) ?? saved();
  }

  /** `around` is some of the text, with `§` for the cursor. */
  ask(method, uri, around, more = {}) {
    if (!this.#documents.has(uri)) this.write(uri);
    const document = this.documentOf(uri);
    const start = document.getText().indexOf(around.replace('§', ''));
    if (start < 0) throw new Error(`The document lacks ${around}`);
    const position = document.positionAt(start + around.indexOf('§'));
    return this.request(`textDocument/${method}`, { textDocument: { uri }, position, ...more });
  }

  /** Waits for diagnostics of the present text, with exactly these codes if any are given. */
  diagnostics(uri, codes) {
    const { version } = this.#documents.get(uri) ?? {};
    return new Promise((resolve) => {
      const listener = () => {
        const latest = this.published.get(uri);
        if (!latest || latest.version !== version) return;
        if (codes && latest.diagnostics.map(({ code }) => code).join() !== codes.join()) return;
        this.#listeners.delete(listener);
        resolve(latest.diagnostics);
      };
      this.#listeners.add(listener);
      listener();
    });
  }

  /** Such as `game.ump:12 living`. */
  describe({ uri, range }) {
    const text = this.documentOf(uri).getText(range);
    return `${basename(fileURLToPath(uri))}:${range.start.line + 1} ${text}`.trim();
  }

  edited(uri, edits) {
    return TextDocument.applyEdits(this.documentOf(uri), edits);
  }
}
