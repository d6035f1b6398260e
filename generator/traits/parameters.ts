// Binds a trait's type parameters, and puts the bound types in their place.

import { NEVER_LENIENT } from '../diagnostics/report.js';
import { closest } from '../english.js';
import type { Context } from '../resolve/context.js';
import { lastPart, type Gathered } from '../resolve/gather.js';
import { BUILT_INS, reportUnknownType } from '../resolve/types.js';
import type { BuiltIn } from '../model.js';
import { edited, rewritten, type CodePlace } from '../syntax/rewrite.js';
import type { Code, IsA, Name } from '../syntax/tree.js';
import { wordsOf } from './words.js';

/** Each parameter's type, at the place where it was chosen. */
export type Bindings = ReadonlyMap<string, Name>;

const IN_CODE: Record<BuiltIn, string> = {
  String: 'string',
  Character: 'string',
  Integer: 'number',
  Double: 'number',
  Decimal: 'Decimal',
  Boolean: 'boolean',
  Date: 'string',
  Time: 'string',
  Instant: 'number',
};

export function checkTypeParameters(context: Context, trait: Gathered): void {
  const { declarations, report } = context;
  const names = trait.typeParameters.map(({ name }) => name.text);
  trait.typeParameters.forEach(({ name, bounds }, index) => {
    if (names.indexOf(name.text) < index) {
      report.add('duplicate-parameter', name, { name: name.text });
    }
    const formOf = (bound: Name): string | undefined =>
      names.includes(bound.text) ? 'type' : declarations.classes.get(lastPart(bound.text))?.form;
    for (const bound of bounds.filter((one) => (formOf(one) ?? 'trait') === 'trait')) {
      reportUnknownType(context, bound, declarations.classes.keys(), NEVER_LENIENT);
    }
    const [first, second] = bounds.filter((bound) => formOf(bound) === 'class');
    if (first && second) {
      report.add('two-class-bounds', second, { first: first.text, second: second.text });
    }
  });
}

/** Null, after a diagnostic, unless every parameter has a type. */
export function bind({ report }: Context, trait: Gathered, use: IsA): Bindings | null {
  const names = trait.typeParameters.map(({ name }) => name.text);
  const bindings = new Map<string, Name>();
  let isSound = true;
  for (const adjustment of use.adjustments) {
    if (adjustment.kind !== 'bind') continue;
    const { parameter, type } = adjustment;
    const name = parameter.text;
    if (names.includes(name) && !bindings.has(name)) {
      bindings.set(name, type);
      continue;
    }
    isSound = false;
    if (bindings.has(name)) report.add('adjusted-twice', parameter, { name });
    else {
      const details = { trait: trait.name.text, name, similar: closest(name, names) };
      report.add('not-in-trait', parameter, { ...details, what: 'type parameter' });
    }
  }
  if (!isSound) return null;
  for (const { name, fallback } of trait.typeParameters) {
    if (fallback && !bindings.has(name.text)) {
      bindings.set(name.text, bindings.get(fallback.text) ?? fallback);
    }
  }
  const missing = [...new Set(names)].filter((name) => !bindings.has(name));
  if (missing.length === 0) return bindings;
  report.add('unbound-parameter', use.name, { trait: trait.name.text, names: missing });
  return null;
}

function boundInCode(context: Context, bindings: Bindings, code: Code, place: CodePlace): Code {
  const asType = ({ text }: Name): string => {
    const name = lastPart(text);
    const builtIn = context.declarations.classes.has(name) ? undefined : BUILT_INS.get(name);
    return builtIn ? IN_CODE[builtIn] : name;
  };
  const isMarked = (start: number): boolean => code.text[start - 1] === '#';
  const starts = new Set(wordsOf(code, place).map(({ start }) => start));
  const marked = [...code.text.matchAll(/#(\p{ID_Continue}+)#/gu)].flatMap((match) => {
    const type = bindings.get(match[1]!);
    const [start, end] = [match.index, match.index + match[0].length];
    // In a string, or as part of a longer name such as `get#T#`, it is the model's word.
    const isJoined = /\p{ID_Continue}/u.test(code.text.charAt(start - 1) + code.text.charAt(end));
    const isType = starts.has(start + 1) && !isJoined;
    return type ? [{ start, end, parts: [isType ? asType(type) : lastPart(type.text)] }] : [];
  });
  const bare = wordsOf(code, place).flatMap(({ text, start, qualifier }) => {
    const type = qualifier === null && !isMarked(start) ? bindings.get(text) : undefined;
    return type ? [{ start, end: start + text.length, parts: [asType(type)] }] : [];
  });
  return edited(code, [...marked, ...bare]);
}

export function withTypesBound<Node>(context: Context, node: Node, bindings: Bindings): Node {
  if (bindings.size === 0) return node;
  return rewritten(node, {
    type: (name) => bindings.get(name.text) ?? name,
    code: (code, place) => boundInCode(context, bindings, code, place),
  });
}
