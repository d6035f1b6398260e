// `isA`, with the adjustments that a class makes to a trait, and a trait's type parameters.

import { semicolon } from './blocks.js';
import { closeGroup } from './code.js';
import { expressionExtent } from './embedded.js';
import { rule, type Rule } from './grammar.js';
import { parameterTypes } from './methods.js';
import { dottedName, name, nameOf } from './names.js';
import type { Token } from './scanner.js';
import type { Adjustment, IsA, Name, TypeParameter } from './tree.js';

export const isA: Rule<IsA[]> = rule('isA', (g) => {
  g.take('isA');
  const first = g.read(parent);
  const rest = g.repeat(1, () => {
    g.take(',');
    g.maybe(2, () => g.take('isA'));
    return g.read(parent);
  });
  g.read(semicolon);
  return [first, ...rest];
});

export const parent: Rule<IsA> = rule('parent', (g) => {
  const first = g.next;
  const parentName = g.choose<Name>(1, [
    { ALT: () => g.read(dottedName) },
    {
      ALT: () => {
        const quoted = nameOf(g.take('String'));
        return { ...quoted, text: quoted.text.slice(1, -1).trim() };
      },
    },
  ]);
  const adjustments = g.maybeIf(
    2,
    (next) => next.is('<', '<-'),
    () => {
      // In `T<-m()>`, what looks like an arrow is a bracket and a minus.
      g.cursor.splitNext('<');
      g.take('Any');
      const found = g.separated(4, ',', adjustment);
      g.take('>');
      return found;
    },
  );
  return { kind: 'isA', ...g.cursor.from(first), name: parentName, adjustments: adjustments ?? [] };
});

const adjustment: Rule<Adjustment> = rule('adjustment', (g) =>
  g.choose(1, [
    { GATE: () => g.next.next.kind === '=', ALT: () => g.read(binding) },
    { ALT: () => g.read(selection) },
  ]),
);

const binding: Rule<Adjustment> = rule('binding', (g) => {
  const first = g.next;
  const parameter = g.read(name);
  g.take('=');
  const type = g.read(dottedName);
  return { kind: 'bind', ...g.cursor.from(first), parameter, type };
});

const pathPart: Rule<Name> = rule('pathPart', (g) =>
  nameOf(g.choose(1, [{ ALT: () => g.take('Word') }, { ALT: () => g.take('*') }])),
);

const selection: Rule<Adjustment> = rule('selection', (g) => {
  const first = g.next;
  const sign = g.maybe(1, () =>
    g.choose(2, [{ ALT: () => g.take('+') }, { ALT: () => g.take('-') }]),
  );
  const path = [g.read(pathPart)];
  // In `sm.s1.[guard]`, the last dot leads to an auto-transition, which has no name.
  g.repeat(3, () => {
    g.take('.');
    g.maybe(4, () => path.push(g.read(pathPart)));
  });
  const types = g.maybe(5, () => g.read(parameterTypes));
  const guard = g.maybe(6, () => {
    const open = g.take('[');
    const { stop } = expressionExtent(open.source.text, open.end, 'brackets');
    const { image } = g.takeText(open.end, stop);
    closeGroup(g, open, ']');
    return image.trim();
  });
  const renaming = g.maybe(7, () => {
    g.take('as');
    const isVisibility = (next: Token): boolean => next.is('public', 'protected', 'private');
    const visibility = g.maybeIf(8, isVisibility, () => g.take('Word').image);
    if (visibility === null) g.require('Word');
    return { visibility, newName: g.maybe(9, () => g.read(dottedName)) };
  });
  if (sign === null && renaming === null) g.require('as');
  return {
    kind: sign === null ? 'rename' : sign.kind === '+' ? 'keep' : 'remove',
    ...g.cursor.from(first),
    path,
    parameterTypes: types,
    guard,
    visibility: renaming?.visibility ?? null,
    newName: renaming?.newName ?? null,
  };
});

export const typeParameter: Rule<TypeParameter> = rule('typeParameter', (g) => {
  const first = g.next;
  const declared = g.read(name);
  const bounds = g.maybe(1, () => {
    g.take('isA');
    return g.separated(2, '&', dottedName);
  });
  const fallback = g.maybe(3, () => {
    g.take('=');
    return g.read(dottedName);
  });
  return { ...g.cursor.from(first), name: declared, bounds: bounds ?? [], fallback };
});
