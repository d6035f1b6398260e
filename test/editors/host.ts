// As much of VS Code as it takes to run the bundled extension.

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { compileFunction } from 'node:vm';
import { onTestFinished } from 'vitest';

/** Stands for whatever else the language client calls, extends or makes. */
function anything(known = {}) {
  const proxy = new Proxy(function () {}, {
    get(target, key) {
      if (key in known) return known[key];
      if (key === 'prototype') return target.prototype;
      if (key === Symbol.iterator) return () => [].values();
      return key === 'then' || typeof key === 'symbol' ? undefined : anything();
    },
    apply: () => anything(),
    construct: (target, args, made) =>
      made === proxy ? anything() : Reflect.construct(target, args, made),
  });
  return proxy;
}

const uriOf = (fsPath) => ({ scheme: 'file', fsPath, toString: () => pathToFileURL(fsPath).href });

/** A window on `folder`, in which `file` is open. */
export function activate(bundle, folder, file, { isTrusted = true } = {}) {
  const host = { warnings: [], settings: {}, commands: {} };
  const listeners = { trust: [], settings: [] };
  const listen = (name) => (listener) => (listeners[name].push(listener), { dispose() {} });
  const workspaceFolder = { name: 'shop', index: 0, uri: uriOf(folder) };
  const workspace = {
    isTrusted,
    workspaceFolders: [workspaceFolder],
    textDocuments: [{ languageId: 'umple', uri: uriOf(file) }],
    getWorkspaceFolder: () => workspaceFolder,
    getConfiguration: () => ({ get: (name, fallback) => host.settings[name] ?? fallback }),
    onDidGrantWorkspaceTrust: listen('trust'),
    onDidChangeConfiguration: listen('settings'),
  };
  const vscode = anything({
    version: '1.101.0',
    env: { appName: 'Test', language: 'en' },
    Uri: { file: uriOf },
    workspace: anything(workspace),
    window: anything({
      showWarningMessage: async (text) => void host.warnings.push(text),
      // The language client shows its own, when a server does not start.
      showErrorMessage: async () => {},
    }),
    commands: anything({ registerCommand: (name, run) => (host.commands[name] = run) }),
  });

  const module = { exports: {} };
  const require = (name) => (name === 'vscode' ? vscode : createRequire(bundle)(name));
  compileFunction(readFileSync(bundle, 'utf8'), ['module', 'require'])(module, require);
  module.exports.activate({ subscriptions: [] });
  onTestFinished(() => module.exports.deactivate());

  return Object.assign(host, {
    trust() {
      workspace.isTrusted = true;
      for (const listener of listeners.trust) listener();
    },
    configure(settings) {
      host.settings = settings;
      const change = { affectsConfiguration: (section) => section === 'ruleloom' };
      for (const listener of listeners.settings) listener(change);
    },
  });
}
