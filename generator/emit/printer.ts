// Prints ts-morph's structures. That is most of a cold run's work, so the texts are remembered.

import {
  IndentationText,
  NewLineKind,
  Project,
  QuoteKind,
  type StatementStructures,
} from 'ts-morph';
import { Memo } from '../memo.js';

export class Printer {
  readonly printed = new Memo<string>();
  #project: Project | undefined;

  /** The structure must be plain data, with no writer function in it. */
  print(structure: StatementStructures): string {
    return this.printed.get(JSON.stringify(structure), () => {
      this.#project ??= new Project({
        useInMemoryFileSystem: true,
        skipLoadingLibFiles: true,
        manipulationSettings: {
          indentationText: IndentationText.TwoSpaces,
          newLineKind: NewLineKind.LineFeed,
          quoteKind: QuoteKind.Single,
        },
      });
      const file = this.#project.createSourceFile('emitted.ts', { statements: [structure] });
      const text = file.getFullText();
      file.forget();
      return text;
    });
  }
}
