// The names in a model's declarations, and what each stands for.

import { membersOfModel } from '../../code/values.js';
import { findMember } from '../../hierarchy.js';
import type { Class, State } from '../../model.js';
import { lastPart } from '../../resolve/gather.js';
import { statesNamed } from '../../resolve/targets.js';
import { statesWithin } from '../../states.js';
import type * as syntax from '../../syntax/tree.js';
import type { Reading } from '../reading.js';
import { isSamePlace, partsOf, wordsIn, type Item } from '../tree.js';
import {
  childrenOf,
  membersNamed,
  rootOf,
  statesUpFrom,
  typesNamed,
  valuesNamed,
  type Mention,
  type Subject,
} from './subjects.js';

/** The classes that get what is written here, and in a machine the state that it is in each. */
interface Place {
  readonly owners: readonly Class[];
  readonly states: readonly State[];
}

/** `status.Busy { … }` only names what is declared elsewhere. */
function isReopened(item: Item): boolean {
  const first = item.kind === 'machine' ? item.items[0] : item;
  return first?.kind === 'state' && first.isReopened === true;
}

class Walk {
  readonly mentions: Mention[] = [];
  readonly #reading: Reading;

  constructor(reading: Reading) {
    this.#reading = reading;
  }

  /** Null is the top of a file. */
  item(item: Item, around: Place | null): void {
    const place = around ?? { owners: [], states: [] };
    const inner = this.#placeWithin(item, around);
    this.#names(item, place, inner ?? place, around === null);
    for (const part of partsOf(item)) this.item(part, inner);
  }

