// Joins what a class and its traits each say of one state: its transitions, actions and refusals.

import type { Report } from '../diagnostics/report.js';
import type { Behaviour } from '../resolve/drafts.js';
import { edited, spanWithin } from '../syntax/rewrite.js';
import type { Body, Code, StateAction, TransitionDeclaration } from '../syntax/tree.js';
import { causeOf, guardsOf } from './drafts.js';
import { fingerprintOf, groupedBy } from './identity.js';
import { renamedInCode, wordsOf } from './words.js';

/** Behaviours with one key take each other's place. */
function keyOf(behaviour: Behaviour): string {
  switch (behaviour.kind) {
    case 'transition':
      return `${behaviour.from?.text} ${causeOf(behaviour)}${guardsOf(behaviour)}`;
    case 'entry':
    case 'exit':
    case 'do':
      return behaviour.kind;
    case 'refuse':
      return `refuse ${behaviour.event.text}`;
    case 'method':
      return `method ${behaviour.name.text}`;
    default:
      return fingerprintOf(behaviour);
  }
}

function bodiesOf(behaviour: Behaviour): readonly Body[] {
  if (behaviour.kind === 'transition') return behaviour.action;
  return 'bodies' in behaviour ? behaviour.bodies : [];
}

function superCallsIn(code: Code): { start: number; end: number }[] {
  return wordsOf(code, { isReason: false, locals: [] })
    .filter(({ text, qualifier }) => text === 'superCall' && qualifier === null)
    .map(({ start }) => {
      const [call] = /^\w+(\s*\(\s*\))?(\s*;)?/.exec(code.text.slice(start))!;
      return { start, end: start + call.length };
    });
}

/** The code of a trait's behaviour, as a block in the language of `caller`. */
function blockOf(called: Behaviour, caller: Body): (string | Code)[] {
  const tagsOf = ({ languages }: Body): string[] => languages.map(({ text }) => text.toLowerCase());
  const wanted = [...tagsOf(caller), ...(caller.languages[0] ? [] : ['typescript', 'javascript'])];
  const bodies = bodiesOf(called);
  const body =
    bodies.find((one) => tagsOf(one).some((tag) => wanted.includes(tag))) ??
    bodies.find(({ languages }) => languages.length === 0);
  if (!body) return [];
  const guard = (called as Partial<StateAction>).guard?.code;
  return [...(guard ? ['if (', guard, ') '] : []), '{', body.code, '\n}'];
}

function withSuperCalls(report: Report, own: Behaviour, replaced: readonly Behaviour[]): Behaviour {
  const filled = bodiesOf(own).map((body) => {
    const calls = superCallsIn(body.code);
    for (const { start, end } of replaced.length === 0 ? calls : []) {
      report.add('idle-super-call', spanWithin(body.code, start, end), {});
    }
    const blocks = replaced.flatMap((called) => blockOf(called, body));
    const parts = blocks.length > 1 ? ['{', ...blocks, '}'] : [';'];
    const isOneBlock = replaced.length === 1 && blocks[0] === '{';
    const edits = calls.map((call) => ({ ...call, parts: isOneBlock ? blocks : parts }));
    return { ...body, code: edited(body.code, edits) };
  });
  if (own.kind === 'transition') return { ...own, action: filled };
  return 'bodies' in own ? { ...own, bodies: filled } : own;
}

/** A trait's transition, with its code calling the event's arguments what `own` calls them. */
function inTermsOf(own: Behaviour, other: Behaviour): Behaviour {
  if (own.kind !== 'transition' || other.kind !== 'transition') return other;
  if (own.trigger.kind !== 'event' || other.trigger.kind !== 'event') return other;
  const ours = own.trigger.parameters;
  if (ours.length === 0) return other;
  const names = new Map(
    other.trigger.parameters.map(({ name }, index) => [name.text, ours[index]?.name.text]),
  );
  // Apart from its trigger, the code's arguments are free names.
  const { action, by, visible, domains } = renamedInCode(
    {
      action: other.action,
      by: other.by,
      visible: other.visible,
      domains: other.trigger.parameters.map(({ domain }) => domain),
    },
    ({ text, qualifier }) => (qualifier === null ? names.get(text) : undefined),
  );
  const parameters = ours.map((one, index) => ({ ...one, domain: domains[index] ?? null }));
  return { ...other, action, by, visible, trigger: { ...other.trigger, parameters } };
}

