// While a Vite server runs: regenerates on each save, and keeps every page's overlay up to date.

import type { ViteDevServer } from 'vite';
import { Checker } from '../background/checker.js';
import type { Compilation } from '../compile.js';
import { displayPath } from '../diagnostics/format.js';
import type { Diagnostic } from '../diagnostics/report.js';
import { inputsOf } from '../inputs.js';
import { ModelWatcher } from '../watch.js';
import { overlayOf } from './overlay.js';
import type { Project } from './project.js';
import { Reloads } from './reloads.js';

export class Session {
  /** Those of the last save. Its type errors join them later, since finding those takes seconds. */
  errors: readonly Diagnostic[] = [];
  readonly reloads: Reloads;
  readonly #project: Project;
  readonly #server: ViteDevServer;
  readonly #watcher: ModelWatcher;
  readonly #checker: Checker;
  #checked: readonly Compilation[] = [];
  #inputs: readonly string[] = [];

  constructor(project: Project, server: ViteDevServer) {
    this.#project = project;
    this.#server = server;
    this.reloads = new Reloads(server);
    this.#checker = new Checker(project.lib, project.lenient);
    this.#watcher = new ModelWatcher({ models: project.roots }, () => this.#onSave());
    server.ws.on('connection', () => this.showErrors());
  }

  start(): Promise<void> {
    return this.#watcher.start();
  }

  close(): Promise<void> {
    this.#checker.close();
    return this.#watcher.close();
  }

  showErrors(): void {
    // With no page open Vite would keep the message for the next, by when it may be untrue.
    if (this.errors.length > 0 && this.#server.ws.clients.size > 0)
      this.#server.ws.send({ type: 'error', err: overlayOf(this.errors) });
  }

  #onSave(): readonly string[] {
    try {
      this.#regenerate();
    } catch (error) {
      // A folder may vanish while it is read. That must not end the server.
      this.#server.config.logger.error(`The models could not be generated. ${String(error)}`);
    }
    return this.#inputs;
  }

  #regenerate(): void {
    const { generated, all, errors, changed } = this.#project.generate();
    this.reloads.tellOf(changed);
    this.#inputs = all.flatMap(inputsOf);
    // An update takes the overlay away, and reloads a page that it kept from starting.
    if (this.errors.length > 0 && errors.length === 0)
      this.#server.ws.send({ type: 'update', updates: [] });
    this.errors = [];
    this.#add(errors);
    if (this.#project.checksTypes) this.#checkTypes(generated);
  }

  #checkTypes(compilations: readonly Compilation[]): void {
    for (const { path } of this.#checked) this.#checker.forget(path);
    this.#checked = compilations;
    for (const { path, folder } of compilations) {
      this.#checker.check(path, folder, (errors) => {
        if (this.#checked !== compilations) return;
        if (errors) this.#add(errors.filter(({ severity }) => severity === 'error'));
        else
          this.#server.config.logger.warn(`${displayPath(path)}: its types could not be checked`);
      });
    }
  }

  #add(errors: readonly Diagnostic[]): void {
    if (errors.length === 0) return;
    this.errors = [...this.errors, ...errors];
    this.#project.print(errors);
    this.showErrors();
  }
}
