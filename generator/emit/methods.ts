// Emits a class's own methods and its events.

import { Scope } from 'ts-morph';
import { inheritedMember } from '../hierarchy.js';
import type { Event, Member, Method, Snippet, Type } from '../model.js';
import type { MethodStructure } from './accessors.js';
import { namesBeside } from './functions.js';
import { access, keyName, memberName, quote, variableName } from './identifiers.js';
import { layerStatements, snippetsOf } from './injections.js';
import { block, braces, docsOf } from './layout.js';
import { GAP } from './marks.js';
import type { Module } from './module.js';
import { isInText } from './state-test.js';
import { translate } from './translate.js';
import { parameterTexts, typeText, zeroOf } from './types.js';

export function throwUnwritten(
  module: Module,
  { owner, name, span }: Pick<Method, 'owner' | 'name' | 'span'>,
  where = '',
): string {
  const place = module.source(span).slice(1, -1);
  const message = quote(`${owner.name}.${name} (${place}) has no TypeScript body${where}`);
  return `throw new ${module.global('Error')}(${message});`;
}

function codeOf(module: Module, method: Method, snippet: Snippet): string {
  const pieces = method.atLabels.flatMap(({ when, label, until, code }) => {
    const { text } = translate(module, code, { self: 'this', proceed: GAP });
    if (when !== 'around') return [{ label, when, text }];
    const [opening = '', closing = ''] = text.split(`${GAP};`);
    return [
      { label, when: 'before', text: opening.trimEnd() },
      { label: until ?? label, when: until === null ? 'after' : 'before', text: closing.trim() },
    ];
  });
  const atLabel = (label: string, when: 'before' | 'after'): string[] =>
    pieces.filter((piece) => piece.label === label && piece.when === when).map(({ text }) => text);
  return translate(module, snippet, { self: 'this', atLabel }).text;
}

/** A state's body may have its own names for the parameters. */
function stateCodeOf(module: Module, method: Method, body: Snippet): string {
  const code = codeOf(module, method, body);
  const given = method.parameters.map(({ name }) => variableName(name)).join(', ');
  const own = body.locals.map((name) => variableName(name)).join(', ');
  if (own === given) return code;
  return `return (${method.isAsync ? 'async ' : ''}(${own}) => ${block([code])})(${given});`;
}

/** What a method does in a state for which it has no body: what it inherits, or nothing. */
function fallbackOf(module: Module, method: Method): string {
  const { returns, stateBodies } = method;
  if (stateBodies.length === 0) return throwUnwritten(module, method);
  const inherited = inheritedMember(method.owner, method.name);
  if (inherited?.kind === 'method' && !inherited.isAbstract) {
    const args = method.parameters.map(({ name }) => variableName(name)).join(', ');
    return `return super${access(method.name)}(${args});`;
  }
  if (returns?.kind === 'void') return '';
  const hasZero = returns && ['builtIn', 'list', 'optional'].includes(returns.kind);
  return hasZero
    ? `return ${zeroOf(module, returns)};`
    : throwUnwritten(module, method, ' for this state');
}

function statementsOf(module: Module, method: Method): string {
  const general = method.body ? codeOf(module, method, method.body) : fallbackOf(module, method);
  if (method.stateBodies.length === 0) return general;
  const branches = method.stateBodies.map(({ state, body }) => {
    const test = state.parent ? isInText(state) : 'true';
    return `if (${test}) ${block([stateCodeOf(module, method, body)])}`;
  });
  return [...branches, ...(general ? [block([general])] : [])].join(' else ');
}

/** The runtime wraps only entities' methods, so a static one has its injections written in. */
function withStaticInjections(module: Module, method: Method, statements: string): string {
  const layers = method.owner.injections.filter(
    ({ operation }) => operation.isStatic && operation.member === method.name,
  );
  const parameters = parameterTexts(module, method.parameters).join(', ');
  const args = method.parameters.map(({ name }) => variableName(name)).join(', ');
  return layers.reduceRight((inner, layer) => {
    const proceed = namesBeside(module, snippetsOf(layer)).claim('proceed');
    const returns = method.returns ? `: ${typeText(module, method.returns)}` : '';
    return [
      `const ${proceed} = ${method.isAsync ? 'async ' : ''}(${parameters})${method.isAsync ? '' : returns} => ${block([inner])};`,
      ...layerStatements(module, method.owner, layer, 'this', `${proceed}(${args})`),
    ].join('\n');
  }, statements);
}

function returnTypeText(module: Module, type: Type, isAsync: boolean): string {
  const text = typeText(module, type);
  const isPromise = type.kind === 'foreign' && type.name === 'Promise';
  return isAsync && !isPromise ? `${module.global('Promise')}<${text}>` : text;
}

export function signatureOf(
  module: Module,
  method: Method,
): Pick<MethodStructure, 'name' | 'docs' | 'parameters' | 'returnType'> {
  const { name, doc, span, returns, isAsync } = method;
  return {
    name: module.mark(span) + memberName(name),
    docs: docsOf(doc),
    parameters: method.parameters.map((parameter) => ({
      name: variableName(parameter.name),
      type: typeText(module, parameter.type),
    })),
    ...(returns && { returnType: module.mark(span) + returnTypeText(module, returns, isAsync) }),
  };
}

/** `noImplicitOverride` counts the methods of `Object` too, such as `toString`. */
export function overrides(member: Member): boolean {
  const { owner, name, kind } = member;
  const isStatic = kind === 'constant' || (kind === 'method' && member.isStatic);
  const isObjects = !isStatic && name in {} && !/^(__|constructor$)/.test(name);
  return isObjects || inheritedMember(owner, name)?.owner.isInterface === false;
}

export function methodOf(module: Module, method: Method): MethodStructure {
  const { visibility, isStatic, isAsync, isAbstract } = method;
  return {
    ...signatureOf(module, method),
    ...(visibility !== 'public' && {
      scope: visibility === 'private' ? Scope.Private : Scope.Protected,
    }),
    isStatic,
    isAsync: isAsync && !isAbstract,
    isAbstract,
    hasOverrideKeyword: overrides(method),
    ...(!isAbstract && {
      statements: withStaticInjections(module, method, statementsOf(module, method)),
    }),
  };
}

export function eventMethod(module: Module, event: Event): MethodStructure {
  const { name, doc, span, parameters } = event;
  const args = parameters.map((parameter) => {
    const [key, variable] = [keyName(parameter.name), variableName(parameter.name)];
    return key === variable ? key : `${key}: ${variable}`;
  });
  const sent = [quote(name), ...(args.length > 0 ? [braces(args)] : [])].join(', ');
  return {
    name: module.mark(span) + memberName(name),
    docs: docsOf(doc),
    parameters: parameters.map((one) => ({
      name: variableName(one.name),
      type: typeText(module, one.type),
    })),
    returnType: 'boolean',
    hasOverrideKeyword: overrides(event),
    statements: `${module.mark(span)}return this.$send(${sent});`,
  };
}
