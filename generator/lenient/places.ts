// Where each piece of a model's code stands: what it is, what it is given and what it must give.
// Code in Ruleloom's own additions, such as `by`, is never Java and has no place here.

import { typeOfEnd } from '../accessors.js';
import { capitalised } from '../english.js';
import type { Class, Machine, Member, Method, Model, Parameter, Snippet, Type } from '../model.js';
import { builtIn, optional } from '../resolve/types.js';
import { statesWithin } from '../states.js';

export interface Place {
  /** Such as "The guard of `Door.open`". */
  readonly what: string;
  /** The same as a name: `openGuard`. */
  readonly word: string;
  readonly parameters: readonly Pick<Parameter, 'name' | 'type'>[];
  /** Null where the model does not say. */
  readonly returns: Type | null;
  /** The member whose body or value it is. */
  readonly member?: Member;
}

const BOOLEAN = builtIn('Boolean');
const VOID: Type = { kind: 'void' };

export function writtenName(member: Member): string {
  return member.writtenAs ?? (member.kind === 'method' ? member.calledAs : null) ?? member.name;
}

class Survey {
  readonly places = new Map<Snippet, Place>();

  class(type: Class): void {
    for (const member of type.members) this.#member(member);
    for (const { test } of type.invariants) this.#note(test, 'invariant', '', BOOLEAN);
    for (const { body } of type.activities) this.#note(body, 'activity', '', VOID);
    for (const { operation, before, after, around } of type.injections) {
      const { name, returns, result } = operation;
      const hasResult = returns && returns.kind !== 'void';
      // The constructor's code may run before an end has been given.
      const parameters = operation.parameters.map(({ name, type }) => ({
        name,
        type: operation.on === 'create' && type.kind === 'class' ? optional(type) : type,
      }));
      const given = [...parameters, ...(hasResult ? [{ name: result, type: returns }] : [])];
      const layers = { before, after, around: around ? [around] : [] };
      for (const [when, snippets] of Object.entries(layers)) {
        for (const one of snippets) this.#note(one, `\`${when}\` code`, name, VOID, given);
      }
    }
  }

  #note(
    snippet: Snippet | null,
    part: string,
    subject: string,
    returns: Type | null,
    parameters: Place['parameters'] = [],
    member?: Member,
  ): void {
    if (!snippet || this.places.has(snippet)) return;
    const what = `The ${part} of \`${[snippet.owner.name, subject].filter(Boolean).join('.')}\``;
    const kind = /\w+/.exec(part)![0];
    const word = subject ? subject + capitalised(kind) : kind;
    this.places.set(snippet, { what, word, parameters, returns, member });
  }

  #member(member: Member): void {
    const name = writtenName(member);
    switch (member.kind) {
      case 'attribute':
      case 'end': {
        const type = member.kind === 'end' ? typeOfEnd(member) : member.type;
        return this.#note(member.initial, 'initial value', name, type, [], member);
      }
      case 'constant':
        return this.#note(member.value, 'value', name, member.type, [], member);
      case 'derived':
        return this.#note(member.body, 'value', name, member.type, [], member);
      case 'method':
        return this.#method(member, name);
      case 'machine':
        return this.#machine(member);
    }
  }

  #method(method: Method, name: string): void {
    const { parameters, returns } = method;
    this.#note(method.body, 'body', name, returns, parameters, method);
    for (const { body } of method.stateBodies) {
      const own = parameters.map(({ type }, index) => ({ name: body.locals[index]!, type }));
      this.#note(body, 'body', name, returns, own, method);
    }
    const result = returns && returns.kind !== 'void' ? [{ name: 'result', type: returns }] : [];
    for (const { test } of method.preconditions)
      this.#note(test, 'precondition', name, BOOLEAN, parameters);
    for (const { test } of method.postconditions)
      this.#note(test, 'postcondition', name, BOOLEAN, [...parameters, ...result]);
    for (const { when, code } of method.atLabels)
      this.#note(code, `\`${when}\` code`, name, VOID, parameters);
  }

  #machine({ root }: Machine): void {
    for (const state of statesWithin(root)) {
      const actions = { entry: state.entry, exit: state.exit, do: state.activities };
      for (const [kind, all] of Object.entries(actions)) {
        for (const { guard, body } of all) {
          this.#note(guard, 'guard', state.name, BOOLEAN);
          this.#note(body, `\`${kind}\` code`, state.name, VOID);
        }
      }
      for (const { trigger, argumentNames, guards, action } of state.transitions) {
        const event = trigger.kind === 'event' ? trigger.event : null;
        const subject = event ? writtenName(event) : state.name;
        const given = (event?.parameters ?? []).map(({ name, type }, index) => ({
          name: argumentNames[index] ?? name,
          type,
        }));
        if ('value' in trigger) {
          const type = trigger.kind === 'when' ? BOOLEAN : builtIn('Double');
          this.#note(trigger.value, `\`${trigger.kind}\``, subject, type);
        }
        for (const { test } of guards) this.#note(test, 'guard', subject, BOOLEAN, given);
        this.#note(action, 'action', subject, VOID, given);
      }
    }
  }
}

export function placesIn(model: Model): Map<Snippet, Place> {
  const survey = new Survey();
  for (const type of model.classes.values()) survey.class(type);
  return survey.places;
}
