// Translates Java's expressions, working out the type of each as it goes.

import { stateEnumName } from '../../accessors.js';
import { membersOfModel } from '../../code/values.js';
import { capitalised } from '../../english.js';
import type { Class, Model, Type } from '../../model.js';
import { findEnum, optional } from '../../resolve/types.js';
import { statesWithin } from '../../states.js';
import { creationOf } from './creation.js';
import { callOfLibrary, staticCallOfLibrary } from './library.js';
import { callOf, fieldOf } from './members.js';
import {
  assignable,
  fitted,
  heldType,
  is,
  isNumber,
  literalOf,
  NULL,
  operate,
  present,
  STATE,
  valueOf,
  type Value,
} from './values.js';
import { isName, MeansOtherwise, NotSimple, type Words } from './words.js';

/** The loosest first. They bind alike in both languages. */
const OPERATORS = [
  ['||'],
  ['&&'],
  ['==', '!='],
  ['<', '>', '<=', '>=', 'instanceof'],
  ['+', '-'],
  ['*', '/', '%'],
];

export class Expressions {
  /** The variables in scope. */
  locals: ReadonlyMap<string, Type>;
  readonly #words: Words;
  readonly #model: Model;
  readonly #owner: Class;

  constructor(words: Words, model: Model, owner: Class, locals: ReadonlyMap<string, Type>) {
    this.#words = words;
    this.#model = model;
    this.#owner = owner;
    this.locals = locals;
  }

  read(): Value {
    const left = this.#conditional();
    if (!/^[-+*/%]?=$/.test(this.#words.peek())) return left;
    assignable(left);
    const operator = this.#words.take().slice(0, -1);
    const right = this.read();
    const assigned = (text: string): Value => ({ text: `${left.text} ${text}`, type: left.type });
    if (operator === '') return assigned(`= ${fitted(right, left.type)}`);
    const result = operate(left, operator, right);
    if (is(left, 'Integer') && !is(result, 'Integer')) {
      throw new MeansOtherwise(`Java's \`${operator}=\` would drop the fraction.`);
    }
    if (!is(left, 'Integer') || !'/%'.includes(operator))
      return assigned(`${operator}= ${present(right)}`);
    if (left.text.includes('(')) throw new MeansOtherwise('It divides an integer in place.');
    return assigned(`= ${result.text}`);
  }

  #conditional(): Value {
    const test = this.#binary(0);
    if (!this.#words.accept('?')) return test;
    const yes = this.read();
    this.#words.expect(':');
    const no = this.#conditional();
    const held = heldType(yes.type === NULL || is(no, 'Double') ? no : yes);
    if (is(yes, 'Character') !== is(no, 'Character')) this.#words.refuse();
    const mayBeNull = [yes, no].some(({ type }) => type.kind === 'optional');
    return {
      text: `${test.text} ? ${yes.text} : ${no.text}`,
      type: mayBeNull ? optional(held) : held,
    };
  }

  #binary(level: number): Value {
    if (level === OPERATORS.length) return this.#unary();
    let left = this.#binary(level + 1);
    while (OPERATORS[level]!.includes(this.#words.peek())) {
      const operator = this.#words.take();
      left =
        operator === 'instanceof'
          ? valueOf(`${left.text} instanceof ${this.#class().name}`, 'Boolean')
          : operate(left, operator, this.#binary(level + 1));
    }
    return left;
  }

  #unary(): Value {
    const words = this.#words;
    if (!['!', '-', '+', '++', '--'].includes(words.peek())) return this.#postfix();
    const operator = words.take();
    const operand = this.#unary();
    if (operator === '!' ? !is(operand, 'Boolean') : !isNumber(operand)) {
      throw new NotSimple(`\`${operator}\` is not translated for this value.`);
    }
    if (operator.length === 2) assignable(operand);
    const gap = /^[+-]/.test(operand.text) ? ' ' : '';
    return { text: operator + gap + present(operand), type: heldType(operand) };
  }

  #postfix(): Value {
    const words = this.#words;
    let value = this.#primary();
    for (;;) {
      if (words.accept('.')) value = this.#member(value, words.name());
      else if (words.accept('[')) {
        value = callOfLibrary(value, 'get', [this.read()]);
        words.expect(']');
      } else if (['++', '--'].includes(words.peek()) && isNumber(value)) {
        value = { ...value, text: present(assignable(value)) + words.take() };
      } else return value;
    }
  }

  #member(value: Value, name: string): Value {
    const type = heldType(value);
    const args = this.#arguments();
    if (type.kind === 'class') return this.#memberOfClass(type.target, present(value), name, args);
    if (args) return callOfLibrary(value, name, args);
    if (name === 'length') return callOfLibrary(value, type.kind === 'list' ? 'size' : name, []);
    throw new NotSimple(`The field \`${name}\` is not in the model.`);
  }

