// Removes, keeps, renames and hides the methods that a trait provides.

import { closest } from '../english.js';
import type { Member, MethodDeclaration } from '../syntax/tree.js';
import { signatureOf, typesOf } from './identity.js';
import type { Operator, Selection } from './selection.js';
import { isOwn, renamedInCode } from './words.js';

const VISIBILITIES = ['public', 'protected', 'private'];

export function isProvided(member: Member): member is MethodDeclaration {
  return member.kind === 'method' && member.bodies.length > 0;
}

export function isRequired(member: Member): boolean {
  return member.kind === 'method' && member.bodies.length === 0;
}

function select(selection: Selection, members: readonly Member[], operator: Operator): void {
  const name = operator.path[0]!.text;
  const written = `${name}(${selection.typesOf(operator)})`;
  const methods = members.filter((member) => member.kind === 'method');
  const provided = methods.filter(isProvided);
  const named = methods.filter(
    (method) => method.name.text === name && selection.fits(operator, method.parameters),
  );
  if (operator.newName?.text.includes('.')) {
    selection.refuse('misplaced-as', operator, { fault: 'dotted' });
  } else if (named.some(isProvided)) {
    for (const method of named.filter(isProvided)) selection.apply(operator, method, written);
  } else if (named.length > 0) {
    selection.refuse('adjusted-requirement', operator, { name: written });
  } else {
    const names = provided.map((method) => method.name.text);
    const meant =
      provided[names.indexOf(names.includes(name) ? name : (closest(name, names) ?? ''))];
    selection.lacks(operator, 'method', written, meant ? signatureOf(meant) : null);
  }
}

function changed(method: MethodDeclaration, operator: Operator | undefined): MethodDeclaration {
  const { newName, visibility } = operator ?? {};
  const others = method.modifiers.filter((word) => !VISIBILITIES.includes(word));
  return {
    ...method,
    name: newName ? { ...method.name, text: newName.text } : method.name,
    modifiers: visibility ? [visibility, ...others] : method.modifiers,
  };
}

export function adjustMethods(
  selection: Selection,
  members: readonly Member[],
  operators: readonly Operator[],
): Member[] {
  for (const operator of operators) select(selection, members, operator);
  const remaining = selection.remaining(members.filter(isProvided));
  const nameOf = (method: MethodDeclaration): string =>
    (selection.renamingOf(method)?.newName ?? method.name).text;
  return members.flatMap((member): Member[] => {
    if (!isProvided(member)) return [member];
    if (!remaining.includes(member)) return [];
    const operator = selection.renamingOf(member);
    const name = nameOf(member);
    if (name === member.name.text) return [changed(member, operator)];
    const rival = remaining.find(
      (other) =>
        nameOf(other) === name &&
        other.name.text !== member.name.text &&
        typesOf(other.parameters) === typesOf(member.parameters),
    );
    if (rival) {
      selection.refuse('renamed-to-taken', operator!, { name, first: rival.name });
      return [member];
    }
    selection.renamedCalls.set(member.name.text, name);
    return [changed(member, operator)];
  });
}

/** Makes a trait's calls, injections and requirements follow the given changes of name. */
export function withCallsRenamed(member: Member, names: ReadonlyMap<string, string>): Member {
  if (names.size === 0) return member;
  const renamed = renamedInCode(member, (word) =>
    isOwn(word) && word.isCalled ? names.get(word.text) : undefined,
  );
  if (renamed.kind === 'injection') {
    const targets = renamed.targets.map((target) => ({
      ...target,
      pattern: names.get(target.pattern) ?? target.pattern,
    }));
    return { ...renamed, targets };
  }
  if (renamed.kind !== 'method' || !isRequired(renamed)) return renamed;
  const text = names.get(renamed.name.text) ?? renamed.name.text;
  return { ...renamed, name: { ...renamed.name, text } };
}
