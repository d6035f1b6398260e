// Asks TypeScript about the model's code. The answers are in the code that would be generated, and
// its marks lead there. That takes a while, so nothing is done before the first question.

import { join } from 'node:path';
import { ts } from 'ts-morph';
import { giveStandIn, parseSnippet } from '../code/parse.js';
import { emit } from '../emit/emit.js';
import type { GeneratedFile } from '../emit/module.js';
import { Names } from '../emit/names.js';
import type { Class, Model } from '../model.js';
import { programOf, slashed } from '../program.js';
import type { Span } from '../source.js';
import { spanIn } from '../typecheck.js';
import type { Setting } from './reading.js';

interface Compiled {
  readonly program: ts.Program;
  readonly checker: ts.TypeChecker;
  readonly files: ReadonlyMap<string, GeneratedFile>;
  readonly classes: ReadonlyMap<string, Class>;
  /** Where each place of the model went. A trait's code goes to each class that uses it. */
  readonly marks: ReadonlyMap<string, readonly { path: string; offset: number }[]>;
}

function keyOf({ source, start }: Span): string {
  return `${start} ${source.path}`;
}

function nodeAt(node: ts.Node, offset: number): ts.Node {
  const child = node.forEachChild((one) => (offset < one.end ? one : undefined));
  return child ? nodeAt(child, offset) : node;
}

/** Code that does not parse would spoil the whole file that it is pasted in. */
function leaveOutBrokenCode({ snippets }: Model): void {
  for (const snippet of snippets.filter((one) => parseSnippet(one).fault)) {
    const form = snippet.form === 'statements' ? 'statements' : 'expression';
    giveStandIn(snippet, { code: { ...snippet.code, text: 'null!' }, form });
  }
}

function compiled(model: Model, { folder, cache: { printer }, parsed }: Setting): Compiled {
  leaveOutBrokenCode(model);
  const emitted = emit(model, folder, model.name, printer);
  printer.printed.sweep();
  const pathOf = (file: string): string => slashed(join(folder, file));
  const marks = new Map<string, { path: string; offset: number }[]>();
  for (const file of emitted) {
    const path = pathOf(file.path);
    for (const { span, offset } of file.marks) {
      marks.set(keyOf(span), [...(marks.get(keyOf(span)) ?? []), { path, offset }]);
    }
  }
  const names = new Names(model);
  const program = programOf([{ model, folder, files: emitted }], parsed);
  return {
    program,
    // Making it also gives the nodes their parents.
    checker: program.getTypeChecker(),
    files: new Map(emitted.map((file) => [pathOf(file.path), file])),
    classes: new Map(
      [...model.classes.values()].map((type) => [pathOf(names.ofClass(type).file), type]),
    ),
    marks,
  };
}

export class Types {
  readonly #compile: () => Compiled;
  #compiled: Compiled | null | undefined;

  constructor(model: Model, setting: Setting) {
    this.#compile = () => compiled(model, setting);
  }

  /** Only for nodes that `nodesAt` gave. */
  get checker(): ts.TypeChecker {
    return this.#compiled!.checker;
  }

  /** The first token of each copy of what is written at the span. */
  nodesAt(span: Span): ts.Node[] {
    if (this.#compiled === undefined) {
      try {
        this.#compiled = this.#compile();
      } catch {
        // The emitters count on a model without errors. Most errors do not trouble them.
        this.#compiled = null;
      }
    }
    return (this.#compiled?.marks.get(keyOf(span)) ?? []).map(({ path, offset }) =>
      nodeAt(this.#compiled!.program.getSourceFile(path)!, offset),
    );
  }

  /** The classes in whose files the symbol is declared. */
  classesDeclaring(symbol: ts.Symbol | undefined): Class[] {
    return (symbol?.declarations ?? []).flatMap(
      (declaration) => this.#compiled!.classes.get(declaration.getSourceFile().fileName) ?? [],
    );
  }

  /** The properties of the object that the node is a key of, as its place in the code wants them. */
  wantedKeys({ parent }: ts.Node): ts.Symbol[] | null {
    const isKey = ts.isShorthandPropertyAssignment(parent) || ts.isPropertyAssignment(parent);
    if (!isKey) return null;
    return (
      this.checker.getContextualType(parent.parent)?.getNonNullableType().getProperties() ?? []
    );
  }

  /** What a name stands for, past any import, and for a key or a destructured name its property. */
  symbolOf(node: ts.Node): ts.Symbol | undefined {
    const { checker } = this;
    const { parent } = node;
    const name = node.getText();
    if (ts.isObjectLiteralElementLike(parent) && parent.name === node) {
      return this.wantedKeys(node)?.find((key) => key.name === name);
    }
    const isDestructured =
      ts.isBindingElement(parent) &&
      ts.isObjectBindingPattern(parent.parent) &&
      (parent.propertyName ?? parent.name) === node;
    if (isDestructured) return checker.getTypeAtLocation(parent.parent).getProperty(name);
    const symbol = checker.getSymbolAtLocation(node);
    return symbol && symbol.flags & ts.SymbolFlags.Alias
      ? checker.getAliasedSymbol(symbol)
      : symbol;
  }

  /** Where it was written: in the model, or in a file on the disk. */
  spansOf(symbol: ts.Symbol): Span[] {
    return (symbol.declarations ?? []).flatMap((declaration) => {
      const name = ts.getNameOfDeclaration(declaration) ?? declaration;
      const { fileName: path, text } = declaration.getSourceFile();
      const generated = this.#compiled!.files.get(path);
      if (generated) return spanIn(generated, name.getStart()) ?? [];
      return { source: { path, text }, start: name.getStart(), end: name.end };
    });
  }

  /** Such as `count: number` or `at(index: number): Card`. */
  signatureOf(symbol: ts.Symbol, at: ts.Node): string {
    const type = this.checker.getTypeOfSymbolAtLocation(symbol, at);
    const [call] = type.getCallSignatures();
    return call
      ? symbol.name + this.checker.signatureToString(call)
      : `${symbol.name}: ${this.checker.typeToString(type)}`;
  }

  docOf(symbol: ts.Symbol): string {
    return ts.displayPartsToString(symbol.getDocumentationComment(this.checker));
  }
}
