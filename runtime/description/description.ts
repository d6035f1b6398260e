// A model as plain JSON data, for whatever draws it or builds an interface from it.

import type { BuiltInType } from '../model/definition.js';
import type { SourcePlace } from '../refusal.js';

export type TypeDescription =
  | { readonly kind: BuiltInType }
  /** The states of a machine without events have no `name`. */
  | { readonly kind: 'enum'; readonly name: string | null; readonly values: readonly string[] }
  | { readonly kind: 'entity'; readonly class: string }
  | { readonly kind: 'list'; readonly of: TypeDescription }
  | { readonly kind: 'optional'; readonly of: TypeDescription };

export interface MemberDescription {
  readonly name: string;
  /** The class that declares it, or that last narrowed or extended it. */
  readonly owner: string;
  readonly source: SourcePlace;
}

/**
 * When code outside the model may give a member its value: `always` (unless `editable` objects),
 * only at `creation`, `once` at creation or later, or `never`.
 */
export type Writability = 'always' | 'creation' | 'once' | 'never';

export interface AttributeDescription extends MemberDescription {
  readonly type: TypeDescription;
  readonly writable: Writability;
  /** It may be left out at creation. */
  readonly hasInitial: boolean;
  /** What it then starts as, if a running model has that written out. A Decimal is its text. */
  readonly literal?: string | number | boolean;
  readonly isUnique: boolean;
}

export interface EndDescription extends MemberDescription {
  /** The class or interface of what it holds. */
  readonly class: string;
  readonly min: number;
  /** Null for `*`. */
  readonly max: number | null;
  /** Held as a list. An end that narrows a list to one item still is. */
  readonly isList: boolean;
  /** The end of `class` that leads back: this end's own name when symmetric, null when one-way. */
  readonly opposite: string | null;
  /** What it holds is deleted with its owner. */
  readonly isComposite: boolean;
  readonly writable: Writability;
  readonly hasInitial: boolean;
}

export interface DerivedDescription extends MemberDescription {
  readonly type: TypeDescription;
}

export interface EventDescription extends MemberDescription {
  readonly parameters: readonly { readonly name: string; readonly type: TypeDescription }[];
}

export interface StateDescription {
  /** Such as `OnLoan.Overdue`; empty for the machine itself. */
  readonly path: string;
  readonly name: string;
  /** The children of a `parallel` state are its regions. */
  readonly kind: 'state' | 'parallel' | 'end' | 'final' | 'history' | 'deepHistory';
  /** The path of the child that is entered by default. */
  readonly initial: string | null;
  /** Code, on one line, and cut short if it is long. */
  readonly entry: readonly string[];
  readonly exit: readonly string[];
  readonly activities: readonly string[];
  readonly children: readonly StateDescription[];
  /** Null for a history state, and in a machine that no model wrote. */
  readonly source: SourcePlace | null;
}

export interface TransitionDescription {
  /** Unique in its machine. */
  readonly id: string;
  /** The path of its state. */
  readonly from: string;
  /** A path. Null if it stays in its state, with no exit or entry. */
  readonly to: string | null;
  /** Such as `lend(member)`, `after(3)` or `when(isEmpty)`; empty if it is automatic. */
  readonly trigger: string;
  /** The name of the event that takes it, if it is one that can be sent. */
  readonly event: string | null;
  /** Who may send it, without the word `by`. */
  readonly by: string | null;
  /** Its arguments' domains, then its guards, without brackets. */
  readonly guards: readonly string[];
  readonly actions: readonly string[];
  /** It is an `event refuse "…"`. */
  readonly refuses: boolean;
  readonly source: SourcePlace | null;
}

export interface Statechart {
  readonly name: string;
  readonly root: StateDescription;
  readonly transitions: readonly TransitionDescription[];
}

export type MachineDescription = MemberDescription & Statechart;

/** Each list of members has the inherited ones too, first. */
export interface ClassDescription {
  readonly name: string;
  readonly kind: 'class' | 'abstract' | 'interface';
  readonly isSingleton: boolean;
  readonly parent: string | null;
  /** Those that it adds to its parent's. */
  readonly interfaces: readonly string[];
  /** Its own name, and those of all its ancestors and their interfaces. */
  readonly lineage: readonly string[];
  readonly attributes: readonly AttributeDescription[];
  readonly ends: readonly EndDescription[];
  readonly derived: readonly DerivedDescription[];
  readonly machines: readonly MachineDescription[];
  readonly events: readonly EventDescription[];
  /** A running model does not know where its interfaces were written. */
  readonly source: SourcePlace | null;
}

export interface ModelDescription {
  readonly name: string;
  /** Each after those that it extends. */
  readonly classes: readonly ClassDescription[];
}
