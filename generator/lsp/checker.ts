// Checks the open models as `check` would, and tells the editor: at once what is quickly found, and
// after a pause the type errors. That check stops between files for requests, and ends at any edit.

import { dirname } from 'node:path';
import { setImmediate as turn } from 'node:timers/promises';
import type { Connection } from 'vscode-languageserver';
import { Cache } from '../cache.js';
import { analyse, withFiles, type Analysis } from '../compile.js';
import { realPathOf } from '../disk.js';
import { inputsOf } from '../inputs.js';
import { typeCheckInSteps } from '../typecheck.js';
import { DetailedReport, diagnosticOf, type Finding } from './findings.js';
import { FolderWatch } from './folder-watch.js';
import { isWithin } from './membership.js';
import type { Workspace } from './workspace.js';

const PAUSE_MS = 400;

interface Checked {
  readonly cache: Cache;
  readonly analysis: Analysis;
  readonly report: DetailedReport;
  /** Real paths. */
  readonly inputs: ReadonlySet<string>;
  findings: readonly Finding[];
  needsTypeCheck: boolean;
  isStale: boolean;
}

function findingsIn(report: DetailedReport): Finding[] {
  return report.diagnostics.map((fault) => ({ fault, details: report.detailsOf(fault) }));
}

/** So that they do not blink at each key, type errors stay on unchanged lines until the next check. */
function stillLikely(earlier: readonly Finding[], { texts }: Analysis): Finding[] {
  return earlier.filter(({ fault: { code, file, line, excerpt } }) => {
    if (code !== 'type-error') return false;
    const source = texts.find(({ path }) => path === file);
    return !source || source.text.split('\n')[line - 1] === excerpt;
  });
}

export class Checker {
  readonly #connection: Connection;
  readonly #workspace: Workspace;
  readonly #watch = new FolderWatch((path) => this.#seen(path));
  #checked = new Map<string, Checked>();
  /** By URI. */
  #published = new Map<string, readonly Finding[]>();
  #timer: NodeJS.Timeout | undefined;
  /** Counts changes, so that work in progress can tell that it is stale. */
  #changes = 0;
  #isDue = false;

  constructor(connection: Connection, workspace: Workspace) {
    this.#connection = connection;
    this.#workspace = workspace;
  }

  /** Null stands for every file. */
  changed(path: string | null): void {
    if (path === null) this.#checked = new Map();
    else for (const model of this.#modelsReading(path)) this.#checked.get(model)!.isStale = true;
    this.#changes++;
    this.#isDue = true;
    this.#later(0, () => this.#checkQuickly());
  }

  /** For the documents as they are now. */
  findingsFor(uri: string): readonly Finding[] {
    if (this.#isDue) this.#checkQuickly();
    return this.#published.get(uri) ?? [];
  }

  close(): void {
    this.#changes++;
    clearTimeout(this.#timer);
    this.#watch.follow([]);
  }

  #modelsReading(path: string): string[] {
    const real = realPathOf(path);
    const isRead = (model: string, { inputs }: Checked): boolean =>
      inputs.has(real) ||
      [...inputs].some((input) => isWithin(real, input)) ||
      isWithin(realPathOf(model), real);
    return [...this.#checked].flatMap(([model, checked]) => (isRead(model, checked) ? model : []));
  }

  /** Not every editor tells of changes on the disk. */
  #seen(path: string): void {
    const isRelevant = /\.ump$/i.test(path) || this.#modelsReading(path).length > 0;
    if (!isRelevant || /(^|[\\/])\.[^\\/]*$|~$/.test(path)) return;
    this.#workspace.filesChanged();
    this.changed(path);
  }

  #later(delay: number, work: () => void | Promise<void>): void {
    clearTimeout(this.#timer);
    const logged = (error: unknown): void =>
      this.#connection.console.error(error instanceof Error ? error.stack! : String(error));
    this.#timer = setTimeout(() => void Promise.resolve().then(work).catch(logged), delay);
  }

  #checkQuickly(): void {
    this.#isDue = false;
    const models = [...this.#workspace.openModels];
    const fresh = models.filter((model) => this.#checked.get(model)?.isStale !== false);
    this.#checked = new Map(
      models.map((model) => [
        model,
        fresh.includes(model) ? this.#check(model) : this.#checked.get(model)!,
      ]),
    );
    this.#publish(fresh.map((model) => this.#checked.get(model)!));
    const inputs = [...this.#checked.values()].flatMap((one) => [...one.inputs]);
    this.#watch.follow(inputs.map(dirname));
    this.#later(PAUSE_MS, () => this.#checkTypes());
  }

  #check(model: string): Checked {
    const { lib, lenient, folder } = this.#workspace.settingOf(model);
    const { cache = new Cache(), findings: earlier = [] } = this.#checked.get(model) ?? {};
    const report = new DetailedReport(lenient);
    const analysis = analyse(model, lib, report, cache, this.#workspace.documents.disk);
    cache.sweep(false);
    const needsTypeCheck = !report.hasErrors;
    const findings = [
      ...findingsIn(report),
      ...stillLikely(needsTypeCheck ? earlier : [], analysis),
    ];
    const inputs = new Set(inputsOf({ ...analysis, folder }).map(realPathOf));
    return { cache, analysis, report, inputs, findings, needsTypeCheck, isStale: false };
  }

  async #checkTypes(): Promise<void> {
    const changes = this.#changes;
    for (const [model, checked] of this.#checked) {
      if (!checked.needsTypeCheck) continue;
      const { folder, parsed } = this.#workspace.settingOf(model);
      const steps = typeCheckInSteps([withFiles(checked.analysis, folder, checked.cache)], parsed);
      checked.cache.printer.printed.sweep();
      do {
        await turn();
        if (changes !== this.#changes) return;
      } while (!steps.next().done);
      checked.needsTypeCheck = false;
      checked.findings = findingsIn(checked.report);
      this.#publish([checked]);
    }
  }

  /** Tells of each file whose findings have changed, and of the open ones of the `fresh` models. */
  #publish(fresh: readonly Checked[]): void {
    const { documents } = this.#workspace;
    const now = new Map<string, Finding[]>();
    const told = new Set<string>();
    for (const finding of [...this.#checked.values()].flatMap(({ findings }) => findings)) {
      const { file, line, column, message } = finding.fault;
      const uri = documents.uriOf(file);
      // Two models may share a file.
      const key = [uri, line, column, message].join();
      if (!told.has(key)) now.set(uri, [...(now.get(uri) ?? []), finding]);
      told.add(key);
    }
    const versions = new Map<string, number>();
    const awaited = new Set<string>();
    for (const [uri, path] of documents.paths) {
      versions.set(uri, documents.documentAt(path)!.version);
      const isFresh = fresh.some(({ inputs }) => inputs.has(realPathOf(path)));
      if (isFresh || !this.#published.has(uri)) awaited.add(uri);
      if (!now.has(uri)) now.set(uri, []);
    }
    for (const uri of new Set([...this.#published.keys(), ...now.keys()])) {
      const [before = [], findings = []] = [this.#published.get(uri), now.get(uri)];
      const isSame =
        before.length === findings.length && before.every((one, at) => one === findings[at]);
      if (isSame && !awaited.has(uri)) continue;
      const diagnostics = findings.map((finding) => diagnosticOf(documents, finding));
      void this.#connection.sendDiagnostics({ uri, version: versions.get(uri), diagnostics });
    }
    this.#published = now;
  }
}
