// Invariants, and constraints on the model itself.

import { arrow, multiplicity, startsArrow } from './associations.js';
import { documented } from './blocks.js';
import { restOfGuard } from './code.js';
import { rule, type Rule } from './grammar.js';
import { name } from './names.js';
import { nested } from './recovery.js';
import type { Token } from './scanner.js';
import type { InvariantDeclaration, ModelClaim, ModelConstraint } from './tree.js';

export const invariant: Rule<InvariantDeclaration> = rule('invariant', (g) => {
  const open = g.take('[');
  const label = g.maybeIf(
    1,
    (next) => next.next.kind === ':',
    () => {
      const found = g.read(name);
      g.take(':');
      return found;
    },
  );
  const condition = restOfGuard(g, open);
  g.maybe(2, () => g.take(';'));
  return { kind: 'invariant', ...documented(g, open), name: label, condition };
});

export function startsModelConstraint(token: Token): boolean {
  return token.kind === '[' && token.next.is('model') && token.next.next.kind === ':';
}

export const modelConstraint: Rule<ModelConstraint> = rule('modelConstraint', (g) => {
  const open = g.take('[');
  g.take('model');
  g.take(':');
  const found = g.read(claims);
  g.take(']');
  return { kind: 'modelConstraint', ...g.cursor.from(open), claims: found };
});

const claims: Rule<ModelClaim[]> = rule('claims', (g) => {
  const start = g.next;
  const first = g.read(jointClaims);
  const rest = g.repeatIf(
    1,
    (next) => next.is('or', '||', '|', ';'),
    () => {
      g.take('Any');
      return g.read(jointClaims);
    },
  );
  return g.act(() =>
    rest.length === 0
      ? first
      : [{ ...g.cursor.from(start), about: 'alternatives', alternatives: [first, ...rest] }],
  );
});

const jointClaims: Rule<ModelClaim[]> = rule('jointClaims', (g) => {
  const first = g.read(claimOrGroup);
  const rest = g.repeatIf(
    1,
    (next) => next.is('&', 'and', ','),
    () => {
      g.take('Any');
      g.maybe(2, () => g.take('&'));
      return g.read(claimOrGroup);
    },
  );
  return [first, ...rest].flat();
});

const claimOrGroup: Rule<ModelClaim[]> = rule('claimOrGroup', (g) =>
  g.choose(1, [
    {
      GATE: () => g.next.kind === '(',
      ALT: () => {
        g.take('(');
        const inner = nested(g, () => g.read(claims));
        g.take(')');
        return inner;
      },
    },
    { ALT: () => [g.read(claim)] },
  ]),
);

const relations = new Map<string, 'subclassOf' | 'superclassOf' | 'attributeNamed'>([
  ['isA', 'subclassOf'],
  ['subclass', 'subclassOf'],
  ['child', 'subclassOf'],
  ['inherits', 'subclassOf'],
  ['>', 'subclassOf'],
  ['superclass', 'superclassOf'],
  ['parent', 'superclassOf'],
  ['<', 'superclassOf'],
  ['has', 'attributeNamed'],
]);

/** The words between a relation and its target, as in `has attribute of` and `>>`. */
function isFiller(token: Token): boolean {
  if (token.is('>', '<')) return true;
  return (
    token.is('of', 'from', 'attribute', 'attr', 'named') &&
    token.next.isWord &&
    !token.next.is('and', 'or')
  );
}

const claim: Rule<ModelClaim> = rule('claim', (g) => {
  const first = g.next;
  const subject = g.maybeIf(
    1,
    (next) => !relations.has(next.image),
    () => g.read(name),
  );
  return g.choose<ModelClaim>(2, [
    {
      GATE: () => relations.has(g.next.image) && !startsArrow(g.next),
      ALT: () => {
        const relation = relations.get(g.take('Any').image)!;
        const fillers = g.repeatIf(3, isFiller, () => g.take('Any').image);
        const ofType = relation === 'attributeNamed' && fillers.includes('of');
        const target = g.read(name);
        const about = ofType ? 'attributeOfType' : relation;
        return { ...g.cursor.from(first), subject, about, target };
      },
    },
    {
      ALT: () => {
        const left = g.maybe(4, () => g.read(multiplicity));
        const written = g.read(arrow);
        const right = g.maybe(5, () => g.read(multiplicity));
        const target = g.read(name);
        const ends = { left, arrow: written, right };
        return { ...g.cursor.from(first), subject, about: 'association', target, ...ends };
      },
    },
  ]);
});
