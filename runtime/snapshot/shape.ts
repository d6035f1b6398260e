// A model's shape, which a snapshot carries so that a later model can tell what has changed.

import type { Classes } from '../model/classes.js';
import type { Member } from '../model/members.js';
import type { Snapshot } from './format.js';
import { notesOf } from './notes.js';
import { textOfType } from './type-text.js';

export type Shape = Snapshot['model'];

function shapeOfMember(member: Exclude<Member, { kind: 'derived' }>): string {
  switch (member.kind) {
    case 'attribute':
      return textOfType(member.type);
    case 'end':
      return `${member.min}..${member.max === Infinity ? '*' : member.max} ${member.type}`;
    case 'machine':
      return `machine(${[...member.chart.states.keys()].filter(Boolean).join(' ')})`;
  }
}

function describeShape({ modelName, byName, migrations }: Classes): Shape {
  const classes = [...byName.values()].map(({ name, parent, members }) => {
    const stored = [...members.values()]
      .filter((member) => member.kind !== 'derived')
      .filter((member) => parent?.members.get(member.name) !== member)
      .map((member) => [member.name, shapeOfMember(member)] as const);
    return [name, { parent: parent?.name ?? null, members: Object.fromEntries(stored) }] as const;
  });
  return {
    name: modelName,
    classes: Object.fromEntries(classes),
    notes: notesOf(byName.values()),
    ...(migrations.length > 0 && { migrations: migrations.map(({ name }) => name) }),
  };
}

const shapes = new WeakMap<Classes, string>();

/** A copy, since whoever holds a snapshot may edit it. */
export function shapeOf(classes: Classes): Shape {
  if (!shapes.has(classes)) shapes.set(classes, JSON.stringify(describeShape(classes)));
  return JSON.parse(shapes.get(classes)!) as Shape;
}

/** The name under which each `autounique` attribute's counter is stored. */
export function serialsOf({ byName }: Classes): [string, Member & { kind: 'attribute' }][] {
  return [...byName.values()].flatMap(({ name, parent, attributes }) =>
    attributes
      .filter((attribute) => attribute.unique === 'auto' && !parent?.members.has(attribute.name))
      .map((attribute): [string, typeof attribute] => [`${name}.${attribute.name}`, attribute]),
  );
}
