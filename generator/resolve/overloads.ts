// Methods of one name with different parameters. Each gets a name of its own, and a method of the
// shared name chooses among them by its arguments.

import { ancestry, inheritedMember, ownMembers, supertypes } from '../hierarchy.js';
import type { Class, Method, Type } from '../model.js';
import { nameOfType } from './types.js';

const TEXTS = ['String', 'Date', 'Time'];

/** Types with the same mark cannot be told apart at run time. */
function markOf(type: Type): string {
  if (type.kind === 'optional') return markOf(type.of);
  if (type.kind === 'list') return '[]';
  if (type.kind === 'foreign') return 'Object';
  if (type.kind !== 'builtIn') return nameOfType(type);
  if (type.name === 'Instant') return 'Integer';
  return TEXTS.includes(type.name) ? 'String' : type.name;
}

function marksOf({ parameters }: Method): string {
  return parameters.map(({ type }) => markOf(type)).join();
}

export function canOverload(a: Method, b: Method): boolean {
  return a.isStatic === b.isStatic && marksOf(a) !== marksOf(b);
}

/** Higher for a type whose values another type would take too. */
function narrowness(type: Type): number {
  if (type.kind === 'optional') return narrowness(type.of);
  if (type.kind === 'class') return 1 + supertypes(type.target).length;
  if (type.kind === 'foreign' || type.kind === 'unknown') return 0;
  return type.kind === 'enum' || ['Integer', 'Character'].includes(markOf(type)) ? 2 : 1;
}

function narrowestFirst(a: Method, b: Method): number {
  const total = ({ parameters }: Method): number =>
    parameters.reduce((sum, { type }) => sum + narrowness(type), 0);
  return total(b) - total(a);
}

function overload(type: Class, name: string, own: readonly Method[]): void {
  const above = inheritedMember(type, name);
  const isInherited = above?.kind === 'method' && !above.owner.isInterface;
  const inherited = (isInherited ? (above.variants ?? [above]) : []).filter((method) =>
    own.every((mine) => canOverload(mine, method)),
  );
  const areDistinct = own.every((a, index) => own.slice(index + 1).every((b) => canOverload(a, b)));
  if (own.length + inherited.length < 2 || !areDistinct) return;

  const earlier = ancestry(type)
    .flatMap((one) => ownMembers(one, 'method'))
    .filter(({ calledAs }) => calledAs === name).length;
  const variants = own.map((method, index): Method => {
    const renamed = `${name}$${earlier + index + 1}`;
    return { ...method, name: renamed, calledAs: name, visibility: 'protected', isAbstract: false };
  });
  own.forEach((method, index) => (type.members[type.members.indexOf(method)] = variants[index]!));
  const isHidden = [...own, ...(isInherited ? [above] : [])].every(
    (one) => one.visibility !== 'public',
  );
  type.members.splice(type.members.indexOf(variants[0]!), 0, {
    ...own[0]!,
    variants: [...variants, ...inherited].sort(narrowestFirst),
    visibility: isHidden ? 'protected' : 'public',
    isAbstract: false,
    isAsync: false,
    body: null,
    stateBodies: [],
    preconditions: [],
    postconditions: [],
  });
}

export function resolveOverloads(type: Class): void {
  if (type.isInterface) return;
  const methods = ownMembers(type, 'method');
  for (const name of new Set(methods.map((method) => method.name))) {
    overload(
      type,
      name,
      methods.filter((method) => method.name === name),
    );
  }
}
