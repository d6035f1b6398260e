// Classes and their kin, and which kind of member the text ahead is.

import { association, startsArrow, startsAssociation } from './associations.js';
import { attribute } from './attributes.js';
import {
  block,
  documented,
  endsLine,
  loneSemicolon,
  mixsetOf,
  restOfBlock,
  semicolon,
  startsMixset,
  type Items,
} from './blocks.js';
import { formerName, guard } from './code.js';
import { invariant, modelConstraint, startsModelConstraint } from './constraints.js';
import { enumeration } from './enums.js';
import { rule, ruleByShape, type Rule } from './grammar.js';
import { indentationAt } from './indentation.js';
import { inert, startsInert } from './inert.js';
import { isA, parent, typeParameter } from './inheritance.js';
import { injection, startsInjection } from './injections.js';
import {
  activeBlock,
  machine,
  startsActiveBlock,
  startsMachine,
  startsStaticBlock,
} from './machines.js';
import { method, methodParenthesis } from './methods.js';
import { isClauseWithCondition, name, pastType, startsClause, startsDimension } from './names.js';
import { fail, mistake, nested, skipDeclaration } from './recovery.js';
import type { Token } from './scanner.js';
import type {
  ClassClause,
  ClassDeclaration,
  ClassModifier,
  Inert,
  KeyDeclaration,
  Member,
  Mixset,
} from './tree.js';
import { unsupported, unsupportedInClass } from './unsupported.js';
import { use } from './uses.js';

export const classForms = ['class', 'associationClass', 'interface', 'trait', 'external'] as const;

/** The last three belong to Java, and are read only to say so. */
const prefixes = ['abstract', 'inner', 'static', 'public', 'private', 'final'];

function isPrefix(token: Token): boolean {
  return token.is(...prefixes) && token.next.isWord;
}

/** The word `class`, or the like, of the declaration that starts at `token`. */
export function classKeyword(token: Token): Token | null {
  let at = token;
  for (let count = 0; count < prefixes.length && isPrefix(at); count++) at = at.next;
  return at.is(...classForms) ? at : null;
}

export const classDeclaration: Rule<ClassDeclaration> = rule('class', (g) => {
  const first = g.next;
  // `mixset Audit class Book changedBy;` adds one member, without braces.
  const followsMixsetName = g.cursor.previous.isWord && !first.startsLine;
  const written = g.repeatIf(1, isPrefix, () => g.take('Word'));
  const foreign = written.find((word) => word.is('public', 'private', 'final'));
  if (foreign !== undefined) g.cursor.report('java-modifier', foreign, { word: foreign.image });
  const form = g.take('Word').image as ClassDeclaration['form'];
  g.maybeIf(
    2,
    (next) => form === 'external' && next.is('interface', 'class') && next.next.isWord,
    () => g.take('Word'),
  );
  const declared = g.read(name);
  const was = g.read(formerName);
  const typeParameters = g.maybe(3, () => {
    g.take('<');
    const found = g.separated(4, ',', typeParameter);
    g.take('>');
    return found;
  });
  const parents = g.repeatIf(
    5,
    (next) => next.is('extends', 'implements', ':') || (next.is('isA') && !followsMixsetName),
    () => {
      const word = g.take('Any');
      g.cursor.report('parent-in-heading', word, { word: word.image, parent: g.next.image });
      return g.separated(6, ',', parent);
    },
  );
  const lacksBrace = g.next.kind !== '{' && isIndentedUnder(g.next, first);
  if (!followsMixsetName && !lacksBrace) g.require('{');
  const { open, items } = g.choose<{ open?: Token; items: Member[] }>(7, [
    {
      GATE: () => followsMixsetName && g.next.kind !== '{',
      ALT: () => ({ items: [nested(g, () => g.read(member))].flat() }),
    },
    { GATE: () => !lacksBrace, ALT: () => block(g, member) },
    {
      ALT: () => {
        const { previous } = g.cursor;
        const details = { construct: 'class', wanted: '{', last: previous.image } as const;
        g.cursor.report('incomplete', previous, details);
        return { items: g.read(bracelessMembers) };
      },
    },
  ]);
  const modifiers = written.filter((word) => word.is('abstract')).map(modifierOf);
  const nesting = written.find((word) => word.is('inner', 'static'));
  return {
    kind: 'class',
    ...documented(g, first, open),
    form,
    name: declared,
    was,
    nesting: (nesting?.image ?? null) as ClassDeclaration['nesting'],
    typeParameters: typeParameters ?? [],
    members: g.act(() => [...modifiers, ...parents.flat(), ...items]),
  };
});

function isIndentedUnder(token: Token, heading: Token): boolean {
  const { text } = token.source;
  return token.startsLine && indentationAt(text, token.start) > indentationAt(text, heading.start);
}

const bracelessMembers: Rule<Member[]> = rule(
  'bracelessMembers',
  (g) => restOfBlock(g, g.cursor.previous, member).items,
);

function modifierOf({ source, start, end, image }: Token): ClassModifier {
  return { kind: 'modifier', source, start, end, modifier: image as ClassModifier['modifier'] };
}

const modifier: Rule<ClassModifier> = rule('modifier', (g) => {
  const word = g.take('Word');
  g.read(semicolon);
  return { ...modifierOf(word), ...g.cursor.from(word) };
});

