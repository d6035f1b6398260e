// What subscribers are told of a step.

import type { Entity } from '../entity.js';
import type { Position } from '../machines/position.js';
import type { Member } from '../model/members.js';
import type { Instance } from '../store/instance.js';
import { Existence, Firing, Splice, Write, type Entry } from '../store/journal.js';
import { plainValue } from '../values/list.js';

/** Each link is told from both of its ends. */
export type Change = { readonly entity: Entity } & (
  | { readonly kind: 'create' | 'delete' }
  /** An attribute or a to-one end (`set`), or a machine (`state`), took a new value. */
  | {
      readonly kind: 'set' | 'state';
      readonly member: string;
      readonly from: unknown;
      readonly to: unknown;
    }
  /** A to-many end gained or lost `item`, whose place is ahead of `before`, or else last. */
  | {
      readonly kind: 'add' | 'remove';
      readonly member: string;
      readonly item: Entity;
      readonly before: Entity | null;
    }
);

/** An event that a transition took. The names of timers, `when`s and the like start with `$`. */
export interface SentEvent {
  readonly entity: Entity;
  readonly event: string;
  readonly args: Readonly<Record<string, unknown>>;
  readonly sender: Entity | null;
}

export interface Step {
  readonly kind: 'do' | 'undo' | 'redo';
  /**
   * In the order they happened. Those of an undo are the inverses of the step it took back. An
   * entity is always created empty: one that an undo brings back is then given its values again.
   */
  readonly changes: readonly Change[];
  /** None for an undo. */
  readonly events: readonly SentEvent[];
}

function shown(member: Member, value: unknown): unknown {
  if (member.kind === 'end') return (value as Instance | null)?.entity ?? null;
  return member.kind === 'machine'
    ? ((value as Position | null)?.value ?? null)
    : plainValue(value);
}

function setting({ entity }: Instance, member: Member, from: unknown, to: unknown): Change {
  return {
    kind: member.kind === 'machine' ? 'state' : 'set',
    entity,
    member: member.name,
    from: shown(member, from),
    to: shown(member, to),
  };
}

function changeOfWrite({ instance, slot, before, after }: Write, forward: boolean): Change | null {
  const member = instance.type.memberAt[slot];
  if (!member) return null;
  return setting(instance, member, forward ? before : after, forward ? after : before);
}

/** For each entity that an undone step had deleted, the values that it had just then. */
function lastValues(entries: readonly Entry[]): Map<Entry, Change[]> {
  const deletions = entries
    .filter((entry) => entry instanceof Existence)
    .filter(({ created }) => !created);
  const slotsOf = new Map(deletions.map(({ instance }) => [instance, [...instance.slots]]));
  for (const entry of entries) {
    if (!(entry instanceof Write)) continue;
    const slots = slotsOf.get(entry.instance);
    if (slots) slots[entry.slot] = entry.after;
  }
  return new Map(
    deletions.map((deletion) => {
      const { instance } = deletion;
      const slots = slotsOf.get(instance)!;
      const changes = [...instance.type.attributes, ...instance.type.machines]
        .filter(({ slot }) => slots[slot] !== null)
        .map((member) => setting(instance, member, null, slots[member.slot]));
      return [deletion, changes];
    }),
  );
}

function changeOf(entry: Entry, forward: boolean): Change | null {
  if (entry instanceof Write) return changeOfWrite(entry, forward);
  if (entry instanceof Existence) {
    return { kind: entry.created === forward ? 'create' : 'delete', entity: entry.instance.entity };
  }
  if (!(entry instanceof Splice) || entry.end.hidden) return null;
  return {
    kind: entry.added === forward ? 'add' : 'remove',
    entity: entry.instance.entity,
    member: entry.end.name,
    item: entry.link.entity,
    before: entry.next?.entity ?? null,
  };
}

function undoingOf(entries: readonly Entry[], revivals: Map<Entry, Change[]>): Change[] {
  return entries.toReversed().flatMap((entry) => {
    const change = changeOf(entry, false);
    return change ? [change, ...(revivals.get(entry) ?? [])] : [];
  });
}

function changesOf(entries: readonly Entry[]): Change[] {
  const changes: Change[] = [];
  for (const entry of entries) {
    const change = changeOf(entry, true);
    if (change) changes.push(change);
  }
  return changes;
}

/** The changes of a step with more entries than this are listed only if somebody reads them. */
const LISTED_AT_ONCE = 100;

export function stepOf(kind: Step['kind'], entries: readonly Entry[]): Step {
  // These alone depend on the world as it is now.
  const revivals = kind === 'undo' ? lastValues(entries) : null;
  const list = (): Change[] => (revivals ? undoingOf(entries, revivals) : changesOf(entries));
  const events: SentEvent[] = [];
  if (!revivals) for (const entry of entries) if (entry instanceof Firing) events.push(entry.event);
  if (entries.length <= LISTED_AT_ONCE) return { kind, changes: list(), events };
  let changes: Change[] | undefined;
  return {
    kind,
    get changes() {
      return (changes ??= list());
    },
    events,
  };
}
