// The few methods of Java's own classes that are translated.

import { nameOfType } from '../../resolve/types.js';
import { asText, heldType, is, isNumber, present, valueOf, type Value } from './values.js';
import { NotSimple } from './words.js';

const OF_STRINGS = new Map([
  ['contains', 'includes'],
  ['startsWith', 'startsWith'],
  ['endsWith', 'endsWith'],
]);
const OF_DATES = new Map([
  ['before', '<'],
  ['after', '>'],
]);
const OF_SYSTEM = new Map([
  ['System.out.println', 'console.log'],
  ['System.err.println', 'console.error'],
]);

function withoutArguments(receiver: Value, name: string): Value | null {
  const isList = heldType(receiver).kind === 'list';
  const text = present(receiver);
  if (!isList && !is(receiver, 'String')) return null;
  if (name === (isList ? 'size' : 'length')) return valueOf(`${text}.length`, 'Integer');
  if (name === 'isEmpty') return valueOf(`(${text}.length == 0)`, 'Boolean');
  return !isList && /^to(Upper|Lower)Case$/.test(name)
    ? valueOf(`${text}.${name}()`, 'String')
    : null;
}

function withArgument(receiver: Value, name: string, other: Value): Value | null {
  const type = heldType(receiver);
  const text = present(receiver);
  if (type.kind === 'list') {
    if (name === 'contains') return valueOf(`$java.contains(${text}, ${other.text})`, 'Boolean');
    return name === 'get' ? { text: `$java.get(${text}, ${present(other)})`, type: type.of } : null;
  }
  const isComparable =
    is(receiver, 'String', 'Date') || ['class', 'enum', 'states'].includes(type.kind);
  if (name === 'equals' && isComparable && !is(other, 'Character')) {
    return valueOf(`$java.equals(${receiver.text}, ${other.text})`, 'Boolean');
  }
  if (other.type.kind === 'optional') return null;
  if (is(receiver, 'String') && OF_STRINGS.has(name)) {
    return valueOf(`${text}.${OF_STRINGS.get(name)}(${other.text})`, 'Boolean');
  }
  const areDates = type === receiver.type && is(receiver, 'Date') && is(other, 'Date');
  return areDates && OF_DATES.has(name)
    ? valueOf(`(${text} ${OF_DATES.get(name)} ${other.text})`, 'Boolean')
    : null;
}

export function callOfLibrary(receiver: Value, name: string, args: readonly Value[]): Value {
  const [first, second] = args;
  const call = second
    ? null
    : first
      ? withArgument(receiver, name, first)
      : withoutArguments(receiver, name);
  if (call) return call;
  throw new NotSimple(`\`${name}\` of ${nameOfType(heldType(receiver))} is not translated.`);
}

/** `path` is such as `Math.abs`. */
export function staticCallOfLibrary(path: string, args: readonly Value[]): Value {
  const log = OF_SYSTEM.get(path);
  if (log && args.length <= 1) {
    const texts = args.map((one) => (is(one, 'String') ? one.text : `String(${asText(one)})`));
    return { text: `${log}(${texts.join()})`, type: { kind: 'void' } };
  }
  if (/^Math\.(abs|min|max|round|floor|ceil|sqrt|pow)$/.test(path) && args.every(isNumber)) {
    const keepsType = /abs|min|max/.test(path) && args.every((one) => is(one, 'Integer'));
    const text = `${path}(${args.map(present).join(', ')})`;
    return valueOf(text, keepsType || path === 'Math.round' ? 'Integer' : 'Double');
  }
  throw new NotSimple(`\`${path}\` is not in the model.`);
}