/** A transition takes from the one it replaces whatever it does not say itself, but the target. */
function completed(own: TransitionDeclaration, other: Behaviour): TransitionDeclaration {
  const replaced = inTermsOf(own, other) as TransitionDeclaration;
  let { trigger } = own;
  if (trigger.kind === 'event' && replaced.trigger.kind === 'event') {
    const ours = trigger.parameters;
    const parameters = replaced.trigger.parameters.map((one, index) =>
      ours[index]?.domain ? ours[index] : one,
    );
    if (parameters.length > 0) trigger = { ...trigger, parameters };
  }
  return {
    ...own,
    trigger,
    doc: own.doc ?? replaced.doc,
    by: own.by ?? replaced.by,
    visible: own.visible ?? replaced.visible,
    action: own.action.length > 0 ? own.action : replaced.action,
  };
}

export interface Joint {
  readonly report: Report;
  /** The class or trait that uses the traits. */
  readonly owner: string;
  readonly state: string;
}

function reportClash({ report, owner, state }: Joint, first: Behaviour, second: Behaviour): void {
  const what = first.kind === 'transition' ? `${causeOf(first)}${guardsOf(first)}` : keyOf(first);
  report.add('conflicting-behaviours', second, { owner, state, what: what || '->', first });
}

/** `offers` has, for each trait, its behaviours with the same key as `own`. */
function overridden(joint: Joint, own: Behaviour, offers: readonly Behaviour[][]): Behaviour {
  const acting = offers.filter((offer) => offer.some((one) => bodiesOf(one).length > 0));
  const bodies = bodiesOf(own);
  const needsTheirs =
    bodies.some(({ code }) => superCallsIn(code).length > 0) ||
    (own.kind === 'transition' && bodies.length === 0);
  if (needsTheirs && acting.length > 1) reportClash(joint, acting[0]![0]!, acting[1]![0]!);
  const called = (acting[0] ?? offers[0] ?? []).map((one) => inTermsOf(own, one));
  const filled = withSuperCalls(joint.report, own, called);
  return filled.kind === 'transition' ? offers.flat().reduce(completed, filled) : filled;
}

/** Two traits may both have a transition, if they agree on its target and only one acts. */
function agreed(joint: Joint, [first = [], ...others]: readonly Behaviour[][]): Behaviour[] {
  let [result] = first;
  for (const other of others.flat()) {
    const agrees =
      result!.kind === 'transition' &&
      other.kind === 'transition' &&
      result!.target?.text === other.target?.text &&
      (result!.action.length === 0 || other.action.length === 0);
    if (agrees) result = completed(result as TransitionDeclaration, other);
    else reportClash(joint, result!, other);
  }
  return [result!, ...first.slice(1)];
}

interface Offered {
  readonly behaviour: Behaviour;
  /** Which trait it came from. The user's own is -1. */
  readonly side: number;
}

/** Another side's unguarded transition would make a trait's guard idle, or depend on their order. */
function withoutUndecided({ report, state }: Joint, all: readonly Offered[]): Behaviour[] {
  return all.flatMap(({ behaviour, side }) => {
    if (behaviour.kind !== 'transition' || side < 0 || behaviour.guards.length === 0) {
      return [behaviour];
    }
    const isRival = ({ behaviour: other, side: otherSide }: Offered): boolean =>
      otherSide !== side &&
      other.kind === 'transition' &&
      other.guards.length === 0 &&
      causeOf(other) === causeOf(behaviour);
    const rival = all.find(isRival)?.behaviour;
    if (rival) report.add('undecided-transitions', rival, { state, guarded: behaviour });
    return rival ? [] : [behaviour];
  });
}

export function joinBehaviours(
  joint: Joint,
  own: readonly Behaviour[],
  brought: readonly (readonly Behaviour[])[],
): Behaviour[] {
  const seen = new Set<string>();
  const isNew = (one: Behaviour): boolean => seen.size < seen.add(fingerprintOf(one)).size;
  const offered = brought.flatMap((behaviours, side) =>
    behaviours.filter(isNew).map((behaviour) => ({ behaviour, side })),
  );
  const offersOf = (group: readonly Offered[]): Behaviour[][] =>
    groupedBy(group, ({ side }) => String(side)).map((offer) => offer.map((one) => one.behaviour));
  const groups = new Map(
    groupedBy(offered, ({ behaviour }) => keyOf(behaviour)).map((group) => [
      keyOf(group[0]!.behaviour),
      group,
    ]),
  );
  const ownKeys = new Set(own.map(keyOf));
  const ours = own.map((behaviour) => ({
    behaviour: overridden(joint, behaviour, offersOf(groups.get(keyOf(behaviour)) ?? [])),
    side: -1,
  }));
  const theirs = [...groups]
    .filter(([key]) => !ownKeys.has(key))
    .flatMap(([, group]) =>
      agreed(joint, offersOf(group)).map((behaviour) => ({ behaviour, side: group[0]!.side })),
    );
  return withoutUndecided(joint, [...ours, ...theirs]);
}
