// One class of a model, with all that it inherits, laid out in slots.

import type { EntityClass } from '../entity.js';
import { EMPTY_AGENDA } from '../machines/agenda.js';
import { Chart } from '../machines/chart.js';
import type { Watch } from '../machines/watches.js';
import type { SourcePlace } from '../refusal.js';
import { admitterOf } from '../values/types.js';
import type {
  ActivityDefinition,
  ClassDefinition,
  Condition,
  EndDefinition,
  EventDefinition,
  InjectionDefinition,
  Operation,
} from './definition.js';
import {
  AGENDA_SLOT,
  ALIVE_SLOT,
  attributeAt,
  derivedAt,
  endAt,
  machineAt,
  type Attribute,
  type Derived,
  type End,
  type Invariant,
  type Lookup,
  type Machine,
  type Member,
  type ModelEvent,
} from './members.js';

type Injections = Partial<Record<Operation, readonly InjectionDefinition[]>>;

export class ModelClass {
  readonly definition: ClassDefinition;
  readonly name: string;
  readonly source: SourcePlace;
  readonly entity: EntityClass;
  readonly parent: ModelClass | null;
  readonly isAbstract: boolean;
  /** The names of this class, its ancestors and their interfaces. */
  readonly lineage: ReadonlySet<string>;
  /** The singleton class that this is or extends. */
  readonly singleton: ModelClass | null;

  readonly members: Map<string, Member>;
  readonly memberAt: (Member | undefined)[];
  readonly attributes: readonly Attribute[];
  readonly ends: readonly End[];
  readonly derived: readonly Derived[];
  readonly machines: readonly Machine[];
  readonly events: ReadonlyMap<string, ModelEvent>;
  readonly invariants: readonly Invariant[];
  readonly watches: readonly Watch[];
  readonly activities: readonly ActivityDefinition[];
  readonly editable: readonly Condition[];
  readonly visible: readonly Condition[];
  readonly lookups: readonly Lookup[];
  readonly key: Lookup | null;
  /** Whether any are around one of its members. */
  readonly hasInjections: boolean;
  /** The names that `create` takes. */
  readonly givable: ReadonlySet<string>;
  /** What a new instance's slots and cells are copied from. */
  readonly blankSlots: readonly unknown[];
  readonly blankCells: readonly null[];
  readonly endAt: readonly (End | null)[];
  /** By slot: whether it is part of a lookup. */
  readonly isIndexed: readonly boolean[];
  slotCount: number;

  #narrowings: Map<End, End> | null;
  /** By member, or by no name for the class itself. */
  readonly #injections: Map<string, Injections>;

