// Emits the layers of `before`, `after` and `around` code.

import type { Class, Injection, Operation, Snippet } from '../model.js';
import { argumentFor, creationMembers } from '../resolve/injections.js';
import { namesBeside, selfName } from './functions.js';
import { access, keyName, quote, variableName } from './identifiers.js';
import { block, braces, lineComment, membersOf } from './layout.js';
import type { Module } from './module.js';
import { translate, type Translation } from './translate.js';
import { parameterTexts, typeText } from './types.js';

export function snippetsOf({ before, around, after }: Injection): Snippet[] {
  return [...before, ...(around ? [around] : []), ...after];
}

function resultType(
  module: Module,
  owner: Class,
  { returns, member, on, isStatic }: Operation,
): string {
  if (returns) return typeText(module, returns);
  const holder = isStatic ? `(typeof ${module.classValue(owner)})` : module.classType(owner);
  const declared = `${holder}[${quote(member!)}]`;
  return on === 'get' ? declared : `${module.global('ReturnType')}<${declared}>`;
}

function mention(translations: readonly Translation[], name: string): boolean {
  return translations.some(({ uses }) => uses.has(name));
}

/** The statements of one layer, in which `call` is the operation within. */
export function layerStatements(
  module: Module,
  owner: Class,
  injection: Injection,
  self: string,
  call: string,
): string[] {
  const { operation, around } = injection;
  const { result } = operation;
  const isVoid = operation.returns?.kind === 'void';
  const proceed = isVoid ? call : `${result} = ${call}`;
  const translated = (snippets: readonly Snippet[]): Translation[] =>
    snippets.map((snippet) => translate(module, snippet, { self, proceed }));
  const before = translated(around ? [around] : injection.before);
  const after = translated(injection.after);
  const [opening, closing] = [before, after].map((all) => all.map(({ text }) => text)) as [
    string[],
    string[],
  ];

  if (isVoid) return [...opening, ...(around ? [] : [`${call};`]), ...closing];
  if (!around && !mention(before, result)) {
    if (after.length === 0) return [...opening, `return ${call};`];
    const keyword = mention(after, result) ? 'let' : 'const';
    return [...opening, `${keyword} ${proceed};`, ...closing, `return ${result};`];
  }
  const type = resultType(module, owner, operation);
  const declaration = type === 'boolean' ? `let ${result} = false;` : `let ${result}!: ${type};`;
  return [
    declaration,
    ...opening,
    ...(around ? [] : [`${proceed};`]),
    ...closing,
    `return ${result};`,
  ];
}

/** The constructor's code sees each value given for `name` as `aName`, and may change it. */
function constructorFunction(module: Module, owner: Class, injection: Injection): string {
  const taken = namesBeside(module, snippetsOf(injection));
  const [self, proceed, init] = [
    selfName(module, owner, taken),
    taken.claim('proceed'),
    taken.claim('init'),
  ];
  const usedBy = (snippets: readonly Snippet[]): string[] => {
    const translations = snippets.map((snippet) => translate(module, snippet, { self }));
    return creationMembers(owner)
      .map(({ name }) => name)
      .filter((name) => mention(translations, argumentFor(name)));
  };
  const early = usedBy(injection.around ? [injection.around] : injection.before);
  const late = usedBy(injection.after).filter((name) => !early.includes(name));
  const pairs = early.map((name) => `${keyName(name)}: ${argumentFor(name)}`);
  const given = early.length > 0 ? braces([`...${init}`, ...pairs]) : init;
  const readings = late.map((name) => `;\nconst ${argumentFor(name)} = ${self}${access(name)}`);

  const { init: initType } = module.names.ofClass(owner);
  const statements = [
    early.length > 0 ? `let ${braces(pairs)} = ${init};` : '',
    ...layerStatements(module, owner, injection, self, `${proceed}(${given})${readings.join('')}`),
  ];
  const parameters = [`${proceed}: (${init}: ${initType}) => void`, `${init}: ${initType}`];
  return method(module, owner, injection, self, parameters, '', statements);
}

function method(
  module: Module,
  owner: Class,
  injection: Injection,
  self: string,
  parameters: readonly string[],
  returns: string,
  statements: readonly string[],
): string {
  const body = block(statements);
  const prefix = body.includes(self) ? '' : '_';
  const all = [`${prefix}${self}: ${module.classType(owner)}`, ...parameters].join(', ');
  return `${module.mark(injection.span)}run(${all})${returns} ${body}`;
}

function layerFunction(module: Module, owner: Class, injection: Injection): string {
  const { operation } = injection;
  const taken = namesBeside(module, snippetsOf(injection));
  const [self, proceed] = [selfName(module, owner, taken), taken.claim('proceed')];
  const own = parameterTexts(module, operation.parameters);
  const type = resultType(module, owner, operation);
  const call = `${proceed}(${operation.parameters.map(({ name }) => variableName(name)).join(', ')})`;
  const statements = layerStatements(module, owner, injection, self, call);
  // Only a getter's or method's result is used. Elsewhere any early `return` is a veto.
  const returns = operation.on === 'get' || operation.on === 'call' ? `: ${type}` : '';
  const parameters = [`${proceed}: (${own.join(', ')}) => ${type}`, ...own];
  return method(module, owner, injection, self, parameters, returns, statements);
}

export function injectionDefinitions(module: Module, owner: Class): string[] {
  return owner.injections
    .filter(({ operation }) => !operation.isStatic)
    .map((injection) => {
      const { on, member } = injection.operation;
      const run = (on === 'create' ? constructorFunction : layerFunction)(module, owner, injection);
      const properties = {
        on: quote(on),
        member: member !== null && quote(member),
        source: module.source(injection.span),
      };
      return lineComment(injection.doc) + braces([...membersOf(properties), run]);
    });
}
