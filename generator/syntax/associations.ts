// Associations: within a class, in a block of their own, and an association class's participants.

import {
  block,
  documented,
  loneSemicolon,
  mixsetOf,
  semicolon,
  startsMixset,
  type Items,
} from './blocks.js';
import { clauses, noClauses } from './code.js';
import { rule, ruleByShape, type Grammar, type Rule } from './grammar.js';
import { inert, startsInert } from './inert.js';
import { dottedName, isMemberName, name } from './names.js';
import { fail, failOutright, mistake } from './recovery.js';
import type { Token } from './scanner.js';
import type {
  AssociationDeclaration,
  Clauses,
  EndSyntax,
  Inert,
  Mixset,
  MultiplicitySyntax,
  Name,
  ParticipantDeclaration,
  Statement,
  Unreadable,
} from './tree.js';

type Arrow = AssociationDeclaration['arrow'];

export function startsMultiplicity(token: Token): boolean {
  return token.kind === 'Number' || token.kind === '*';
}

export function startsAssociation(token: Token): boolean {
  return startsMultiplicity(token.is('immutable') ? token.next : token);
}

export function startsArrow(token: Token): boolean {
  return token.kind === '->' || token.is('--', '<-', '<@>-', '-<@>') || isCrossedArrow(token);
}

/** Umple takes `><` for `--`. */
function isCrossedArrow(token: Token): boolean {
  return token.kind === '>' && token.next.kind === '<';
}

const bound: Rule<number | null> = rule('bound', (g) => {
  if (!startsMultiplicity(g.next)) fail(g, 'missing-multiplicity', g.next, {});
  const { kind, image } = g.choose(1, [
    { ALT: () => g.take('Number') },
    { ALT: () => g.take('*') },
  ]);
  return kind === '*' ? null : Number(image);
});

export const multiplicity: Rule<MultiplicitySyntax> = rule('multiplicity', (g) => {
  const first = g.next;
  const min = g.read(bound);
  let max = min;
  const isRange = (next: Token): boolean =>
    next.kind === '..' ||
    (next.is('...', '.', '-') && next.touchesNext && startsMultiplicity(next.next));
  g.maybeIf(1, isRange, () => {
    const dots = g.take('Any');
    if (dots.kind !== '..') g.cursor.report('misspelt-range', dots, {});
    max = g.read(bound);
  });
  if (g.next.kind === '..') fail(g, 'misspelt-range', g.next, {});
  return { min: min ?? 0, max, ...g.cursor.from(first) };
});

export const arrow: Rule<Arrow> = rule('arrow', (g) => {
  if (!startsArrow(g.next)) fail(g, 'missing-arrow', g.next, {});
  const { kind } = g.take('Any');
  g.maybeIf(
    1,
    () => kind === '>',
    () => g.take('<'),
  );
  return kind === '>' ? '--' : (kind as Arrow);
});

function startsSorting(token: Token): boolean {
  return token.is('sorted') && token.next.kind === '{';
}

/** An end, before it is known which of its words are type and role. */
interface WrittenEnd {
  readonly words: readonly Name[];
  readonly rest: Omit<EndSyntax, 'type' | 'role'>;
}

const restOfSpacedName = /(?<=\w)-\w[\w-]*((?: +[\w-]+){1,9}) *;/y;

/** In `* Co-op Task tasks;` the fault to name is the space, as it is without the hyphen. */
function refuseSpacedName(g: Grammar, words: readonly Name[]): void {
  const { source, start } = g.next;
  restOfSpacedName.lastIndex = start;
  const rest = restOfSpacedName.exec(source.text)?.[1]?.trim().split(/ +/) ?? [];
  if (rest.length === 0 || words.length + rest.length <= 2) return;
  const word = rest.at(-1)!;
  const at = source.text.lastIndexOf(word, restOfSpacedName.lastIndex - word.length);
  failOutright(g, 'extra-word-in-end', g.cursor.span(at, at + word.length), { word });
}

const writtenEnd: Rule<WrittenEnd> = rule('writtenEnd', (g) => {
  const first = g.next;
  const bounds = g.read(multiplicity);
  const isPart = (next: Token): boolean =>
    !startsSorting(next) &&
    (isMemberName(next) || (!g.cursor.previous.isWord && next.isWord && next.startsLine));
  const words = g.repeatIf(1, isPart, () => g.read(dottedName));
  g.act(() => refuseSpacedName(g, words));
  const early = g.read(clauses);
  let late = noClauses;
  const sortedBy = g.maybeIf(2, startsSorting, () => {
    g.take('sorted');
    g.take('{');
    const key = g.read(name);
    g.take('}');
    late = g.read(clauses);
    return key;
  });
  const merged: Clauses = {
    was: early.was ?? late.was,
    visible: early.visible ?? late.visible,
    editable: early.editable ?? late.editable,
  };
  return { words, rest: { multiplicity: bounds, sortedBy, ...g.cursor.from(first), ...merged } };
});