const clause: Rule<ClassClause> = rule('clause', (g) => {
  const word = g.take('Word');
  const condition = g.read(guard);
  g.read(semicolon);
  const kind = word.image as ClassClause['clause'];
  return { kind: 'clause', ...g.cursor.from(word), clause: kind, condition };
});

const key: Rule<KeyDeclaration> = rule('key', (g) => {
  const first = g.take('key');
  g.take('{');
  const members = g.maybe(1, () => g.separated(2, ',', name)) ?? [];
  g.take('}');
  return { kind: 'key', ...g.cursor.from(first), members };
});

const javaField: Rule<Inert> = rule('javaField', (g) => {
  const first = g.take('Word');
  g.cursor.report('java-field', first, { word: first.image });
  g.act(() => skipDeclaration(g, first));
  return { kind: 'inert', ...g.cursor.from(first), keyword: first.image };
});

/** `public x;` is no Java either, and Umple makes an attribute of it. */
const javaAttribute: Rule<Items<Member>> = rule('javaAttribute', (g) => {
  const first = g.take('Word');
  g.cursor.report('java-field', first, { word: first.image }, true);
  return g.read(attribute);
});

const typeAfterName = mistake('typeAfterName', (g, first) => {
  const colon = first.next.kind === '?' ? first.next.next : first.next;
  fail(g, 'type-after-name', colon, { name: first.image, type: colon.next.image });
});

const looseTransition = mistake('looseTransition', (g, first) =>
  fail(g, 'transition-outside-state', first, {}),
);

const unbounded = mistake('unbounded', (g, first) => fail(g, 'missing-multiplicity', first, {}));

const looseImport = mistake('looseImport', (g, first) => fail(g, 'import-in-class', first, {}));

const notAMember = mistake('notAMember', (g, first) =>
  fail(g, 'not-a-member', first, { found: first.image }),
);

/** Whether a keyword is followed by a name of its own, rather than being a member's name. */
function introducesName(keyword: Token): boolean {
  const { next } = keyword;
  return next.isWord && !startsClause(next) && !(next.is('as') && next.next.isWord);
}

function shapeByKeyword(token: Token) {
  const { next } = token;
  switch (token.image) {
    case 'isA':
      return introducesName(token) || next.kind === 'String' ? 'isA' : null;
    case 'use':
      return introducesName(token) || next.is('!', '.', '..') || next.kind === 'String'
        ? 'use'
        : null;
    case 'enum':
      return introducesName(token) ? 'enumeration' : null;
    case 'import':
      return introducesName(token) || (next.kind === '{' && !next.next.next.is('{'))
        ? 'looseImport'
        : null;
    case 'key':
      // A machine may be called `key` too.
      return next.kind === '{' && !(next.next.isWord && next.next.next.kind === '{') ? 'key' : null;
    case 'abstract':
    case 'singleton':
    case 'immutable':
      return next.kind === ';' || (endsLine(next) && next.kind !== '{') ? 'modifier' : null;
    default:
      return null;
  }
}

function shapeOfMember(token: Token) {
  if (token.kind === ';') return 'loneSemicolon';
  if (startsAssociation(token)) return 'association';
  if (startsModelConstraint(token)) return 'modelConstraint';
  if (startsDimension(token) && !endsLine(token.next.next)) return 'attribute';
  if (startsInert(token, 'class')) return 'inert';
  if (unsupportedInClass(token) !== null) return 'unsupported';
  if (token.kind === '[') return 'invariant';
  if (startsArrow(token)) return 'unbounded';
  if (!token.isWord || startsStaticBlock(token)) return 'notAMember';
  const keyword = classKeyword(token);
  if (keyword !== null && introducesName(keyword)) return 'classDeclaration';
  if (isClauseWithCondition(token)) return 'clause';
  if (startsMixset(token)) return 'mixset';
  return shapeByKeyword(token) ?? shapeOfNamedMember(token);
}

function isTransitionAfter(token: Token): boolean {
  return token.kind === '/' || (token.kind === '->' && token.next.isWord);
}

function shapeOfNamedMember(token: Token) {
  const { next } = token;
  if (startsInjection(token)) return 'injection';
  if (startsActiveBlock(token)) return 'activeBlock';
  if (startsMachine(token)) return 'machine';
  if (next.is('(', '[') && isTransitionAfter(next.pastGroup)) return 'looseTransition';
  if (methodParenthesis(token) !== null) return 'method';
  const isJava = token.is(
    'public',
    'protected',
    'private',
    'static',
    'final',
    'transient',
    'volatile',
  );
  if (isJava && introducesName(token)) return next.next.is(';') ? 'javaAttribute' : 'javaField';
  if (next.kind === ':' || (next.kind === '?' && next.next.kind === ':')) return 'typeAfterName';
  if (isTransitionAfter(next)) return 'looseTransition';
  return startsArrow(pastType(token)) ? 'unbounded' : 'attribute';
}

const mixset: Rule<Mixset<Member>> = mixsetOf('class', () => member);

const member: Rule<Items<Member>> = ruleByShape<ReturnType<typeof shapeOfMember>, Items<Member>>(
  'member',
  shapeOfMember,
  () => ({
    attribute,
    association,
    method,
    machine,
    invariant,
    isA,
    modifier,
    enumeration,
    injection,
    clause,
    key,
    activeBlock,
    modelConstraint,
    classDeclaration,
    mixset,
    use,
    inert,
    loneSemicolon,
    unsupported,
    javaField,
    javaAttribute,
    typeAfterName,
    looseTransition,
    looseImport,
    unbounded,
    notAMember,
  }),
);
