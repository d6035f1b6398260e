// Puts a step, or a step that failed, into words.

import { triggerText } from '../description/statechart.js';
import { cut, labelOf, refOf, textOf } from '../desk/names.js';
import { problemOf } from '../desk/problems.js';
import { instanceOf, isEntity, type Entity } from '../entity.js';
import { activeIn } from '../machines/position.js';
import { stepOf, type Change, type SentEvent, type Step } from '../step/changes.js';
import { eventBehind } from '../step/taps.js';
import { Existence, type Entry } from '../store/journal.js';
import type { ChangeView, Moment, MomentDetail } from './probe.js';

const MOST_CHANGES = 500;
const LONGEST_TITLE = 160;
/** A title is worked out at every step, so it reads only this much of a large one. */
const OPENING = 200;

/** A moment, before it has its place in a timeline. */
export type Account = Omit<Moment, 'number' | 'time'>;

export type Changes = Pick<MomentDetail, 'changes' | 'changeCount'>;

function eventTitle({ entity, event, args }: SentEvent): string {
  const { type } = instanceOf(entity);
  const parameters = type.events.get(event)?.parameters;
  if (parameters) {
    const values = parameters.map(({ name, type: held }) => textOf(args[name], held) || 'none');
    return `${labelOf(entity)}: ${event}${values.length > 0 ? `(${values.join(', ')})` : ''}`;
  }
  const states = type.machines.flatMap(({ chart }) => [...chart.states.values()]);
  const state = states.find(({ transitions }) => transitions.has(event));
  return `${labelOf(entity)}: ${(state && triggerText(type, state, event)) || 'automatic'}`;
}

function andMore(count: number): string {
  return count > 1 ? ` and ${count - 1} more` : '';
}

/** What a step was chiefly about: its first event, unless a creation or deletion led to that. */
function headline(
  { changes, events }: Step,
  isDone: boolean,
): { title: string; subject: Entity | null } {
  const [first] = changes;
  // A timer, like an event from outside, is the cause of all that its action sends.
  const sent = events.find(({ event }) => !event.startsWith('$') || event.startsWith('$timer'));
  const event = sent ?? (first?.kind === 'create' ? undefined : events[0]);
  const isReaction = event && /^\$when/.test(event.event) && first?.kind !== 'state';
  if (event && !isReaction) return { title: eventTitle(event), subject: event.entity };
  const deleted = changes.filter(({ kind }) => kind === 'delete');
  const created = changes.filter(({ kind }) => kind === 'create');
  const [verb, subjects] =
    created.length > 0
      ? [isDone ? 'Created' : 'Create', created]
      : [isDone ? 'Deleted' : 'Delete', deleted.reverse()];
  if (subjects[0]) {
    const subject = subjects[0].entity;
    return { title: `${verb} ${labelOf(subject)}${andMore(subjects.length)}`, subject };
  }
  if (!first) return { title: 'No data changed', subject: null };
  const own = changes.flatMap((one) =>
    'member' in one && one.entity === first.entity ? one.member : [],
  );
  const title = `${labelOf(first.entity)}: ${isDone ? 'changed' : 'change'} ${[...new Set(own)].join(', ')}`;
  return { title, subject: first.entity };
}

/** How a step began, with all that it created and deleted. */
function gistOf(entries: readonly Entry[]): Step {
  const gist = entries.filter((entry, index) => index < OPENING || entry instanceof Existence);
  return stepOf('do', gist);
}

export function accountOfStep(kind: Step['kind'], entries: readonly Entry[]): Account {
  const step = gistOf(entries);
  const { title, subject } = headline(step, true);
  const sender = step.events[0]?.sender;
  return {
    kind,
    title: cut({ do: '', undo: 'Undo ', redo: 'Redo ' }[kind] + title, LONGEST_TITLE),
    subject: subject && refOf(subject),
    sender: sender && kind === 'do' ? refOf(sender) : null,
    problem: null,
  };
}

/** Call it before the step is taken back. */
export function accountOfFailure(error: unknown, entries: readonly Entry[]): Account {
  const step = gistOf(entries);
  const problem = problemOf(error);
  const event = eventBehind(error);
  const tried = event ? { title: eventTitle(event), subject: event.entity } : headline(step, false);
  const sender = (event ?? step.events[0])?.sender;
  return {
    kind: problem.kind === 'error' ? 'error' : 'refusal',
    title: cut(tried.subject ? tried.title : (problem.entity?.label ?? 'A step'), LONGEST_TITLE),
    subject: tried.subject ? refOf(tried.subject) : problem.entity,
    sender: sender ? refOf(sender) : null,
    problem,
  };
}

function valueText({ entity, member }: Change & { member: string }, value: unknown): string | null {
  if (value === null) return null;
  const held = instanceOf(entity).type.members.get(member);
  if (held?.kind === 'machine') {
    const leaves = activeIn(held.chart.root, value as string).filter((one) => !one.children.length);
    return leaves.map(({ path }) => path).join(' and ');
  }
  return textOf(value, held?.kind === 'attribute' && !isEntity(value) ? held.type : 'Unknown');
}

function viewOf(change: Change): ChangeView {
  const view = {
    kind: change.kind,
    entity: refOf(change.entity),
    member: null,
    from: null,
    to: null,
  };
  if (!('member' in change)) return view;
  const { member } = change;
  if ('item' in change) {
    return { ...view, member, [change.kind === 'add' ? 'to' : 'from']: labelOf(change.item) };
  }
  return {
    ...view,
    member,
    from: valueText(change, change.from),
    to: valueText(change, change.to),
  };
}

/** A to-one end is emptied before it is filled. To a reader that is one change. */
function joined(changes: readonly Change[]): Change[] {
  const result: (Change | null)[] = [];
  const emptied = new Map<string, { index: number; from: unknown }>();
  for (const change of changes) {
    if (change.kind !== 'set' || (change.from !== null && change.to !== null)) {
      result.push(change);
      continue;
    }
    const key = `${change.entity.$id} ${change.member}`;
    const earlier = emptied.get(key);
    emptied.delete(key);
    if (earlier) result[earlier.index] = null;
    else if (change.to === null) emptied.set(key, { index: result.length, from: change.from });
    result.push(earlier ? { ...change, from: earlier.from } : change);
  }
  return result.filter((change) => change !== null);
}

export function changesOf(kind: Step['kind'], entries: readonly Entry[]): Changes {
  const all = joined(stepOf(kind, entries).changes);
  return { changes: all.slice(0, MOST_CHANGES).map(viewOf), changeCount: all.length };
}
