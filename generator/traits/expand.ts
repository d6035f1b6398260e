// Replaces each class's `isA Trait<…>` with the trait's members, so that no later stage sees a trait.

import { limitTrait, requireWithin } from '../checks/size.js';
import { NEVER_LENIENT } from '../diagnostics/report.js';
import { closest } from '../english.js';
import type { Context } from '../resolve/context.js';
import { lastPart, type Gathered } from '../resolve/gather.js';
import type { IsA, Member } from '../syntax/tree.js';
import { isRequired } from './adjust-methods.js';
import { adjust, gapAt, type Brought } from './adjust.js';
import { fingerprintOf, signatureOf } from './identity.js';
import { joinMembers } from './members.js';
import { bind, checkTypeParameters, withTypesBound, type Bindings } from './parameters.js';
import type { BoundType, Requirement, Requirements } from './requirements.js';

const DEEPEST_USE = 200;

class Expander {
  readonly required = new Map<string, Requirement[]>();
  readonly #context: Context;
  /** A trait's members with those of the traits it uses, for each set of bindings. */
  readonly #flattened = new Map<string, { members: Member[]; bound: BoundType[] }>();
  /** The traits being flattened, the outermost first. */
  readonly #within: Gathered[] = [];
  readonly #used = new Set<Gathered>();
  readonly #cyclic = new Set<Gathered>();
  /** For each class that is done, the fingerprints of what its traits brought. */
  readonly #received = new Map<Gathered, Set<string>>();

  /** How many traits have been flattened for the outermost of `#within`. */
  #copies = 0;

  constructor(context: Context) {
    this.#context = context;
  }

