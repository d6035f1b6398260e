// Adds a typed TypeScript body to the model's mixin file for each piece of code that cannot run.

import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import type { Compilation } from '../compile.js';
import { place as placeOf } from '../diagnostics/wording.js';
import { quote } from '../emit/identifiers.js';
import { indent } from '../emit/layout.js';
import { uncapitalised } from '../english.js';
import { formatModel } from '../format/index.js';
import { ancestry } from '../hierarchy.js';
import { wholeFile } from '../load.js';
import { mixinPathOf } from '../mixin.js';
import type { Snippet, Type } from '../model.js';
import type { Context } from '../resolve/context.js';
import { fingerprintOf } from '../resolve/stand-ins.js';
import { nameOfType } from '../resolve/types.js';
import { textOf } from '../source.js';
import type * as syntax from '../syntax/tree.js';
import type { Place } from './places.js';

const UNWRITTEN = 'is still to be written';

function headerFor(path: string): string {
  return [
    `// TypeScript for the Java of ${basename(path)}. Ruleloom reads this file with that model.`,
    '// Write each body in place of its `throw`. `--scaffold` only ever adds to this file.',
    '// A name that ends in a code, such as `_3fa2c1`, ties its body to the Java that it stands in for.',
    '',
  ].join('\n');
}

function typeName(type: Type | null): string {
  if (!type) return 'Object';
  return type.kind === 'states' ? 'String' : nameOfType(type).replace(/\{.*\}/, 'String');
}

/** The class's own method with this body, if it can simply be declared again for TypeScript. */
function plainMethodOf(
  { declarations }: Context,
  { owner, code }: Snippet,
): syntax.MethodDeclaration | undefined {
  const methodsOf = ({ members }: { members: syntax.Member[] }): syntax.MethodDeclaration[] =>
    members.filter((member) => member.kind === 'method');
  const method = methodsOf(declarations.classes.get(owner.name)!).find(({ bodies }) =>
    bodies.some((body) => body.code === code),
  );
  if (!method || method.preconditions.length + method.postconditions.length > 0) return undefined;
  const isOfTrait = [...declarations.classes.values()]
    .filter(({ form }) => form === 'trait')
    .flatMap(methodsOf)
    .some(({ source, start }) => source === method.source && start === method.start);
  const isRenamed = owner.members.some(({ writtenAs }) => writtenAs === method.name.text);
  return isOfTrait || isRenamed ? undefined : method;
}

function headingOf(
  context: Context,
  snippet: Snippet,
  { word, parameters, returns }: Place,
): string {
  const method = plainMethodOf(context, snippet);
  if (!method) {
    const given = parameters.map(({ name, type }) => `${typeName(type)} ${name}`).join(', ');
    return `${typeName(returns)} ${uncapitalised(word)}_${fingerprintOf(snippet.code)}(${given})`;
  }
  const written = method.returns ? textOf(method.returns) : '';
  const mayBeNull = returns?.kind === 'optional' && !written.startsWith('Optional');
  const call = `${method.name.text}(${method.parameters.map(textOf).join(', ')})`;
  return [...method.modifiers, mayBeNull ? `Optional<${written}>` : written, call]
    .filter(Boolean)
    .join(' ');
}

function commented({ text }: syntax.Code): string[] {
  const lines = text
    .replaceAll('\t', '  ')
    .split(/\r\n|[\n\r\u2028\u2029]/)
    .filter((line) => line.trim());
  const margin = lines.reduce((least, line) => Math.min(least, line.search(/\S/)), Infinity);
  return lines.map((line) => `// ${line.slice(margin).trimEnd()}`);
}

function bodyOf({ model }: Context, { code }: Snippet, { what }: Place): string {
  const error = model.classes.has('Error') ? 'globalThis.Error' : 'Error';
  const message = quote(`${what.replaceAll('`', '')} ${UNWRITTEN}`);
  return [`// ${placeOf(code)}`, ...commented(code), `throw new ${error}(${message});`].join('\n');
}

/** The text of the classes, and how many bodies they hold. Code that is repeated gets one. */
function scaffoldOf({ context, bodies }: Compilation): { text: string; count: number } {
  const classes = new Map<string, Map<string, string>>();
  for (const [snippet, place] of bodies?.throwing ?? []) {
    const heading = headingOf(context, snippet, place);
    const key = /_[\da-f]{6}(?=\()/.exec(heading)?.[0];
    if (key && ancestry(snippet.owner).some(({ name }) => classes.get(name)?.has(key))) continue;
    const own = classes.get(snippet.owner.name) ?? new Map<string, string>();
    own.set(
      key ?? heading,
      `${heading} TypeScript {\n${indent(bodyOf(context, snippet, place))}\n}`,
    );
    classes.set(snippet.owner.name, own);
  }
  const texts = [...classes].map(([name, own]) => {
    const keyword = context.model.classes.get(name)!.isInterface ? 'interface' : 'class';
    const text = `${keyword} ${name} {\n${indent([...own.values()].join('\n\n'))}\n}\n`;
    const formatted = formatModel({ path: '', text });
    return `\n${formatted.ok ? formatted.text : text}`;
  });
  const count = [...classes.values()].reduce((sum, { size }) => sum + size, 0);
  return { text: texts.join(''), count };
}

export interface Scaffold {
  /** The absolute path of the mixin file. */
  readonly file: string;
  /** How many bodies were added to it. */
  readonly added: number;
}

export function writeScaffold(compilation: Compilation): Scaffold {
  const path = resolve(compilation.path);
  const file = mixinPathOf(path, path === compilation.model.folder);
  const { text, count } = scaffoldOf(compilation);
  if (count === 0 || compilation.report.hasErrors) return { file, added: 0 };
  try {
    const earlier = existsSync(file) ? readFileSync(file, 'utf8') : null;
    if (earlier?.includes('\0')) throw new Error('it is in UTF-16.');
    const addition =
      (earlier === null ? headerFor(path) : earlier.endsWith('\n') ? '' : '\n') + text;
    appendFileSync(file, earlier?.includes('\r\n') ? addition.replaceAll('\n', '\r\n') : addition);
    return { file, added: count };
  } catch (error) {
    compilation.report.add('unwritable-scaffold', wholeFile(file), {
      cause: (error as Error).message,
    });
    return { file, added: 0 };
  }
}

/** Lists the bodies of the mixin file that are yet to be written, or that nothing needs any more. */
export function checkScaffold({ model, report, standIns }: Context): void {
  for (const { name } of standIns.unused) report.add('unused-stand-in', name, { name: name.text });
  for (const snippet of model.snippets) {
    const { code } = snippet.standIn ?? snippet;
    if (!code.text.includes(` ${UNWRITTEN}');`)) continue;
    report.add('unwritten-body', code, {});
  }
}
