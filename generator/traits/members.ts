// Joins the members of a class or trait with those that its traits bring.

import { capitalised } from '../english.js';
import type { Context } from '../resolve/context.js';
import type { Gathered } from '../resolve/gather.js';
import type { AttributeDeclaration, Member, StateItem } from '../syntax/tree.js';
import { isProvided, isRequired, withCallsRenamed } from './adjust-methods.js';
import type { Brought } from './adjust.js';
import { fingerprintOf, signatureOf, typeText } from './identity.js';
import { composeMachines } from './machines.js';

/** The names by which code can call a member, or something in it. */
function callsOf(item: Member | StateItem): string[] {
  switch (item.kind) {
    case 'method':
      return [item.name.text];
    case 'attribute':
      return ['get', 'set'].map((verb) => verb + capitalised(item.name.text));
    case 'transition':
      return item.trigger.kind === 'event' ? [item.trigger.name.text] : [];
    case 'machine':
    case 'state':
      return item.items.flatMap(callsOf);
    default:
      return [];
  }
}

/**
 * A trait's calls to a renamed method or event reach whatever has the old name in the class, as in
 * Umple. Where nothing has, they follow the change.
 */
function withRenamingsFollowed(present: readonly Member[], brought: readonly Brought[]): Brought[] {
  return brought.map((one) => {
    if (one.renamedCalls.size === 0) return one;
    const theirs = brought.flatMap(({ members }) => members).filter((m) => !isRequired(m));
    const taken = new Set([...present, ...theirs].flatMap(callsOf));
    const names = new Map([...one.renamedCalls].filter(([old]) => !taken.has(old)));
    return { ...one, members: one.members.map((member) => withCallsRenamed(member, names)) };
  });
}

class Joiner {
  readonly members: Member[];
  readonly #context: Context;
  readonly #owner: string;
  readonly #own: ReadonlySet<Member>;
  readonly #seen = new Set<string>();
  readonly #sources = new Map<Member, Brought>();

  constructor(context: Context, owner: string, own: readonly Member[]) {
    this.#context = context;
    this.#owner = owner;
    this.#own = new Set(own);
    this.members = [...own];
  }

  add(member: Member, from: Brought): void {
    const fingerprint = fingerprintOf(member);
    if (this.#seen.has(fingerprint)) return;
    this.#seen.add(fingerprint);
    if (member.kind === 'attribute' && !this.#admitsAttribute(member, from)) return;
    if (isProvided(member) && !this.#admitsMethod(signatureOf(member), from)) return;
    this.members.push(member);
    this.#sources.set(member, from);
  }

  #rivals(from: Brought): Member[] {
    return this.members.filter((member) => this.#sources.get(member) !== from);
  }

  #admitsMethod(method: string, from: Brought): boolean {
    const rival = this.#rivals(from).find((one) => isProvided(one) && signatureOf(one) === method);
    if (rival && !this.#own.has(rival)) {
      const [first, second] = [this.#sources.get(rival)!.use.name.text, from.use.name.text];
      const details = { owner: this.#owner, method, first, second };
      this.#context.report.add('conflicting-methods', from.use.name, details);
    }
    return !rival;
  }

  #admitsAttribute(attribute: AttributeDeclaration, from: Brought): boolean {
    const name = attribute.name.text;
    const rival = this.#rivals(from)
      .filter((member) => member.kind === 'attribute')
      .find((member) => member.name.text === name);
    if (!rival) return true;
    const { report } = this.#context;
    const [first, second] = [typeText(rival.type), typeText(attribute.type)];
    const owner = this.#owner;
    if (first !== second && !this.#own.has(rival)) {
      report.add('conflicting-attributes', from.use.name, { owner, name, first, second });
    } else {
      const details = { owner, name, trait: from.use.name.text, first: rival.name };
      report.add('repeated-attribute', from.use.name, details);
    }
    return false;
  }
}

/** `inherited` holds the members of a class's ancestors. */
export function joinMembers(
  context: Context,
  { name, form }: Gathered,
  own: readonly Member[],
  offered: readonly Brought[],
  inherited: readonly Member[] = [],
): Member[] {
  const brought = withRenamingsFollowed([...own, ...inherited], offered);
  const machines = composeMachines(context, name.text, own, brought, form === 'trait');
  const composed = new Set(machines.map((one) => one.kind === 'machine' && one.name.text));
  const isComposed = (one: Member): boolean =>
    one.kind === 'machine' && composed.has(one.name.text);
  const joiner = new Joiner(
    context,
    name.text,
    own.filter((member) => !isComposed(member)),
  );
  for (const from of brought) {
    for (const member of from.members) if (member.kind !== 'machine') joiner.add(member, from);
  }
  return [...joiner.members, ...machines];
}
