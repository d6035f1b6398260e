// A translated expression, with the type that decides what Java's operators do to it.

import type { BuiltIn, Type } from '../../model.js';
import { builtIn, nameOfType } from '../../resolve/types.js';
import { MeansOtherwise, NotSimple } from './words.js';

export interface Value {
  /** TypeScript. */
  readonly text: string;
  readonly type: Type;
  /** For a field that Java would write directly, but whose setter does more. */
  readonly hasSetter?: boolean;
}

export const NULL: Type = { kind: 'optional', of: { kind: 'unknown' } };
export const STATE: Type = { kind: 'states', names: [], states: [] };

export function valueOf(text: string, name: BuiltIn): Value {
  return { text, type: builtIn(name) };
}

export function heldType({ type }: Pick<Value, 'type'>): Type {
  return type.kind === 'optional' ? type.of : type;
}

export function is(value: Pick<Value, 'type'>, ...names: BuiltIn[]): boolean {
  const type = heldType(value);
  return type.kind === 'builtIn' && names.includes(type.name);
}

export function isNumber(value: Pick<Value, 'type'>): boolean {
  return is(value, 'Integer', 'Double');
}

/** Java lets any reference be null, and fails only when it is used. So does `!`. */
export function present({ text, type }: Value): string {
  if (type.kind !== 'optional' || type === NULL) return text;
  return / [?=] /.test(text) ? `(${text})!` : `${text}!`;
}

export function assignable(value: Value): Value {
  if (!value.hasSetter) return value;
  throw new MeansOtherwise(
    `Java would assign to \`${value.text}\` without doing what its setter does.`,
  );
}

export function fitted(value: Value, wanted: Type | null): string {
  if (wanted && is({ type: wanted }, 'Integer') && is(value, 'Double')) {
    throw new NotSimple('It puts a Double where an Integer belongs.');
  }
  return wanted?.kind === 'optional' ? value.text : present(value);
}

/** For a value that is joined to a String, or printed. */
export function asText(value: Value): string {
  const { kind } = heldType(value);
  const isAlike = is(value, 'String', 'Character', 'Integer', 'Boolean', 'Date');
  if (isAlike || kind === 'enum' || kind === 'states') return present(value);
  throw new MeansOtherwise(`Java would write this ${nameOfType(heldType(value))} as other text.`);
}

export function literalOf(word: string): Value | null {
  if (word === 'true' || word === 'false') return valueOf(word, 'Boolean');
  if (word === 'null') return { text: word, type: NULL };
  if (/^(0|[1-9]\d{0,14})l?$/i.test(word)) return valueOf(word.replace(/l/i, ''), 'Integer');
  if (/^(\d+\.\d*|\.\d+|(0|[1-9]\d*)(?=[efd]))(e[+-]?\d+)?[fd]?$/i.test(word)) {
    return valueOf(word.replace(/[fd]$/i, ''), 'Double');
  }
  if (/^"([^\\]|\\[btnfr"'\\]|\\u[\dA-Fa-f]{4})*"$/.test(word)) return valueOf(word, 'String');
  return /^'([^\\]|\\[btnfr"'\\])'$/.test(word) ? valueOf(word, 'Character') : null;
}

function arithmetic(left: Value, operator: string, right: Value): Value {
  const isWhole = is(left, 'Integer') && is(right, 'Integer');
  const [a, b] = [present(left), present(right)];
  const method = isWhole && { '/': 'divide', '%': 'remainder' }[operator];
  const text = method ? `$java.${method}(${a}, ${b})` : `${a} ${operator} ${b}`;
  return valueOf(text, isWhole ? 'Integer' : 'Double');
}

export function operate(left: Value, operator: string, right: Value): Value {
  const areNumbers = isNumber(left) && isNumber(right);
  if (operator === '==' || operator === '!=') {
    return valueOf(`${left.text} ${operator} ${right.text}`, 'Boolean');
  }
  const isLogic = /^[&|]/.test(operator) && is(left, 'Boolean') && is(right, 'Boolean');
  if (isLogic || (/^[<>]/.test(operator) && areNumbers)) {
    return valueOf(`${present(left)} ${operator} ${present(right)}`, 'Boolean');
  }
  if (/^[-+*/%]$/.test(operator) && areNumbers) return arithmetic(left, operator, right);
  if (operator === '+' && (is(left, 'String') || is(right, 'String'))) {
    return valueOf(`${asText(left)} + ${asText(right)}`, 'String');
  }
  const isOfCharacters = operator === '+' && (is(left, 'Character') || is(right, 'Character'));
  const types = [left, right].map((one) => nameOfType(heldType(one))).join(' and ');
  const reason = `\`${operator}\` is not translated for ${types}.`;
  throw isOfCharacters ? new MeansOtherwise(reason) : new NotSimple(reason);
}
