// Emits a machine's named guards, actions, delays and activities.

import { caption } from '../code/caption.js';
import { capitalised } from '../english.js';
import type {
  Action,
  Event,
  Parameter,
  Rule,
  Snippet,
  State,
  StateRefusal,
  Transition,
} from '../model.js';
import { eventsType } from './entity-types.js';
import {
  activityFunction,
  arrow,
  conditionProperties,
  functionOf,
  namesBeside,
  NO_ARGUMENTS,
  parametersFor,
  ruleProperties,
  selfName,
  type Arguments,
} from './functions.js';
import { keyName, quote, variableName } from './identifiers.js';
import { block, braces, docComment, object, type Properties } from './layout.js';
import type { Module } from './module.js';
import { nameAfter } from './rule-names.js';
import { translate } from './translate.js';
import { typeText } from './types.js';

type Group = 'guards' | 'actions' | 'delays' | 'actors';

export class MachineRules {
  readonly declarations: string[] = [];
  readonly #groups: Record<Group, string[]> = { guards: [], actions: [], delays: [], actors: [] };
  readonly #module: Module;

  constructor(module: Module) {
    this.#module = module;
  }

  /** The implementations, as `setup` takes them. */
  get setup(): Properties {
    const groups = Object.entries(this.#groups).filter(([, names]) => names.length > 0);
    return Object.fromEntries(groups.map(([group, names]) => [group, braces(names)]));
  }

  /** A transition's guards, in the order they are judged: who, then with what, then whether. */
  ofTransition(
    transition: Transition,
    actionName: string,
  ): { guards: string[]; action: string | null; visible: string | null } {
    const { trigger, by, domains, action } = transition;
    const event = trigger.kind === 'event' ? trigger.event : null;
    let args = this.#arguments(event, transition.argumentNames);
    const guards: string[] = [];
    if (trigger.kind === 'when') guards.push(this.#when(trigger.value));
    if (by) {
      const name = this.#module.claim(nameAfter('sentBy', by.test.code.text));
      const allowed = functionOf(this.#module, by.test, null, args);
      args = {
        ...args,
        sender: (self, isNeeded) => `${name}.${isNeeded ? 'sender' : 'senderIfNamed'}(${self})`,
      };
      guards.push(
        this.#add('guards', name, 'by', ruleProperties(this.#module, by, args, { allowed }, 'by ')),
      );
    }
    guards.push(...domains.map(({ parameter, rule }) => this.#domain(parameter, rule, args)));
    guards.push(...transition.guards.map((rule) => this.#guard(rule, args)));
    const visible =
      transition.visible && object(conditionProperties(this.#module, transition.visible, args));
    if (!action) return { guards, action: null, visible };
    const properties = {
      source: this.#module.source(action.code),
      text: quote(caption(action)),
      run: functionOf(this.#module, action, 'void', args),
    };
    return {
      guards,
      visible,
      action: this.#add('actions', this.#module.claim(actionName), 'action', properties),
    };
  }

  ofRefusal({ event, argumentNames, reason, span }: StateRefusal): string {
    const module = this.#module;
    return this.#add('guards', module.claim(`refuse${capitalised(event.name)}`), 'refusal', {
      source: module.source(span),
      reason: functionOf(module, reason, 'string', this.#arguments(event, argumentNames)),
    });
  }

  ofStateAction(
    prefix: 'enter' | 'exit',
    state: State,
    { guard, body, span, doc }: Action,
  ): string {
    const module = this.#module;
    const self = selfName(module, body.owner, namesBeside(module, guard ? [guard, body] : [body]));
    const code = translate(module, body, { self });
    const test = guard && translate(module, guard, { self });
    const text = test ? `if (${test.text}) ${block([code.text])}` : code.text;
    const parameters = parametersFor(
      module,
      body.owner,
      self,
      code.usesSelf || !!test?.usesSelf,
      null,
    );
    const properties = {
      source: module.source(span),
      text: quote(caption(body, guard)),
      run: arrow(parameters, 'void', { text, isBlock: true }),
    };
    return this.#add(
      'actions',
      module.claim(prefix + capitalised(state.name)),
      'action',
      properties,
      doc,
    );
  }

  ofDelay(kind: 'after' | 'afterEvery' | 'at', value: Snippet): string {
    const module = this.#module;
    return this.#add('delays', module.claim(nameAfter(kind, value.code.text)), kind, {
      source: module.source(value.code),
      text: quote(caption(value)),
      value: functionOf(module, value, kind === 'at' ? 'number | null' : 'number'),
    });
  }

  ofActivities(state: State): string {
    const module = this.#module;
    const all = state.activities.map(({ span, body }) =>
      object({
        source: module.source(span),
        text: quote(caption(body)),
        run: activityFunction(module, body),
      }),
    );
    const doc = state.activities.find((activity) => activity.doc)?.doc ?? null;
    return this.#add(
      'actors',
      module.claim(`while${capitalised(state.name)}`),
      'activities',
      all.join(', '),
      doc,
    );
  }

  #add(
    group: Group,
    name: string,
    builder: string,
    given: Properties | string,
    doc: string | null = null,
  ): string {
    const value = typeof given === 'string' ? given : object(given);
    const rule = this.#module.runtime('rule');
    this.declarations.push(`${docComment(doc)}const ${name} = ${rule}.${builder}(${value});`);
    this.#groups[group].push(name);
    return name;
  }

  #arguments(event: Event | null, names: readonly string[]): Arguments {
    if (!event) return NO_ARGUMENTS;
    return {
      parameter: (uses) => {
        const bindings = event.parameters.flatMap(({ name }, index) => {
          if (!uses.has(names[index]!)) return [];
          const [key, variable] = [keyName(name), variableName(names[index]!)];
          return key === variable ? key : `${key}: ${variable}`;
        });
        if (bindings.length === 0) return null;
        return `{ ${bindings.join(', ')} }: ${eventsType(this.#module, event.owner)}[${quote(event.name)}]`;
      },
    };
  }

  #when(test: Snippet): string {
    const rule = { span: test.code, doc: null, test, reason: null };
    const name = this.#module.claim(nameAfter('when', test.code.text));
    return this.#add('guards', name, 'when', conditionProperties(this.#module, rule));
  }

  #guard(rule: Rule, args: Arguments): string {
    const name = this.#module.claim(nameAfter('', rule.test.code.text));
    return this.#add('guards', name, 'guard', conditionProperties(this.#module, rule, args));
  }

  #domain({ name, type }: Parameter, rule: Rule, args: Arguments): string {
    const module = this.#module;
    const returns = `${module.global('Iterable')}<${typeText(module, type)}> | null | undefined`;
    const own = { parameter: quote(name), values: functionOf(module, rule.test, returns, args) };
    const properties = ruleProperties(module, rule, args, own, `${name} in `);
    return this.#add(
      'guards',
      module.claim(nameAfter(`${name}In`, rule.test.code.text)),
      'domain',
      properties,
    );
  }
}
