// Resolves transitions and refusals, and declares the events that they name.

import { closest } from '../english.js';
import { allMembers } from '../hierarchy.js';
import type { Class, Event, State, Transition, Trigger } from '../model.js';
import type * as syntax from '../syntax/tree.js';
import { bodyOf, ruleOf, snippetOf, type Context } from './context.js';
import { signatureOf } from './methods.js';
import { findState, resolveTarget } from './targets.js';
import { nameOfType, resolveParameters } from './types.js';

function eventsOf(owner: Class): Event[] {
  return allMembers(owner).filter((member) => member.kind === 'event');
}

function findEvent(owner: Class, name: string): Event | undefined {
  return eventsOf(owner).find((event) => event.name === name);
}

/** An event's arguments are those of its first mention that has any. Others must agree. */
export function declareEvents(
  context: Context,
  owner: Class,
  transitions: readonly syntax.TransitionDeclaration[],
): void {
  const mentions = transitions.flatMap(({ trigger, doc }) =>
    trigger.kind === 'event' ? [{ trigger, doc }] : [],
  );
  const events = new Map(eventsOf(owner).map((event) => [event.name, event]));
  for (const { trigger } of mentions) {
    const { name } = trigger;
    if (!events.has(name.text)) {
      const same = mentions.filter((other) => other.trigger.name.text === name.text);
      const fullest = same.find((other) => other.trigger.parameters.length > 0)?.trigger ?? trigger;
      const event: Event = {
        kind: 'event',
        name: name.text,
        span: name,
        doc: same.find(({ doc }) => doc !== null)?.doc ?? null,
        owner,
        parameters: resolveParameters(context, fullest.parameters, owner),
      };
      events.set(name.text, event);
      owner.members.push(event);
    }
    requireSameArguments(context, owner, events.get(name.text)!, name, trigger.parameters);
  }
}

function requireSameArguments(
  context: Context,
  owner: Class,
  event: Event,
  name: syntax.Name,
  written: readonly syntax.Parameter[],
): void {
  const [wanted, given] = [event.parameters, resolveParameters(context, written, owner)].map(
    (parameters) => parameters.map(({ type }) => nameOfType(type)).join(),
  );
  if (written.length === 0 || wanted === given) return;
  context.report.add('different-signature', name, { first: signatureOf(event), at: event.span });
}

function argumentNamesOf(event: Event, written: readonly syntax.Parameter[] | null): string[] {
  return written?.length
    ? written.map(({ name }) => name.text)
    : event.parameters.map(({ name }) => name);
}

function triggerOf(context: Context, written: syntax.Trigger, owner: Class): Trigger {
  switch (written.kind) {
    case 'event':
      return { kind: 'event', event: findEvent(owner, written.name.text)! };
    case 'auto':
    case 'unspecified':
      return { kind: written.kind };
    default: {
      const { kind, code } = written;
      const may = kind === 'when' || kind === 'at' ? 'timeless' : 'read';
      const form = kind === 'when' ? 'condition' : 'expression';
      const isWait = kind === 'after' || kind === 'afterEvery';
      return { kind, value: snippetOf(context, code, form, { owner, may, isWait }) };
    }
  }
}

export function resolveTransition(
  context: Context,
  written: syntax.TransitionDeclaration,
  owner: Class,
  within: State,
  mayLackStates: boolean,
): void {
  const trigger = triggerOf(context, written.trigger, owner);
  const parameters = written.trigger.kind === 'event' ? written.trigger.parameters : [];
  const event = trigger.kind === 'event' ? trigger.event : null;
  const locals = event ? argumentNamesOf(event, parameters) : [];
  const reading = { owner, may: 'read', locals } as const;
  const source = written.from ? findState(context, within, written.from, mayLackStates) : within;
  if (!source) return;
  if (written.by && !event && trigger.kind !== 'unspecified') {
    context.report.add('by-without-event', written.by, {});
  }

  const target = written.target && resolveTarget(context, source, written.target, mayLackStates);
  if (written.target && !target && context.report.isLenient) return;

  const transition: Transition = {
    span: written,
    doc: written.doc,
    trigger,
    argumentNames: locals,
    by: written.by && ruleOf(context, written.by, reading, 'expression'),
    visible: written.visible && ruleOf(context, written.visible, reading),
    domains: parameters.flatMap(({ domain }, index) => {
      const parameter = event?.parameters[index];
      if (!domain || !parameter) return [];
      const earlier = { ...reading, locals: locals.slice(0, index) };
      const rule = ruleOf(context, { ...domain, reason: null }, earlier, 'expression');
      const reason = domain.reason && snippetOf(context, domain.reason, 'reason', reading);
      return [{ parameter, rule: { ...rule, reason } }];
    }),
    guards: written.guards.map((guard) => ruleOf(context, guard, reading)),
    action: bodyOf(context, written.action, 'statements', { ...reading, may: 'change' }),
    target,
  };
  source.transitions.push(transition);
}

export function resolveRefusal(
  context: Context,
  written: syntax.RefuseDeclaration,
  owner: Class,
  state: State,
): void {
  const { event: name, parameters, reason, doc } = written;
  let event = findEvent(owner, name.text);
  if (!event) {
    const known = eventsOf(owner).map((other) => other.name);
    const details = { name: name.text, similar: closest(name.text, known) };
    if (!owner.incomplete) context.report.add('event-only-refused', name, details);
    const declared = resolveParameters(context, parameters ?? [], owner);
    event = { kind: 'event', name: name.text, span: name, doc, owner, parameters: declared };
    owner.members.push(event);
  }
  requireSameArguments(context, owner, event, name, parameters ?? []);
  const argumentNames = argumentNamesOf(event, parameters);
  const site = { owner, may: 'read', locals: argumentNames } as const;
  state.refusals.push({
    span: written,
    doc,
    event,
    argumentNames,
    reason: snippetOf(context, reason, 'reason', site),
  });
}
