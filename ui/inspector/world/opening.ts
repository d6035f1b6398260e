// What to show when a world is first seen, or has been replaced by another edition.

import type {
  ClassDescription,
  ModelDescription,
} from '../../../runtime/description/description.js';
import type { Ref } from '../../../runtime/desk/desk.js';
import type { Probe, Status } from '../../../runtime/probe/probe.js';
import type { Outlook } from './outlook.js';

export function classNamed(
  model: ModelDescription,
  name: string | null,
): ClassDescription | undefined {
  return model.classes.find((type) => type.name === name);
}

/** How many objects each class or interface has, with those of its subclasses. */
export function totalsOf(model: ModelDescription, counts: Status['counts']): Map<string, number> {
  const totals = new Map<string, number>();
  for (const { name, lineage } of model.classes) {
    const count = Object.hasOwn(counts, name) ? counts[name]! : 0;
    for (const ancestor of lineage) totals.set(ancestor, (totals.get(ancestor) ?? 0) + count);
  }
  return totals;
}

export function isEmpty({ counts }: Status): boolean {
  return Object.values(counts).every((count) => count === 0);
}

export async function firstOf(probe: Probe, className: string): Promise<Ref | null> {
  return (await probe.search({ class: className, limit: 1 })).items[0] ?? null;
}

/** The first object that has a machine; else any object; else a class that has a machine. */
async function likeliest(
  probe: Probe,
  model: ModelDescription,
  { counts }: Status,
): Promise<Pick<Outlook, 'entity' | 'className'>> {
  const classes = model.classes.filter(({ kind }) => kind === 'class');
  const totals = totalsOf(model, counts);
  const hasMachine = ({ machines }: ClassDescription): boolean => machines.length > 0;
  const peopled = classes.filter(({ name }) => totals.get(name));
  const type = peopled.find(hasMachine) ?? peopled[0] ?? classes.find(hasMachine) ?? classes[0];
  const entity = type && peopled.length > 0 ? await firstOf(probe, type.name) : null;
  return { entity, className: entity?.class ?? type?.name ?? null };
}

/** While nothing is chosen: the first object of the class in view, or of a world that had none. */
export async function newcomer(
  { entity, className }: Outlook,
  probe: Probe,
  model: ModelDescription,
  before: Status,
  status: Status,
): Promise<Partial<Outlook> | null> {
  if (entity || className === null) return null;
  const first = totalsOf(model, status.counts).get(className) && (await firstOf(probe, className));
  if (first) return { entity: first, className: first.class };
  return isEmpty(before) && !isEmpty(status) ? likeliest(probe, model, status) : null;
}

/** The changes that make an outlook fit a new edition, keeping all that it still has. */
export async function carriedOver(
  { entity, className, filter, sender, task }: Outlook,
  probe: Probe,
  model: ModelDescription,
  status: Status,
): Promise<Partial<Outlook>> {
  const [found, foundSender] = await Promise.all([
    entity && probe.read(entity.id),
    sender === null ? null : probe.read(sender),
  ]);
  const rest = {
    trail: [],
    filter: classNamed(model, filter)?.name ?? null,
    sender: foundSender?.id ?? null,
  };
  // A class that was renamed keeps its objects, but an id alone may now mean anything.
  if (found && (found.class === className || !classNamed(model, className))) {
    const { id, label } = found;
    return { ...rest, entity: { id, label, class: found.class }, className: found.class };
  }
  const type = classNamed(model, className);
  const kin = type ? await firstOf(probe, type.name) : null;
  const isKept = type && (kin !== null || entity === null);
  return {
    ...rest,
    task: task === 'edit' ? 'view' : task,
    ...(isKept
      ? { entity: kin, className: kin?.class ?? type.name }
      : await likeliest(probe, model, status)),
  };
}
