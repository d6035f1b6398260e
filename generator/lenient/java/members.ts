// What Java's fields and calls mean on the model's own classes.

import { accessorsOf, accessorsOfMember, typeOfEnd, type Accessor } from '../../accessors.js';
import { allMembers, ancestry, descendants, findMember, isA } from '../../hierarchy.js';
import type { Class, Event, Member, Method, Parameter, Type } from '../../model.js';
import { builtIn } from '../../resolve/types.js';
import { writtenName } from '../places.js';
import { creationOf } from './creation.js';
import { callOfLibrary } from './library.js';
import { fitted, heldType, isNumber, present, STATE, type Value } from './values.js';
import { MeansOtherwise, NotSimple } from './words.js';

/** What stands before a member's name: an entity, a class, or for a bare name nothing. */
export interface Receiver {
  readonly type: Class;
  readonly text: string | null;
}

function reach({ text }: Receiver, name: string): string {
  return text === null ? name : `${text}.${name}`;
}

/** Java would choose between a member and the one that hides it. */
function refuseHidden(type: Class, member: Member): void {
  const line = [...ancestry(type), ...descendants(type)].flatMap(({ members }) => members);
  const hides = ({ kind, writtenAs }: Member): boolean =>
    writtenAs === member.name && (kind === 'attribute' || kind === 'end');
  if (line.some(hides)) throw new MeansOtherwise(`Two members are called \`${member.name}\`.`);
}

function isInjected(type: Class, on: 'get' | 'set', name: string): boolean {
  return [...ancestry(type), ...descendants(type)].some(({ injections }) =>
    injections.some(({ operation }) => operation.on === on && operation.member === name),
  );
}

export function fieldOf(receiver: Receiver, name: string): Value | null {
  const member = findMember(receiver.type, name);
  if (!member || member.kind === 'method' || member.kind === 'event') return null;
  if (member.kind === 'machine') throw new NotSimple(`\`${name}\` is a state machine.`);
  refuseHidden(receiver.type, member);
  const type = member.kind === 'end' ? typeOfEnd(member) : member.type;
  if (!type) throw new NotSimple(`\`${name}\` has no declared type.`);
  if (isInjected(receiver.type, 'get', name)) {
    throw new MeansOtherwise(
      `Java would read \`${name}\` without the code injected into its getter.`,
    );
  }
  const hasSetter =
    isInjected(receiver.type, 'set', name) || (member.kind === 'end' && member.opposite !== null);
  return { text: reach(receiver, name), type, hasSetter };
}

function call(
  callee: string,
  parameters: readonly Parameter[],
  args: readonly Value[],
  returns: Type | null,
): Value {
  const texts = args.map((one, index) => fitted(one, parameters[index]?.type ?? null));
  return { text: `${callee}(${texts.join(', ')})`, type: returns ?? { kind: 'unknown' } };
}

function mayTake({ parameters }: Method | Event, args: readonly Value[]): boolean {
  const sortOf = (value: Pick<Value, 'type'>): string => {
    const type = heldType(value);
    return isNumber(value) ? 'number' : type.kind === 'builtIn' ? type.name : type.kind;
  };
  return parameters.every((parameter, index) => {
    const [wanted, given] = [heldType(parameter), heldType(args[index]!)];
    if (wanted.kind === 'class' && given.kind === 'class') {
      return isA(given.target, wanted.target) || isA(wanted.target, given.target);
    }
    const sorts = [parameter, args[index]!].map(sortOf);
    return sorts[0] === sorts[1] || sorts.includes('unknown');
  });
}

function callOfDeclared(receiver: Receiver, name: string, args: readonly Value[]): Value | null {
  const named = allMembers(receiver.type)
    .filter((member) => member.kind === 'method' || member.kind === 'event')
    .filter((member) => writtenName(member) === name && !('calledAs' in member));
  const options = named
    .flatMap((holder) =>
      ((holder.kind === 'method' && holder.variants) || [holder]).map((one) => ({ holder, one })),
    )
    .filter(({ one }) => one.parameters.length === args.length);
  const [chosen, rival] = options.filter(({ one }) => options.length === 1 || mayTake(one, args));
  if (!chosen) return null;
  if (rival) throw new MeansOtherwise(`Java chooses among the methods \`${name}\` by other rules.`);
  const { holder, one } = chosen;
  const returns = one.kind === 'event' ? builtIn('Boolean') : one.returns;
  return call(reach(receiver, holder.name), one.parameters, args, returns);
}

function callOfAccessor(
  receiver: Receiver,
  accessor: Accessor,
  args: readonly Value[],
): Value | null {
  const { name, kind, member, parameters, returns } = accessor;
  const [first] = args;
  refuseHidden(receiver.type, member);
  if (kind === 'getState') return call(reach(receiver, name), [], args, STATE);
  const list = accessorsOfMember(member)[0]?.returns;
  if ((kind === 'getAt' || kind === 'get') && list?.kind === 'list' && first) {
    return callOfLibrary({ text: reach(receiver, member.name), type: list }, 'get', args);
  }
  const isOfItem = args.length === 1 && heldType(first!).kind === 'class';
  if (kind === 'add' && member.kind === 'end' && member.opposite?.min === 1 && !isOfItem) {
    return creationOf(member.target, args, { end: member.opposite, text: receiver.text ?? 'this' });
  }
  return args.length === parameters.length
    ? call(reach(receiver, name), parameters, args, returns)
    : null;
}

export function callOf(receiver: Receiver, name: string, args: readonly Value[]): Value {
  const { type, text } = receiver;
  const accessor = accessorsOf(type).get(name);
  const found =
    callOfDeclared(receiver, name, args) ?? (accessor && callOfAccessor(receiver, accessor, args));
  if (found) return found;
  const self: Value = { text: text ?? 'this', type: { kind: 'class', target: type } };
  if (name === 'delete') return call(`${present(self)}.delete`, [], args, { kind: 'void' });
  if (name === 'getInstance') return call(reach(receiver, name), [], args, self.type);
  if (name === 'equals') return callOfLibrary(self, name, args);
  throw new NotSimple(`\`${type.name}\` has no method \`${name}\` that takes these arguments.`);
}