  /** A trait that no class uses is still checked, as far as it can be without one. */
  checkTrait(trait: Gathered): void {
    if (this.#used.has(trait)) return;
    this.#flatten(trait, new Map(trait.typeParameters.map(({ name }) => [name.text, name])));
  }

  expandClass(type: Gathered): void {
    if (this.#received.has(type)) return;
    const received = new Set<string>();
    this.#received.set(type, received);
    const uses = type.members.filter((member) => this.#usesTrait(member));
    if (uses.length === 0) return;
    const own = type.members.filter((member) => !this.#usesTrait(member));
    if (type.form === 'interface') {
      for (const { name } of uses) {
        this.#context.report.add('trait-in-interface', name, { name: name.text });
      }
      type.members = own;
      return;
    }

    const ancestors = this.#ancestorsOf(type);
    for (const ancestor of ancestors.toReversed()) this.expandClass(ancestor);
    const bound: BoundType[] = [];
    const brought = uses.map((use) => this.#bring(use, bound));
    const requirements: Requirement[] = [...bound];
    const inherited = ancestors.flatMap(({ members }) => members);
    // What the class inherits from the same trait is not added again.
    const isNew = (member: Member): boolean => {
      const fingerprint = fingerprintOf(member);
      received.add(fingerprint);
      if (member.kind !== 'method') {
        return !ancestors.some((one) => this.#received.get(one)!.has(fingerprint));
      }
      const nearest = inherited.find(
        (one) => one.kind === 'method' && signatureOf(one) === signatureOf(member),
      );
      return isRequired(member) || !nearest || fingerprintOf(nearest) !== fingerprint;
    };
    const fresh = brought.map((one) => ({ ...one, members: one.members.filter(isNew) }));
    const joined = joinMembers(this.#context, type, own, fresh, inherited);

    const ours = new Set<Member>(own);
    const useOf = ({ source, start }: Member): IsA =>
      brought.find(({ members }) => members.some((m) => m.source === source && m.start === start))!
        .use;
    type.members = joined.filter((member) => {
      if (ours.has(member)) return true;
      if (member.kind === 'isA') {
        requirements.push({ kind: 'interface', name: member.name, use: useOf(member) });
      } else if (member.kind === 'method' && isRequired(member)) {
        requirements.push({ kind: 'method', method: member, use: useOf(member) });
      } else return member.kind !== 'modifier' || member.modifier !== 'abstract';
      return false;
    });
    this.required.set(type.name.text, requirements);
  }

  #named({ name }: IsA): Gathered | undefined {
    return this.#context.declarations.classes.get(lastPart(name.text));
  }

  #usesTrait(member: Member): member is IsA {
    return member.kind === 'isA' && this.#named(member)?.form === 'trait';
  }

  #ancestorsOf(type: Gathered): Gathered[] {
    const line = new Set([type]);
    for (const { members } of line) {
      const parents = members.flatMap((one) => (one.kind === 'isA' && this.#named(one)) || []);
      const parent = parents.find(({ form }) => form === 'class' || form === 'associationClass');
      if (parent) line.add(parent);
    }
    return [...line].slice(1);
  }

  /** Adds to `bound` the types that were chosen, here and in the traits below. */
  #bring(use: IsA, bound: BoundType[]): Brought {
    const context = this.#context;
    const trait = this.#named(use)!;
    const bindings = this.#mayEnter(trait, use) && bind(context, trait, use);
    if (!bindings) return { use, members: [gapAt(use)], renamedCalls: new Map() };
    const flat = this.#flatten(trait, bindings);
    for (const { name, bounds } of trait.typeParameters) {
      bound.push({
        kind: 'type',
        parameter: name.text,
        type: bindings.get(name.text)!,
        bounds: bounds.map((one) => bindings.get(one.text) ?? one),
      });
    }
    bound.push(...flat.bound.filter((one) => !bound.includes(one)));
    return adjust(context, use, bindings, flat.members);
  }

  #mayEnter(trait: Gathered, { name }: IsA): boolean {
    const { report } = this.#context;
    const depth = this.#within.indexOf(trait);
    if (depth >= 0) {
      const circle = this.#within.slice(depth);
      const names = circle.map((one) => one.name.text);
      if (!this.#cyclic.has(trait)) report.add('trait-cycle', name, { names });
      for (const one of circle) this.#cyclic.add(one);
      return false;
    }
    if (this.#within.length < DEEPEST_USE) return true;
    report.add('traits-too-deep', name, { limit: DEEPEST_USE });
    return false;
  }

  #flatten(trait: Gathered, bindings: Bindings): { members: Member[]; bound: BoundType[] } {
    const key = [trait.name, ...trait.typeParameters.map(({ name }) => bindings.get(name.text)!)]
      .map(fingerprintOf)
      .join();
    let flat = this.#flattened.get(key);
    if (flat) return flat;
    if (this.#within.length === 0) this.#copies = 0;
    requireWithin(this.#context, 'copies', ++this.#copies, trait.name);
    this.#used.add(trait);
    this.#within.push(trait);
    const written = withTypesBound(this.#context, trait.members, bindings);
    const bound: BoundType[] = [];
    const brought = written
      .filter((member) => this.#usesTrait(member))
      .map((use) => this.#bring(use, bound));
    const own = written
      .filter((member) => !this.#usesTrait(member))
      .flatMap((member: Member) => (member.kind === 'isA' ? this.#demand(trait, member) : member));
    flat = { members: joinMembers(this.#context, trait, own, brought), bound };
    limitTrait(this.#context, trait.name, flat.members);
    this.#within.pop();
    this.#flattened.set(key, flat);
    return flat;
  }

  /** A trait's `isA` of an interface is a demand on the classes that use the trait. */
  #demand(trait: Gathered, parent: IsA): Member[] {
    const { declarations, model, report } = this.#context;
    const { name, adjustments } = parent;
    const form = this.#named(parent)?.form;
    const names = { child: trait.name.text, parent: name.text };
    if (form === 'external') return [];
    if (form === 'interface') {
      if (adjustments[0]) report.add('adjusted-class', adjustments[0], names);
      return [parent];
    }
    if (form) report.add('trait-extends-class', name, names);
    else if (!model.incomplete) {
      const similar = closest(name.text, declarations.classes.keys());
      report.add('unknown-type', name, { name: name.text, similar }, NEVER_LENIENT);
    }
    return [gapAt(parent)];
  }
}

/** Returns what the traits demand of each class, to be judged once its members are resolved. */
export function expandTraits(context: Context): Requirements {
  const all = [...context.declarations.classes.values()];
  const traits = all.filter(({ form }) => form === 'trait');
  const expander = new Expander(context);
  for (const { name } of context.declarations.enums) {
    const first = traits.find((trait) => trait.name.text === name.text)?.name;
    if (first) context.report.add('duplicate-type', name, { name: name.text, first });
  }
  for (const trait of traits) checkTypeParameters(context, trait);
  for (const type of all) if (type.form !== 'trait') expander.expandClass(type);
  for (const trait of traits) expander.checkTrait(trait);
  return expander.required;
}
