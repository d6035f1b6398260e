// Whether a model's events have senders, and of which class.

import type {
  ClassDescription,
  ModelDescription,
  TypeDescription,
} from '../../runtime/description/description.js';
import { classIn } from '../forms/state/entries.js';

/** The class that a plain path such as `loan.member` leads to; null for any other code. */
function classAt(
  model: ModelDescription,
  start: ClassDescription,
  event: string | null,
  code: string,
): ClassDescription | null {
  let type: ClassDescription | undefined = start;
  let parameters = start.events.find(({ name }) => name === event)?.parameters ?? [];
  for (const step of code.split(/[?!]?\./).map((one) => one.trim())) {
    if (!type || step === 'this') continue;
    const isIt = ({ name }: { name: string }): boolean => name === step;
    const value: { readonly type: TypeDescription } | undefined = [
      ...parameters,
      ...type.derived,
    ].find(isIt);
    const target: string | null | undefined = value
      ? classIn(value.type)
      : type.ends.find(isIt)?.class;
    type = model.classes.find(({ name }) => name === target);
    parameters = [];
  }
  return type ?? null;
}

/** The class of all senders; empty if it may be any; null if no event has a `by`. */
export function senderClassOf(model: ModelDescription): string | null {
  const classes = model.classes.flatMap((type) =>
    type.machines
      .flatMap(({ transitions }) => transitions)
      .flatMap(({ by, event }) => (by === null ? [] : [classAt(model, type, event, by)])),
  );
  if (classes.length === 0) return null;
  const isShared = (name: string): boolean => classes.every((one) => one?.lineage.includes(name));
  return classes[0]?.lineage.findLast(isShared) ?? '';
}
