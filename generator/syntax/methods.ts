// Methods, and the parameters that they share with events.

import { typedName } from './attributes.js';
import { documented, semicolon } from './blocks.js';
import { condition, languages, restOfBody, restOfGuard, startsBody } from './code.js';
import { rule, type Rule } from './grammar.js';
import { dottedName, name, pastType, typeName } from './names.js';
import { fail } from './recovery.js';
import type { Token } from './scanner.js';
import type { Body, Condition, MethodDeclaration, Parameter } from './tree.js';

const modifiers = new Set(
  'public protected private static abstract final synchronized async queued override'.split(' '),
);

function isModifier(token: Token): boolean {
  return modifiers.has(token.image) && token.next.isWord;
}

/** The `(` of the method whose declaration starts at `token`, or null if none does. */
export function methodParenthesis(token: Token): Token | null {
  let at = token;
  while (isModifier(at)) at = at.next;
  if (at.isWord && at.next.kind !== '(') at = pastType(at);
  return at.isWord && at.next.kind === '(' ? at.next : null;
}

/** Whether `token` is an `in` that opens a domain, rather than a parameter of that name. */
function startsDomain(token: Token): boolean {
  return token.is('in') && !token.next.is(',', ')', 'in');
}

const parameter: Rule<Parameter> = rule('parameter', (g) => {
  const first = g.next;
  if (first.isWord && first.next.kind === ':') {
    fail(g, 'type-after-name', first.next, { name: first.image, type: first.next.next.image });
  }
  g.maybeIf(
    1,
    (next) => next.is('final') && pastType(next.next).isWord && !startsDomain(pastType(next.next)),
    () => g.take('Word'),
  );
  const declared = g.choose(2, [
    { GATE: () => startsDomain(g.next.next), ALT: () => ({ type: null, name: g.read(name) }) },
    { ALT: () => g.read(typedName) },
  ]);
  const domain = g.maybe(3, () => {
    g.take('in');
    return condition(g, 'domain');
  });
  return { ...g.cursor.from(first), ...declared, domain };
});

export const parameters: Rule<Parameter[]> = rule('parameters', (g) => {
  g.take('(');
  const found = g.maybe(1, () => g.separated(2, ',', parameter));
  g.take(')');
  return found ?? [];
});

/** `[pre: …]`, or with a name, `[positive pre: …]`. */
function startsContract(token: Token): boolean {
  const isKind = (at: Token): boolean => at.is('pre', 'post') && at.next.kind === ':';
  return (
    token.kind === '[' && (isKind(token.next) || (token.next.isWord && isKind(token.next.next)))
  );
}

interface MethodBody {
  readonly body: Body;
  readonly contracts: readonly { readonly kind: string; readonly condition: Condition }[];
}

const methodBody: Rule<MethodBody> = rule('methodBody', (g) => {
  const tags = g.read(languages);
  const open = g.take('{');
  const contracts = g.repeatIf(1, startsContract, () => {
    const bracket = g.take('[');
    const kind = g.repeat(2, () => g.take('Word').image).at(-1)!;
    g.take(':');
    return { kind, condition: restOfGuard(g, bracket) };
  });
  return { body: restOfBody(g, open, tags), contracts };
});

export const method: Rule<MethodDeclaration> = rule('method', (g) => {
  const first = g.next;
  const written = g.repeatIf(1, isModifier, () => g.take('Word').image);
  const returns = g.maybeIf(
    2,
    (next) => next.next.kind !== '(',
    () => g.read(typeName),
  );
  const declared = g.read(name);
  const taken = g.read(parameters);
  if (g.next.kind === ':') {
    fail(g, 'type-after-name', g.next, { name: `${declared.text}(…)`, type: g.next.next.image });
  }
  g.maybe(3, () => {
    g.take('throws');
    g.separated(4, ',', dottedName);
  });
  const found = g.choose<MethodBody[]>(5, [
    {
      GATE: () => startsBody(g.next) || (!g.next.startsLine && g.next.next.kind === '{'),
      ALT: () => [g.read(methodBody), ...g.repeatIf(6, startsBody, () => g.read(methodBody))],
    },
    {
      ALT: () => {
        g.read(semicolon);
        return [];
      },
    },
  ]);
  return g.act(() => {
    const contracts = found.flatMap((each) => each.contracts);
    const ofKind = (kind: string): Condition[] =>
      contracts.filter((each) => each.kind === kind).map((each) => each.condition);
    return {
      kind: 'method',
      ...documented(g, first),
      modifiers: written,
      returns,
      name: declared,
      parameters: taken,
      preconditions: ofKind('pre'),
      postconditions: ofKind('post'),
      bodies: found.map((each) => each.body),
    };
  });
});

/** `(int, String)`, where only types are given. Null for `(...)`, which stands for any. */
export const parameterTypes: Rule<string[] | null> = rule('parameterTypes', (g) => {
  g.take('(');
  const any = g.maybe(1, () => g.take('...'));
  const types = g.maybe(2, () => g.separated(3, ',', parameterType));
  g.take(')');
  return any === null ? (types ?? []) : null;
});

const parameterType: Rule<string> = rule('parameterType', (g) => {
  const first = g.next;
  g.read(typeName);
  const written = first.source.text.slice(first.start, g.cursor.previous.end);
  g.maybe(1, () => g.read(name));
  return written.replace(/\s/g, '');
});
