// Wraps the model's code in the functions that definitions and machines hold.

import { uncapitalised } from '../english.js';
import type { Class, Rule, Snippet } from '../model.js';
import { NamePool, quote } from './identifiers.js';
import { block, fitsOnALine, indent, type Properties } from './layout.js';
import type { Module } from './module.js';
import { variablesOf } from './names.js';
import { translate, type Translation } from './translate.js';
import type { Surroundings } from './translation/draft.js';

/** What a function gets after its entity. */
export interface Arguments {
  /** The parameter that takes out those that are used, or null if none is. */
  parameter(uses: ReadonlySet<string>): string | null;
  readonly sender?: Surroundings['sender'];
}

export const NO_ARGUMENTS: Arguments = { parameter: () => null };

/** Names for a function's own variables that none of its code uses or would hide. */
export function namesBeside(module: Module, snippets: readonly Snippet[]): NamePool {
  return new NamePool(
    snippets.flatMap((one) => [...one.locals, ...variablesOf(one, module.model)]),
  );
}

/** `game`, for a Game. */
export function selfName(module: Module, owner: Class, taken: NamePool): string {
  const natural = uncapitalised(owner.name);
  const isFree = !taken.has(natural) && !module.names.declared.has(natural) && natural !== 'rule';
  return taken.claim(isFree && natural !== 'statics' ? natural : 'self', (name) =>
    module.names.declared.has(name),
  );
}

/** A function's parameters, less those at the end that it does not use. */
export function parametersFor(
  module: Module,
  owner: Class,
  self: string,
  usesSelf: boolean,
  rest: string | null,
): string {
  if (!usesSelf && rest === null) return '';
  const first = `${usesSelf ? '' : '_'}${self}: ${module.classType(owner)}`;
  return rest === null ? first : `${first}, ${rest}`;
}

export function arrow(
  parameters: string,
  returns: string | null,
  body: Pick<Translation, 'text' | 'isBlock'>,
): string {
  const head = `(${parameters})${returns === null ? '' : `: ${returns}`} =>`;
  if (body.isBlock) return `${head} ${block([body.text])}`;
  const line = `${head} ${body.text}`;
  return fitsOnALine(line, 84) ? line : `${head}\n${indent(body.text)}`;
}

export function functionOf(
  module: Module,
  snippet: Snippet,
  returns: string | null,
  args: Arguments = NO_ARGUMENTS,
): string {
  const self = selfName(module, snippet.owner, namesBeside(module, [snippet]));
  const body = translate(module, snippet, { self, sender: args.sender });
  const rest = args.parameter(body.uses);
  return arrow(parametersFor(module, snippet.owner, self, body.usesSelf, rest), returns, body);
}

export function oneLine(text: string): string {
  return text.trim().replace(/\s*\n\s*/g, ' ');
}

/** What every rule has: its place, its text, and the reason it gives. */
export function ruleProperties(
  module: Module,
  { span, test, reason }: Rule,
  args: Arguments,
  own: Properties,
  textPrefix = '',
): Properties {
  return {
    source: module.source(span),
    text: quote(textPrefix + oneLine(test.code.text)),
    ...own,
    reason: reason && functionOf(module, reason, 'string', args),
  };
}

export function conditionProperties(module: Module, rule: Rule, args = NO_ARGUMENTS): Properties {
  return ruleProperties(module, rule, args, { holds: functionOf(module, rule.test, null, args) });
}

/** An activity's `run`. */
export function activityFunction(module: Module, snippet: Snippet): string {
  const self = selfName(module, snippet.owner, namesBeside(module, [snippet]));
  const body = translate(module, snippet, { self });
  const signal = body.uses.has('$signal') ? `$signal: ${module.global('AbortSignal')}` : null;
  const parameters = parametersFor(module, snippet.owner, self, body.usesSelf, signal);
  const returns = `${module.global('Generator')}<unknown, void, unknown>`;
  return `function* (${parameters}): ${returns} ${block([body.text])}`;
}
