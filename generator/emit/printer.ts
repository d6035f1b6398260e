// Prints ts-morph's structures. That is much of a cold run's work, so the texts are remembered.

import {
  IndentationText,
  NewLineKind,
  Project,
  QuoteKind,
  type CodeBlockWriter,
  type StatementStructures,
} from 'ts-morph';
import { Memo } from '../memo.js';

const PRINTED = new Error('The file has been printed');

/**
 * ts-morph prints a structure only on the way to parsing it, which takes as long again. So the last
 * thing that it is given to write takes the text, and stops it there.
 */
function textOf(project: Project, structure: StatementStructures): string {
  let text = '';
  const trailingTrivia = (writer: CodeBlockWriter): never => {
    text = writer.toString();
    throw PRINTED;
  };
  try {
    project.createSourceFile('emitted.ts', { statements: [structure], trailingTrivia });
  } catch (error) {
    if (error !== PRINTED) throw error;
  }
  return text;
}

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
      return textOf(this.#project, structure);
    });
  }
}