  #classesOf(name: string): Class[] {
    const { classes } = this.#reading.model;
    return this.#reading.family.heirsOf(lastPart(name)).flatMap((one) => classes.get(one) ?? []);
  }

  #placeWithin(item: Item, around: Place | null): Place | null {
    if (item.kind === 'class') return { owners: this.#classesOf(item.name.text), states: [] };
    if (item.kind === 'topLevelInjection') {
      return { owners: item.classes.flatMap(({ text }) => this.#classesOf(text)), states: [] };
    }
    if (item.kind === 'state' && around) {
      const states = around.states.flatMap(childrenOf);
      return { ...around, states: states.filter(({ name }) => name === item.name.text) };
    }
    if (item.kind !== 'machine') return around;
    const machines =
      around?.owners.map((owner) => ({ owner, name: item.name.text })) ??
      this.#reading.family
        .reusesOf(item.name.text)
        .flatMap((reuse) => this.#classesOf(reuse.owner).map((owner) => ({ ...reuse, owner })));
    return {
      owners: machines.map(({ owner }) => owner),
      states: machines.flatMap(({ owner, name }) => rootOf(findMember(owner, name)) ?? []),
    };
  }

  #names(item: Item, place: Place, inner: Place, isAtTop: boolean): void {
    const { model, declarations, loaded } = this.#reading;
    const { owners } = place;
    const declares = isReopened(item) ? 'use' : 'declaration';
    switch (item.kind) {
      case 'class':
        this.#add(item.name, 'declaration', (name) => {
          const of = declarations.classes.get(name);
          return of ? [{ kind: 'type', of }] : [];
        });
        for (const { bounds, fallback } of item.typeParameters) {
          for (const name of [...bounds, fallback]) this.#type(name, place);
        }
        return;
      case 'enum': {
        const enums = model.enums.filter(({ span }) => isSamePlace(span, item.name));
        this.#add(item.name, 'declaration', () => enums.map((of) => ({ kind: 'enum', of })));
        for (const value of item.values) {
          this.#add(value.name, 'declaration', (name) =>
            enums.flatMap((one) => valuesNamed(one, name)),
          );
        }
        return;
      }
      case 'attribute':
        this.#written(item.type, place);
        return this.#member(item.name, owners, 'declaration');
      case 'method':
        this.#written(item.returns, place);
        this.#parameters(item.parameters, place);
        return this.#member(item.name, owners, 'declaration');
      case 'association': {
        const [left, right] = [item.left, item.right].map(({ type }) =>
          type ? this.#classesOf(type.text) : owners,
        );
        if (item.left !== item.right) this.#end(item.left, right!, left!);
        return this.#end(item.right, left!, right!);
      }
      case 'participant': {
        const targets = this.#classesOf(item.participant.type!.text);
        this.#member(item.backRole, targets, 'declaration');
        return this.#end(item.participant, owners, targets);
      }
      case 'machine':
        this.#standalone(item.reuses?.name, 'use');
        if (isAtTop) return this.#standalone(item.name, declares);
        return this.#member(item.name, owners, declares);
      case 'state':
        return this.#add(item.name, declares, (name) => statesUpFrom(inner.states, name));
      case 'transition':
        for (const path of [item.from, item.target]) if (path) this.#path(path, place);
        if (item.trigger.kind !== 'event') return;
        this.#parameters(item.trigger.parameters, place);
        return this.#member(item.trigger.name, owners, 'declaration');
      case 'refuse':
        this.#parameters(item.parameters ?? [], place);
        return this.#member(item.event, owners, 'use');
      case 'isA':
        this.#type(item.name, place);
        for (const adjustment of item.adjustments) this.#adjustment(adjustment, place);
        return;
      case 'key':
        return item.members.forEach((name) => this.#member(name, owners, 'use'));
      case 'injection':
        for (const target of item.targets.filter(({ pattern }) => !pattern.includes('*'))) {
          this.#member(wordsIn(target)[0], owners, 'use');
        }
        return;
      case 'topLevelInjection':
        return item.classes.forEach((name) => this.#type(name, place));
      case 'use': {
        const of = loaded.texts[loaded.files.indexOf(loaded.used.get(item) ?? '')];
        return this.#add(item.target, 'use', () => (of ? [{ kind: 'file', of }] : []));
      }
    }
  }

  #add(
    span: syntax.Name | null | undefined,
    role: Mention['role'],
    find: (name: string) => Subject[],
  ): void {
    if (span?.text)
      this.mentions.push({ span, text: span.text, role, subjects: () => find(span.text) });
  }

  #member(
    name: syntax.Name | null | undefined,
    owners: readonly Class[],
    role: Mention['role'],
  ): void {
    this.#add(name, role, (text) => membersNamed(owners, text));
  }

  #standalone(name: syntax.Name | undefined, role: Mention['role']): void {
    const { machines } = this.#reading.declarations;
    this.#add(name, role, (text) =>
      (machines.get(text) ?? []).map((of) => ({ kind: 'standalone', of })),
    );
  }

  #type(name: syntax.Name | null, { owners: [owner] }: Pick<Place, 'owners'>): void {
    const words = name?.text ? wordsIn(name) : [];
    words.forEach((word, index) => {
      const outer = this.#reading.model.classes.get(words[index - 1]?.text ?? '');
      this.#add(word, 'use', (text) => typesNamed(this.#reading, text, outer ?? owner));
    });
  }

  #written(type: syntax.TypeName | null, place: Place): void {
    this.#type(type?.name ?? null, place);
    for (const argument of type?.typeArguments ?? []) this.#written(argument, place);
  }

  #parameters(parameters: readonly syntax.Parameter[], place: Place): void {
    for (const of of parameters) {
      this.#written(of.type, place);
      this.#add(of.name, 'declaration', () => [{ kind: 'parameter', of }]);
    }
  }

  /** An end is a member of the classes on the other side. */
  #end(end: syntax.EndSyntax, owners: readonly Class[], targets: readonly Class[]): void {
    this.#type(end.type, { owners: [] });
    // The other side may be a trait's type parameter, so that only the place tells whose end it is.
    const declaredHere = (): Subject[] =>
      membersOfModel(this.#reading.model)
        .filter(({ span }) => isSamePlace(span, end.role!))
        .map((of) => ({ kind: 'member', of }));
    this.#add(end.role, 'declaration', (name) => [
      ...membersNamed(owners, name),
      ...declaredHere(),
    ]);
    this.#member(end.sortedBy, targets, 'use');
  }

  #path(path: syntax.Name, { states }: Place): void {
    const named = (from: State): State[] =>
      [path.text, path.text.replace(/\.H(Star)?$/, '')].flatMap((one) => statesNamed(from, one));
    for (const word of wordsIn(path)) {
      this.#add(word, 'use', (name) => statesUpFrom(states.flatMap(named), name));
    }
  }

  #adjustment(adjustment: syntax.Adjustment, place: Place): void {
    if (adjustment.kind === 'bind') return this.#type(adjustment.type, place);
    const { path, newName } = adjustment;
    const roots = place.owners.flatMap((owner) => rootOf(findMember(owner, path[0]!.text)) ?? []);
    const find = (name: string): Subject[] => [
      ...membersNamed(place.owners, name),
      ...statesUpFrom(roots.flatMap(statesWithin), name),
    ];
    for (const word of newName ? path.slice(0, -1) : path) this.#add(word, 'use', find);
    for (const word of newName ? wordsIn(newName) : []) this.#add(word, 'declaration', find);
  }
}

export function mentionsInSyntax(reading: Reading): Mention[] {
  const walk = new Walk(reading);
  for (const source of reading.loaded.texts) {
    for (const statement of reading.statementsOf(source)) walk.item(statement, null);
  }
  return walk.mentions;
}
