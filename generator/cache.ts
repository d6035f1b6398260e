// What one compilation of a model leaves for the next. Only steps that depend on nothing but their
// own input are skipped, so an edit cannot leave stale output, however far its effects reach.

import { Report } from './diagnostics/report.js';
import { Printer } from './emit/printer.js';
import { Memo } from './memo.js';
import type { Source } from './source.js';
import { parse } from './syntax/parse.js';
import type { Statement } from './syntax/tree.js';

/** Keeps what it is told, to tell it to other reports. */
class Recording extends Report {
  readonly entries: Parameters<Report['add']>[] = [];

  override add(...entry: Parameters<Report['add']>): void {
    this.entries.push(entry);
  }
}

export class Cache {
  readonly printer = new Printer();
  readonly #trees = new Memo<{ statements: readonly Statement[]; faults: Recording }>();

  /** How many results it holds. */
  get size(): number {
    return this.#trees.size + this.printer.printed.size;
  }

  parse(source: Source, report: Report): readonly Statement[] {
    const { statements, faults } = this.#trees.get(`${source.path}\0${source.text}`, () => {
      const faults = new Recording(report.isLenient);
      return { statements: parse(source, faults).statements, faults };
    });
    for (const entry of faults.entries) report.add(...entry);
    return statements;
  }

  /** What was printed outlasts a run with errors, since mending those brings most of it back. */
  sweep(hasEmitted: boolean): void {
    this.#trees.sweep();
    if (hasEmitted) this.printer.printed.sweep();
  }
}