function endOf({ rest }: WrittenEnd, type?: Name, role?: Name): EndSyntax {
  return { type: type ?? null, role: role ?? null, ...rest };
}

/** `* Type role` */
function typedEnd(g: Grammar, written: WrittenEnd): EndSyntax {
  const [type, role, extra] = written.words;
  if (type === undefined) fail(g, 'missing-end-type', written.rest, {});
  if (extra !== undefined) fail(g, 'extra-word-in-end', extra, { word: extra.text });
  return endOf(written, type, role);
}

function restOfAssociation(
  g: Grammar,
  first: Token,
  left: () => EndSyntax,
): AssociationDeclaration {
  const written = g.read(arrow);
  const leftEnd = g.act(left);
  const writtenRight = g.read(writtenEnd);
  const right = g.act(() => typedEnd(g, writtenRight));
  g.read(semicolon);
  return {
    kind: 'association',
    ...documented(g, first),
    immutable: first.is('immutable'),
    left: leftEnd,
    arrow: written,
    right,
  };
}

function firstEnd(g: Grammar): WrittenEnd {
  g.maybeIf(
    10,
    (next) => next.is('immutable'),
    () => g.take('Word'),
  );
  return g.read(writtenEnd);
}

/** What starts with a multiplicity in a class. The left end may name its class as well as a role. */
export const association: Rule<AssociationDeclaration | ParticipantDeclaration> = rule(
  'association',
  (g) => {
    const first = g.next;
    const written = firstEnd(g);
    const left = (): EndSyntax =>
      written.words.length > 1 ? typedEnd(g, written) : endOf(written, undefined, written.words[0]);
    return g.choose<AssociationDeclaration | ParticipantDeclaration>(1, [
      {
        GATE: () => written.words.length === 0 || startsArrow(g.next) || g.next.is('-', '<', '>'),
        ALT: () => restOfAssociation(g, first, left),
      },
      {
        ALT: () => {
          g.read(semicolon);
          return g.act(() => loneEnd(g, first, written));
        },
      },
    ]);
  },
);

/** `0..1 self spouse;` or a participant. */
function loneEnd(
  g: Grammar,
  first: Token,
  written: WrittenEnd,
): AssociationDeclaration | ParticipantDeclaration {
  const { words } = written;
  const place = documented(g, first);
  if (words.length === 2 && words[0]!.text === 'self') {
    const end = endOf(written, undefined, words[1]);
    const immutable = first.is('immutable');
    return { kind: 'association', ...place, immutable, left: end, arrow: 'self', right: end };
  }
  const backRole = words.length > 2 ? words[0]! : null;
  const end = typedEnd(g, { ...written, words: words.slice(backRole === null ? 0 : 1) });
  return { kind: 'participant', ...place, backRole, participant: end };
}

const independentAssociation: Rule<AssociationDeclaration> = rule('independentAssociation', (g) => {
  const first = g.next;
  const written = firstEnd(g);
  return restOfAssociation(g, first, () => typedEnd(g, written));
});

const notAnAssociation = mistake('notAnAssociation', (g, first) =>
  fail(g, 'missing-multiplicity', first, {}),
);

type BlockItem = AssociationDeclaration | Mixset<BlockItem> | Inert | Unreadable;

const blockMixset: Rule<Mixset<BlockItem>> = mixsetOf('association', () => blockItem);

const blockItem: Rule<Items<BlockItem>> = ruleByShape<string, Items<BlockItem>>(
  'associationItem',
  (token) => {
    if (token.kind === ';') return 'loneSemicolon';
    if (startsMixset(token)) return 'blockMixset';
    if (startsAssociation(token)) return 'independentAssociation';
    return startsInert(token, 'class') ? 'inert' : 'notAnAssociation';
  },
  () => ({ loneSemicolon, blockMixset, inert, independentAssociation, notAnAssociation }),
);

/** A mixset within the block becomes a mixset around a block of its own. */
export const associationBlock: Rule<Statement[]> = rule('associationBlock', (g) => {
  const first = g.take('association');
  g.maybe(1, () => g.read(name));
  const { items } = block(g, blockItem);
  const statementsOf = (within: readonly BlockItem[], span = g.cursor.from(first)): Statement[] => [
    {
      kind: 'associations',
      ...span,
      associations: within.filter((item) => item.kind === 'association'),
    },
    ...within.flatMap((item): Statement[] => {
      if (item.kind === 'association') return [];
      if (item.kind !== 'mixset') return [item];
      return [{ ...item, items: statementsOf(item.items, g.cursor.span(item.start, item.end)) }];
    }),
  ];
  return g.act(() => statementsOf(items));
});
