// A class's members, as the runtime holds them: each knows where an instance keeps its value.

import type { Chart } from '../machines/chart.js';
import type { SourcePlace } from '../refusal.js';
import { admitterOf, type Admit } from '../values/types.js';
import type {
  AttributeDefinition,
  Condition,
  DerivedDefinition,
  EndDefinition,
  MachineDefinition,
  ParameterDefinition,
} from './definition.js';

/** Every instance's first two slots. */
export const ALIVE_SLOT = 0;
export const AGENDA_SLOT = 1;

export interface Attribute extends AttributeDefinition {
  readonly kind: 'attribute';
  /** An attribute that is set once notes in the next slot that it has been. */
  readonly slot: number;
  readonly admit: Admit;
  /** Its initial value reads the entity, and so waits for the other values. */
  readonly isComputed: boolean;
}

export interface End extends EndDefinition {
  readonly kind: 'end';
  /** A to-one end keeps, in the next slot, its link in the partner's chain. */
  readonly slot: number;
  readonly many: boolean;
  /** The way back along a one-way association, kept so that a deletion can find its referrers. */
  readonly hidden: boolean;
  inverse: End;
}

// These functions spell out every field: with one shape for all, the code that reads them runs faster.

export function attributeAt(slot: number, definition: AttributeDefinition): Attribute {
  const { name, was, source, initial, immutable, internal, editable } = definition;
  const { visible, type, unique, literal } = definition;
  const kind = 'attribute';
  return {
    kind,
    slot,
    name,
    was,
    source,
    initial,
    immutable,
    internal,
    editable,
    visible,
    type,
    unique,
    literal,
    admit: admitterOf(type),
    isComputed: initial !== undefined && initial.length > 0,
  };
}

/** Its `inverse` is set once every class is laid out. */
export function endAt(slot: number, definition: EndDefinition, hidden = false): End {
  const { name, was, source, initial, immutable, internal, editable } = definition;
  const { visible, type, min, max, opposite, composite, sortedBy } = definition;
  return {
    kind: 'end',
    slot,
    name,
    was,
    source,
    initial,
    immutable,
    internal,
    editable,
    visible,
    type,
    min,
    max,
    opposite,
    composite,
    sortedBy,
    many: max > 1,
    hidden,
    inverse: null as unknown,
  } as End;
}

export interface Derived extends DerivedDefinition {
  readonly kind: 'derived';
  readonly slot: number;
}

export function derivedAt(slot: number, definition: DerivedDefinition): Derived {
  const { name, source, type, visible } = definition;
  return { kind: 'derived', slot, name, source, type, visible };
}

export interface Machine extends MachineDefinition {
  readonly kind: 'machine';
  readonly slot: number;
  readonly chart: Chart;
}

export function machineAt(slot: number, definition: MachineDefinition, chart: Chart): Machine {
  const { name, was, source, visible, logic, statesWere, delivery } = definition;
  return { kind: 'machine', slot, name, was, source, visible, logic, statesWere, delivery, chart };
}

export type Member = Attribute | End | Derived | Machine;

export interface Invariant {
  readonly condition: Condition;
  /** Where an instance keeps its check, while that is pending or watches other entities. */
  readonly slot: number;
  /** The slots of its own entity that it has ever read. A write to one judges it again. */
  readonly ownSlots: boolean[];
}

export interface Parameter extends ParameterDefinition {
  readonly admit: Admit;
}

export interface ModelEvent {
  readonly name: string;
  readonly source: SourcePlace;
  readonly parameters: readonly Parameter[];
  readonly machines: readonly Machine[];
  readonly delivery: 'direct' | 'queued' | 'pooled';
}

/** Finds entities by a unique attribute, or by their key. */
export interface Lookup {
  readonly members: readonly (Attribute | End)[];
  readonly source: SourcePlace;
  readonly unique: boolean;
}
