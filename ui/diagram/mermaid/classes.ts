// A class diagram in Mermaid's `classDiagram`.

import type { ModelDescription } from '../../../runtime/description/description.js';
import {
  associationText,
  outlineOf,
  type Association,
  type ClassOutline,
  type Feature,
  type Side,
} from '../classes/outline.js';
import { escaped, idsFor, indented, mermaidFile, withLoopsJoined } from './text.js';

function valueLine({ name, type }: Feature): string {
  return type ? `${escaped(name)}: ${escaped(type)}` : escaped(name);
}

function operationLine({ name, type }: Feature): string {
  return `${escaped(name)} ${escaped(type)}`.trim();
}

function classLines(outline: ClassOutline, id: string): string[] {
  const { description, stereotypes, attributes, derived, machines, operations } = outline;
  const members = [
    ...stereotypes.map((word) => `<<${word}>>`),
    ...attributes.map(valueLine),
    ...derived.map((one) => `/${valueLine(one)}`),
    ...machines.map(valueLine),
    ...operations.map(operationLine),
  ];
  const head = `class ${id}["${escaped(description.name)}"]`;
  return members.length > 0 ? [`${head} {`, ...indented(members), '}'] : [head];
}

function associationLine(association: Association, ids: ReadonlyMap<string, string>): string {
  const { from, to, isComposite, isOneWay, isSymmetric } = association;
  const bounds = ({ multiplicity }: Side): string => multiplicity && `"${multiplicity}"`;
  const arrow = `${isComposite ? '*' : ''}--${isOneWay ? '>' : ''}`;
  // Mermaid leaves no room at a line's ends, so the roles stand in its middle.
  const roles = [from.role, to.role].filter(Boolean).join(' / ');
  const label = escaped(isSymmetric ? `${roles} {symmetric}` : roles);
  const words = [
    ids.get(from.class),
    bounds(from),
    arrow,
    bounds(to),
    ids.get(to.class),
    ':',
    label,
  ];
  return words.filter(Boolean).join(' ');
}

function loopsLine(loops: readonly Association[], ids: ReadonlyMap<string, string>): string {
  const id = ids.get(loops[0]!.from.class);
  return `${id} -- ${id} : ${loops.map((loop) => escaped(associationText(loop))).join('<br>')}`;
}

export function classesInMermaid(model: ModelDescription, title: string): string {
  const { classes, inheritances, associations } = outlineOf(model);
  const ids = idsFor(model.classes.map(({ name }) => [name, name]));
  return mermaidFile('classDiagram', title, [
    ...classes.flatMap((type) => classLines(type, ids.get(type.description.name)!)),
    ...inheritances.map(
      ({ parent, child, isRealisation }) =>
        `${ids.get(parent)} <|${isRealisation ? '..' : '--'} ${ids.get(child)}`,
    ),
    ...withLoopsJoined(associations, ({ from, to }) =>
      from.class === to.class ? from.class : null,
    ).map((group) => (group.length > 1 ? loopsLine(group, ids) : associationLine(group[0], ids))),
  ]);
}
