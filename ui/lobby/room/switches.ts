// Finds the events of a root that do nothing but set one of its attributes to one of a few values.

import type { ClassDescription } from '../../../runtime/description/description.js';

export interface Switch {
  readonly event: string;
  readonly parameter: string;
  readonly attribute: string;
  /** Null for a Boolean. */
  readonly values: readonly string[] | null;
}

const ASSIGNMENT = /^\{?\s*(?:this\.)?(\w+)\s*=\s*(\w+)\s*;?\s*\}?$/;

export function switchesOf({ attributes, events, machines }: ClassDescription): Switch[] {
  const transitions = machines.flatMap((machine) => machine.transitions);
  return events.flatMap(({ name: event, parameters: [parameter, ...others] }) => {
    const type = parameter?.type;
    if (others.length > 0 || (type?.kind !== 'enum' && type?.kind !== 'Boolean')) return [];
    const transition = transitions.find(
      (one) => one.event === event && one.by && !one.refuses && /^Lobby\b/.test(one.from),
    );
    const [, attribute, value] = ASSIGNMENT.exec(transition?.actions.join(' ') ?? '') ?? [];
    if (value !== parameter!.name || !attributes.some(({ name }) => name === attribute)) return [];
    const values = type.kind === 'enum' ? type.values : null;
    return { event, parameter: value, attribute: attribute!, values };
  });
}
