// Reads a model's `import` statements. What one file imports, all the model's code may use.

import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { ts } from 'ts-morph';
import type { ImportedName } from '../model.js';
import { similarFile } from '../neighbours.js';
import type { Code } from '../syntax/tree.js';
import type { Context } from './context.js';

type Binding = Pick<ImportedName, 'local' | 'exported' | 'typeOnly'>;

function bindingsOf({ name, namedBindings, phaseModifier }: ts.ImportClause): Binding[] {
  const typeOnly = phaseModifier === ts.SyntaxKind.TypeKeyword;
  const bindings: Binding[] = name ? [{ local: name.text, exported: 'default', typeOnly }] : [];
  if (!namedBindings) return bindings;
  if (ts.isNamespaceImport(namedBindings)) {
    return [...bindings, { local: namedBindings.name.text, exported: '*', typeOnly }];
  }
  const named = namedBindings.elements.map((element) => ({
    local: element.name.text,
    exported: (element.propertyName ?? element.name).text,
    typeOnly: typeOnly || element.isTypeOnly,
  }));
  return [...bindings, ...named];
}

/** The files that an import of `path` may mean. */
export function filesBehind(path: string): string[] {
  const endings = ['', '.ts', '.js', '/index.ts', '/index.js'];
  return [path.replace(/\.([cm]?)js(x?)$/, '.$1ts$2'), ...endings.map((ending) => path + ending)];
}

function resolveImport({ model, report }: Context, code: Code): void {
  const [statement] = ts.createSourceFile(
    'import.ts',
    code.text,
    ts.ScriptTarget.Latest,
  ).statements;
  const declaration = statement && ts.isImportDeclaration(statement) ? statement : null;
  if (!declaration?.importClause || !ts.isStringLiteral(declaration.moduleSpecifier)) {
    model.incomplete = true;
    return report.add('malformed-import', code, {});
  }
  const specifier = declaration.moduleSpecifier.text;
  const isFile = /^\.{0,2}\//.test(specifier);
  const from = isFile ? resolve(dirname(code.source.path), specifier) : specifier;
  if (isFile && !filesBehind(from).some(existsSync)) {
    const found = similarFile(filesBehind(from)[0]!) ?? similarFile(from);
    const similar =
      found && specifier.replace(/[^/]*$/, () => found.replace(/\.([cm]?)ts$/, '.$1js'));
    report.add('missing-import', code, { name: specifier, similar });
  }
  const attributes = (declaration.attributes?.elements ?? []).map(({ name, value }) => ({
    name: name.text,
    value: (value as ts.StringLiteral).text,
  }));
  for (const binding of bindingsOf(declaration.importClause)) {
    const known = model.imports.get(binding.local);
    if (known && (known.from !== from || known.exported !== binding.exported)) {
      report.add('duplicate-type', code, { name: binding.local, first: known.span });
    } else if (!known || known.typeOnly) {
      model.imports.set(binding.local, { ...binding, from, isFile, attributes, span: code });
    }
  }
}

export function resolveImports(context: Context): void {
  for (const { code } of context.declarations.imports) resolveImport(context, code);
}