  constructor(definition: ClassDefinition, parent: ModelClass | null) {
    this.definition = definition;
    this.name = definition.name;
    this.source = definition.source;
    this.entity = definition.entity;
    this.parent = parent;
    this.isAbstract = definition.abstract ?? false;
    this.lineage = new Set([
      ...(parent?.lineage ?? []),
      ...(definition.interfaces ?? []),
      definition.name,
    ]);
    this.singleton = parent?.singleton ?? (definition.singleton ? this : null);
    this.members = new Map(parent?.members);
    this.memberAt = [...(parent?.memberAt ?? [])];
    this.slotCount = parent?.slotCount ?? AGENDA_SLOT + 1;
    this.#narrowings = parent && parent.#narrowings && new Map(parent.#narrowings);
    this.#injections = new Map(parent ? parent.#injections : []);

    this.#declareMembers();
    const members = [...this.members.values()];
    this.attributes = members.filter((member) => member.kind === 'attribute');
    this.ends = members.filter((member) => member.kind === 'end');
    this.derived = members.filter((member) => member.kind === 'derived');
    this.machines = members.filter((member) => member.kind === 'machine');
    this.events = this.#routeEvents();
    this.watches = this.machines.flatMap((machine) =>
      machine.chart.watched.map((trigger) => ({ machine, trigger, slot: this.#take(1) })),
    );
    this.invariants = [
      ...(parent?.invariants ?? []),
      ...(definition.invariants ?? []).map((condition) => ({
        condition,
        slot: this.#take(1),
        ownSlots: [],
      })),
    ];
    this.activities = [...(parent?.activities ?? []), ...(definition.activities ?? [])];
    this.editable = [...(parent?.editable ?? []), ...(definition.editable ?? [])];
    this.visible = [...(parent?.visible ?? []), ...(definition.visible ?? [])];

    const ownKey = this.#ownKey();
    this.key = ownKey ?? parent?.key ?? null;
    this.lookups = [...(parent?.lookups ?? []), ...this.#ownUniques(), ...(ownKey ? [ownKey] : [])];

    for (const injection of (definition.injections ?? []).toReversed()) {
      const { on, member = '' } = injection;
      const known = this.#injections.get(member);
      this.#injections.set(member, { ...known, [on]: [injection, ...(known?.[on] ?? [])] });
    }
    this.hasInjections = [...this.#injections.keys()].some((member) => member !== '');

    const givable = members.filter(
      (one) => one.kind === 'end' || (one.kind === 'attribute' && one.unique !== 'auto'),
    );
    this.givable = new Set(givable.map(({ name }) => name));
    this.blankCells = Array.from({ length: this.slotCount }, () => null);
    this.blankSlots = (this.blankCells as readonly unknown[])
      .with(ALIVE_SLOT, false)
      .with(AGENDA_SLOT, EMPTY_AGENDA);
    const indexed = new Set(this.lookups.flatMap(({ members }) => members.map(({ slot }) => slot)));
    this.isIndexed = this.blankCells.map((_, slot) => indexed.has(slot));
    this.endAt = this.blankCells.map((_, slot) => {
      const member = this.memberAt[slot];
      return member?.kind === 'end' ? member : null;
    });
  }

  /** The type and multiplicity of an end for this class, which may have narrowed them. */
  bounds(end: End): EndDefinition {
    return this.#narrowings?.get(end) ?? end;
  }

  /** The code around an operation, outermost first. */
  injections(on: Operation, member = ''): readonly InjectionDefinition[] | undefined {
    const mayHave = member === '' ? this.#injections.size > 0 : this.hasInjections;
    return mayHave ? this.#injections.get(member)?.[on] : undefined;
  }

  #take(slots: number): number {
    this.slotCount += slots;
    return this.slotCount - slots;
  }

  #declare(member: Member): void {
    this.members.set(member.name, member);
    this.memberAt[member.slot] = member;
  }

  #declareMembers(): void {
    const { attributes = [], ends = [], derived = [], machines = [] } = this.definition;
    for (const attribute of attributes) {
      const slot = this.#take(attribute.immutable === 'once' ? 2 : 1);
      this.#declare(attributeAt(slot, attribute));
    }
    for (const end of ends) {
      const inherited = this.members.get(end.name);
      if (inherited?.kind === 'end') {
        (this.#narrowings ??= new Map()).set(inherited, endAt(inherited.slot, end));
        continue;
      }
      this.#declare(endAt(this.#take(end.max > 1 ? 1 : 2), end));
    }
    for (const value of derived) this.#declare(derivedAt(this.#take(1), value));
    for (const machine of machines) {
      this.#declare(machineAt(this.#take(1), machine, new Chart(machine.logic)));
    }
  }

  #routeEvents(): Map<string, ModelEvent> {
    const declared: EventDefinition[] = [
      ...(this.parent?.events.values() ?? []),
      ...(this.definition.events ?? []),
    ];
    return new Map(
      declared.map(({ name, source, parameters: given = [] }) => {
        const parameters = given.map(({ name, type }) => ({ name, type, admit: admitterOf(type) }));
        const machines = this.machines.filter(({ chart }) => chart.events.has(name));
        const delivery = machines.find((machine) => machine.delivery)?.delivery ?? 'direct';
        return [name, { name, source, parameters, machines, delivery }];
      }),
    );
  }

  #ownUniques(): Lookup[] {
    return this.attributes
      .filter(({ name, unique }) => unique && !this.parent?.members.has(name))
      .map((attribute) => ({ members: [attribute], source: attribute.source, unique: true }));
  }

  #ownKey(): Lookup | null {
    const { key } = this.definition;
    if (!key) return null;
    const members = key.members.map((name) => this.members.get(name) as Attribute | End);
    return { members, source: key.source, unique: key.unique ?? false };
  }
}
