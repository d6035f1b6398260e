// What a bare name means in a snippet.

import type { ts } from 'ts-morph';
import { accessorsOf } from '../accessors.js';
import { allMembers, ancestry, findMember } from '../hierarchy.js';
import type { Class, ImportedName, Member, Model, Snippet } from '../model.js';
import { findEnum } from '../resolve/types.js';
import { parseSnippet } from './parse.js';
import { isInType } from './scope.js';
import { isTested } from './state-tests.js';
import {
  bareValueMeaning,
  membersOfModel,
  qualifiedMeaning,
  stateEnumMeaning,
  statesOf,
  wantsValue,
  type ValueMeaning,
} from './values.js';

export type Meaning =
  | {
      readonly kind:
        | 'local'
        | 'global'
        | 'unknown'
        | 'world'
        | 'sender'
        | 'viewer'
        | 'signal'
        | 'decimal'
        | 'java';
    }
  /** Reached through the entity. `member` is null for a generated method. */
  | { readonly kind: 'member'; readonly member: Member | null; readonly isHidden: boolean }
  | { readonly kind: 'static'; readonly owner: Class }
  | { readonly kind: 'class'; readonly target: Class }
  | { readonly kind: 'import'; readonly imported: ImportedName }
  | ValueMeaning
  /** The state that a machine is compared with. */
  | { readonly kind: 'tested' };

const SPECIAL = new Map<string, Meaning>([
  ['$world', { kind: 'world' }],
  ['$sender', { kind: 'sender' }],
  ['$viewer', { kind: 'viewer' }],
]);
const ENTITY_MEMBERS = [
  '$id',
  '$class',
  '$deleted',
  '$timers',
  '$isIn',
  '$equals',
  '$delete',
  'delete',
];
const BROWSER_GLOBALS = ['window', 'document', 'navigator', 'localStorage', 'alert', 'WebSocket'];

/** Not public in the generated class. */
export function isHidden(member: Member | undefined): boolean {
  if (member?.kind === 'method') return member.visibility !== 'public';
  return (member?.kind === 'attribute' || member?.kind === 'end') && member.isInternal;
}

function ownMeaning(owner: Class, name: string): Meaning | undefined {
  const member = findMember(owner, name);
  if (member?.kind === 'constant' || (member?.kind === 'method' && member.isStatic)) {
    return { kind: 'static', owner: member.owner };
  }
  if (member) return { kind: 'member', member, isHidden: isHidden(member) };
  const accessor = accessorsOf(owner).get(name);
  if (accessor?.isStatic) return { kind: 'static', owner: accessor.member.owner };
  const hasKey = ancestry(owner).some(({ key }) => key);
  if (accessor || ENTITY_MEMBERS.includes(name) || (name === 'equals' && hasKey)) {
    return { kind: 'member', member: null, isHidden: false };
  }
  const singleton = ancestry(owner).find(({ isSingleton }) => isSingleton);
  if (name === 'getInstance' && singleton) return { kind: 'static', owner: singleton };
  const ofOuter = owner.outer && ownMeaning(owner.outer, name);
  return ofOuter?.kind === 'static' ? ofOuter : undefined;
}

export function meaningOf(node: ts.Identifier, snippet: Snippet, model: Model): Meaning {
  const name = parseSnippet(snippet).nameOf(node);
  const inType = isInType(node);
  const asStateEnum = (): Meaning | undefined =>
    stateEnumMeaning(node, name, membersOfModel(model));
  if (!inType) {
    if (snippet.locals.includes(name)) return { kind: 'local' };
    if (name === '$signal' && snippet.may === 'await') return { kind: 'signal' };
    if (name === '$java' && snippet.standIn) return { kind: 'java' };
    if (isTested(node, snippet, model)) return { kind: 'tested' };
    // A machine called `Light` shares its name with Umple's enum of its states.
    const named = findMember(snippet.owner, name);
    const state = named && statesOf(named).length > 0 && asStateEnum();
    if (state) return state;
    const own = SPECIAL.get(name) ?? ownMeaning(snippet.owner, name);
    if (own) return own;
  }
  const imported = model.imports.get(name);
  if (imported) return { kind: 'import', imported };
  const value = wantsValue(node, snippet) && bareValueMeaning(node, snippet, model);
  if (value) return value;
  const foundEnum = findEnum(model, name, snippet.owner);
  if (foundEnum) return { kind: 'enum', node, target: foundEnum };
  const target = model.classes.get(name);
  if (target) return qualifiedMeaning(node, target, model) ?? { kind: 'class', target };
  if (name === 'Decimal') return { kind: 'decimal' };
  if (inType) return { kind: 'global' };
  const isGlobal = Object.hasOwn(globalThis, name) || BROWSER_GLOBALS.includes(name);
  return (
    bareValueMeaning(node, snippet, model) ??
    (isGlobal ? { kind: 'global' } : (asStateEnum() ?? { kind: 'unknown' }))
  );
}

/** The names that a misspelt one may have meant. */
export function namesInScope(snippet: Snippet, model: Model): string[] {
  const members = allMembers(snippet.owner);
  return [
    ...snippet.locals,
    ...parseSnippet(snippet).declared,
    ...members.flatMap((member) => [member.name, ...statesOf(member)]),
    ...accessorsOf(snippet.owner).keys(),
    ...model.imports.keys(),
    ...model.classes.keys(),
    ...model.enums.flatMap(({ name, values }) => [name, ...values.map((value) => value.name)]),
    ...SPECIAL.keys(),
  ];
}
