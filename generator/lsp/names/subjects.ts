// What a name in a model can stand for, and the places where names stand.

import { accessorsOf } from '../../accessors.js';
import { findMember } from '../../hierarchy.js';
import type { Class, Declaration, Enum, Member, State } from '../../model.js';
import type { Gathered } from '../../resolve/gather.js';
import { findEnum } from '../../resolve/types.js';
import type { Source, Span } from '../../source.js';
import { enclosing } from '../../states.js';
import type * as syntax from '../../syntax/tree.js';
import type { Reading } from '../reading.js';

/** Two subjects are the same when their `of` is. */
export type Subject =
  | { readonly kind: 'type'; readonly of: Gathered }
  | { readonly kind: 'enum'; readonly of: Enum }
  | { readonly kind: 'value'; readonly of: Declaration; readonly within: Enum }
  | { readonly kind: 'member'; readonly of: Member }
  | { readonly kind: 'state'; readonly of: State }
  | { readonly kind: 'standalone'; readonly of: syntax.MachineDeclaration }
  | { readonly kind: 'parameter'; readonly of: syntax.Parameter }
  | { readonly kind: 'file'; readonly of: Source };

export interface Mention {
  readonly span: Span;
  readonly text: string;
  /** A `shorthand` is the key in `{ title }`, where the same word is also a value. */
  readonly role: 'declaration' | 'use' | 'shorthand';
  /** Several, where it is written once for several classes. It may have to ask the compiler. */
  subjects(): readonly Subject[];
}

export function spanOf(subject: Subject): Span {
  switch (subject.kind) {
    case 'type':
    case 'standalone':
    case 'parameter':
      return subject.of.name;
    case 'file':
      return { source: subject.of, start: 0, end: 0 };
    default:
      return subject.of.span;
  }
}

export function nameOf({ kind, of }: Subject): string {
  if (kind === 'file') return of.path;
  return typeof of.name === 'string' ? of.name : of.name.text;
}

export function typesNamed(
  { model, declarations }: Reading,
  name: string,
  owner?: Class,
): Subject[] {
  const found = owner ? findEnum(model, name, owner) : model.enums.find((one) => one.name === name);
  if (found) return [{ kind: 'enum', of: found }];
  const type = declarations.classes.get(name);
  return type ? [{ kind: 'type', of: type }] : [];
}

export function valuesNamed(within: Enum, name: string): Subject[] {
  return within.values.flatMap((of) => (of.name === name ? { kind: 'value', of, within } : []));
}

/** An accessor such as `addBook` stands for its member. */
export function membersNamed(owners: readonly Class[], name: string): Subject[] {
  return owners.flatMap((owner) => {
    const of = findMember(owner, name) ?? accessorsOf(owner).get(name)?.member;
    return of ? { kind: 'member', of } : [];
  });
}

/** A machine without events is an attribute, which still has its states. */
export function rootOf(member: Member | undefined): State | undefined {
  if (member?.kind === 'machine') return member.root;
  const type = member?.kind === 'attribute' ? member.type : undefined;
  return type?.kind === 'states' ? type.states[0]!.parent! : undefined;
}

/** For a part of a path such as `Playing.Night`: the state, or the one around it, of that name. */
export function statesUpFrom(states: readonly State[], name: string): Subject[] {
  return states.flatMap((state) => {
    const of = [state, ...enclosing(state)].find((one) => one.parent && one.name === name);
    return of ? { kind: 'state', of } : [];
  });
}

/** Its substates, as the model wrote them. */
export function childrenOf({ children }: State): State[] {
  return children.flatMap((child) => (child.isImplied ? child.children : child));
}
