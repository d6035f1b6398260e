// What stored data counts on besides its types. Without these notes a later model could not tell
// which timer `$timer1:On` was, or a timer that is new from one that has already fired.

import type { State } from '../machines/position.js';
import type { ModelClass } from '../model/class.js';
import type { Member } from '../model/members.js';
import { textOfType } from './type-text.js';

export type Note = Readonly<Record<string, string>>;

/** By `Class` and by `Class.member`. */
export type Notes = Readonly<Record<string, Note>>;

type Facts = (readonly [name: string, value: string | false | undefined])[];

/** All that a state sets going on entry, each by its private name and as the model writes it. */
export function waitsOf({ triggers, activities, automatic }: State): [string, string][] {
  const waits = [
    ...triggers.map(({ event, rule }) => [event, `${rule.kind}(${rule.text ?? ''})`]),
    ...activities.map(({ name, text }) => [name, `do(${text ?? ''})`]),
  ] as [string, string][];
  if (automatic !== null && activities.length === 0) waits.push([automatic, 'auto()']);
  return waits;
}

function factsOfMember(type: ModelClass, member: Member): Facts {
  if (type.parent?.members.get(member.name) === member) {
    if (member.kind !== 'end' || type.bounds(member) === type.parent.bounds(member)) return [];
    const { min, max, type: held } = type.bounds(member);
    return [['narrowed', `${min}..${max} ${held}`]];
  }
  switch (member.kind) {
    case 'attribute':
      return [
        ['immutable', member.immutable === 'once' && 'once'],
        ['unique', member.unique === 'auto' && 'auto'],
      ];
    case 'end':
      return [
        ['opposite', member.opposite],
        ['sorted', member.sortedBy],
      ];
    case 'machine':
      return [...member.chart.states.values()].flatMap((state) => [
        ...waitsOf(state),
        ...state.histories.map((name) => [`${state.path}.${name}`, 'history'] as const),
      ]);
    case 'derived':
      return [];
  }
}

function factsOfClass({ activities, events }: ModelClass): Facts {
  return [
    ...activities.map(({ name }) => [name, 'active'] as const),
    ...[...events.values()].map(({ name, delivery, parameters }) => {
      const texts = parameters.map((one) => `${textOfType(one.type)} ${one.name}`);
      return [`${name}()`, delivery === 'pooled' && `pooled(${texts.join(', ')})`] as const;
    }),
  ];
}

export function notesOf(types: Iterable<ModelClass>): Notes {
  const notes: [string, Note][] = [];
  const add = (subject: string, facts: Facts): void => {
    const held = facts.filter(([, value]) => value);
    if (held.length > 0) notes.push([subject, Object.fromEntries(held) as Note]);
  };
  for (const type of types) {
    add(type.name, factsOfClass(type));
    for (const [name, member] of type.members) {
      add(`${type.name}.${name}`, factsOfMember(type, member));
    }
  }
  return Object.fromEntries(notes);
}