  #memberOfClass(type: Class, text: string, name: string, args: Value[] | null): Value {
    const found = args ? callOf({ type, text }, name, args) : fieldOf({ type, text }, name);
    if (found) return found;
    throw new NotSimple(`\`${type.name}\` has no attribute \`${name}\`.`);
  }

  #arguments(): Value[] | null {
    if (!this.#words.accept('(')) return null;
    const args: Value[] = [];
    while (!this.#words.accept(')')) {
      if (args.length > 0) this.#words.expect(',');
      args.push(this.read());
    }
    return args;
  }

  #class(): Class {
    const name = this.#words.name();
    const found = this.#model.classes.get(name);
    if (found && !found.isInterface) return found;
    throw new NotSimple(`\`${name}\` is no class of the model.`);
  }

  #primary(): Value {
    const words = this.#words;
    const literal = literalOf(words.peek());
    if (literal && words.take()) return literal;
    if (words.accept('(')) {
      const inner = this.read();
      words.expect(')');
      return { ...inner, text: `(${inner.text})` };
    }
    if (words.accept('this')) return { text: 'this', type: { kind: 'class', target: this.#owner } };
    if (words.accept('new')) return creationOf(this.#class(), this.#arguments() ?? words.refuse());
    if (/^(for|try|switch|do|super|synchronized|int|long|double|float)$/.test(words.peek()))
      words.refuse();
    const name = words.name();
    const self = { type: this.#owner, text: null };
    const args = this.#arguments();
    if (args) return callOf(self, name, args);
    const local = this.locals.get(name);
    if (local) return { text: name, type: local };
    return this.#constant(name, name, this.#owner) ?? fieldOf(self, name) ?? this.#qualified(name);
  }

  /** `Kind.Small` or `Status.Open`, whose first word has been read. */
  #constant(text: string, name: string, scope: Class): Value | null {
    const words = this.#words;
    if (words.peek() !== '.' || words.peek(2) === '(') return null;
    const target = findEnum(this.#model, name, scope);
    const isOfStates = (): boolean =>
      membersOfModel(this.#model).some((member) =>
        member.kind === 'machine'
          ? statesWithin(member.root).some((state) => stateEnumName(state) === name)
          : member.kind === 'attribute' &&
            member.type.kind === 'states' &&
            capitalised(member.name) === name,
      );
    if (!target && (this.#model.classes.has(name) || !isOfStates())) return null;
    words.take();
    return { text: `${text}.${words.name()}`, type: target ? { kind: 'enum', target } : STATE };
  }

  /** What follows the name of a class: the model's, or one of Java's. */
  #qualified(first: string): Value {
    const words = this.#words;
    const type = this.#model.classes.get(first);
    if (type && words.accept('.')) {
      const name = words.name();
      return (
        this.#constant(`${first}.${name}`, name, type) ??
        this.#memberOfClass(type, first, name, this.#arguments())
      );
    }
    let path = first;
    while (words.peek() === '.' && isName(words.peek(1))) path += words.take() + words.take();
    const args = this.#arguments();
    if (args) return staticCallOfLibrary(path, args);
    if (type) words.refuse();
    throw new NotSimple(`\`${path}\` is not in the model.`);
  }
}
