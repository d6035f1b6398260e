// The resolved model: every name bound, every mixin and trait merged. Checks and emitters read this.

import type { Span } from './source.js';
import type { Code, Name } from './syntax/tree.js';

export interface Model {
  readonly name: string;
  /** The folder from which the generated code names places in the model. */
  readonly folder: string;
  /** Classes and interfaces, each after those it extends. */
  readonly classes: Map<string, Class>;
  readonly enums: Enum[];
  readonly externals: Set<string>;
  readonly imports: Map<string, ImportedName>;
  /** All of its embedded code. */
  readonly snippets: Snippet[];
  /** Some text could not be read, so a name that seems unknown may be declared there. */
  incomplete: boolean;
}

export interface Declaration {
  readonly name: string;
  /** Of the name. */
  readonly span: Span;
  readonly doc: string | null;
  /** The name that older snapshots know it by. */
  readonly was?: Name | null;
  /** The name in the model, where a clash that only Java allows has changed it. */
  readonly writtenAs?: string;
}

export interface ImportedName {
  readonly local: string;
  /** An export's name, `default` or `*`. */
  readonly exported: string;
  /** A package, or the absolute path of a file. */
  readonly from: string;
  readonly isFile: boolean;
  readonly typeOnly: boolean;
  /** Such as `{ type: 'json' }`. */
  readonly attributes: readonly { readonly name: string; readonly value: string }[];
  readonly span: Span;
}

export interface Enum extends Declaration {
  readonly owner: Class | null;
  readonly values: readonly Declaration[];
}

export type BuiltIn =
  | 'String'
  | 'Character'
  | 'Integer'
  | 'Double'
  | 'Decimal'
  | 'Boolean'
  | 'Date'
  | 'Time'
  | 'Instant';

export type Type =
  | { readonly kind: 'builtIn'; readonly name: BuiltIn }
  | { readonly kind: 'enum'; readonly target: Enum }
  /** The states of a machine without events. */
  | {
      readonly kind: 'states';
      readonly names: readonly string[];
      readonly states: readonly State[];
    }
  | { readonly kind: 'class'; readonly target: Class }
  | { readonly kind: 'list' | 'optional'; readonly of: Type }
  /** Imported, or one of TypeScript's own. */
  | { readonly kind: 'foreign'; readonly name: string; readonly typeArguments: readonly Type[] }
  | { readonly kind: 'unknown' | 'void' };

/** A piece of embedded code, and all that is needed to tell what its names mean. */
export interface Snippet {
  readonly code: Code;
  /** A `value` is an expression, or statements that return one. A `condition` takes Umple's words. */
  readonly form: 'statements' | 'expression' | 'value' | 'condition' | 'reason';
  /** `timeless` code may only read, and not the time. */
  readonly may: 'change' | 'await' | 'read' | 'timeless';
  readonly owner: Class;
  readonly locals: readonly string[];
  readonly isStatic: boolean;
  /** It is the wait of an `after`, whose durations count seconds. All others count milliseconds. */
  readonly isWait?: boolean;
  standIn?: StandIn;
}

/** What runs in the place of code written for Java: its translation, its TypeScript, or a throw. */
export interface StandIn {
  readonly code: Code;
  readonly form: 'statements' | 'expression';
}

export interface Rule {
  readonly span: Span;
  readonly doc: string | null;
  readonly test: Snippet;
  readonly reason: Snippet | null;
}

export interface Parameter {
  readonly name: string;
  readonly span: Span;
  readonly type: Type;
}

export interface Class extends Declaration {
  readonly isInterface: boolean;
  readonly outer: Class | null;
  parent: Class | null;
  readonly interfaces: Class[];
  readonly children: Class[];
  isAbstract: boolean;
  isSingleton: boolean;
  isImmutable: boolean;
  /** Its own, in the order written. */
  readonly members: Member[];
  readonly invariants: Invariant[];
  readonly editable: Rule[];
  readonly visible: Rule[];
  readonly activities: Activity[];
  readonly injections: Injection[];
  key: Key | null;
  /** Ends that the model writes but that are no members: to externals, and restated by narrowing. */
  readonly otherEnds: WrittenEnd[];
  /** Some member could not be read or resolved. */
  incomplete: boolean;
}

export interface WrittenEnd {
  readonly role: string;
  readonly type: string;
  readonly min: number;
  readonly max: number;
}

export type Member = Attribute | Constant | Derived | End | Method | Machine | Event;

interface Stored extends Declaration {
  readonly owner: Class;
  readonly initial: Snippet | null;
  readonly immutable: 'always' | 'once' | null;
  readonly isInternal: boolean;
  readonly editable: Rule | null;
  readonly visible: Rule | null;
}

export interface Attribute extends Stored {
  readonly kind: 'attribute';
  readonly type: Type;
  /** Without an initial value, it starts at its type's zero. */
  readonly isLazy: boolean;
  readonly isDefaulted: boolean;
  readonly unique: 'given' | 'auto' | null;
}

export interface Constant extends Declaration {
  readonly kind: 'constant';
  readonly owner: Class;
  readonly type: Type;
  readonly value: Snippet | null;
}

export interface Derived extends Declaration {
  readonly kind: 'derived';
  readonly owner: Class;
  readonly visible: Rule | null;
  /** Null leaves it to the compiler. */
  readonly type: Type | null;
  /** Null when it is written only in other languages. */
  readonly body: Snippet | null;
}

export interface End extends Stored {
  readonly kind: 'end';
  readonly target: Class;
  readonly min: number;
  /** `Infinity` for `*`. */
  readonly max: number;
  /** Held as a list. An end that narrows a list to one item still is. */
  isList: boolean;
  /** The name of one item, as in `addBook`. */
  singular: string;
  opposite: End | null;
  narrows: End | null;
  readonly isComposite: boolean;
  readonly sortedBy: Name | null;
  /** Written as an attribute whose type is a class. */
  readonly isAttribute: boolean;
}

export interface Method extends Declaration {
  readonly kind: 'method';
  readonly owner: Class;
  readonly visibility: 'public' | 'protected' | 'private';
  readonly isStatic: boolean;
  readonly isAsync: boolean;
  readonly isAbstract: boolean;
  readonly parameters: readonly Parameter[];
  /** Null leaves it to the compiler. */
  readonly returns: Type | null;
  readonly body: Snippet | null;
  /** Bodies that apply only in a state, inner states first. */
  readonly stateBodies: { readonly state: State; readonly body: Snippet }[];
  readonly preconditions: readonly Rule[];
  readonly postconditions: readonly Rule[];
  /** For a method that chooses among overloads, those: its class's own and the inherited ones. */
  readonly variants?: readonly Method[];
  /** For one of those, the name that the model gave it. */
  readonly calledAs?: string;
  readonly atLabels: LabelInjection[];
}

/** Code to paste at a labelled statement of a method's body. */
export interface LabelInjection {
  readonly when: 'before' | 'after' | 'around';
  readonly label: string;
  /** The label that ends the statements to go around. Null for just the one. */
  readonly until: string | null;
  readonly code: Snippet;
}

export interface Invariant extends Rule {
  /** It binds only in this state. */
  readonly state: State | null;
}

export interface Key {
  readonly span: Span;
  readonly members: readonly Name[];
  readonly isUnique: boolean;
}

export interface Activity extends Declaration {
  readonly body: Snippet;
}

/** Something that code can be injected around. */
export interface Operation {
  /** As an injection names it: `setTitle`, `constructor`. */
  readonly name: string;
  readonly on: 'create' | 'delete' | 'get' | 'set' | 'add' | 'remove' | 'send' | 'call';
  readonly member: string | null;
  readonly parameters: readonly Parameter[];
  readonly returns: Type | null;
  /** What the injected code calls the result: `wasSet`. */
  readonly result: string;
  readonly isCustom: boolean;
  readonly isStatic: boolean;
}

/** One layer of code around an operation: all its `before`s and `after`s, or one `around`. */
export interface Injection {
  readonly operation: Operation;
  readonly span: Span;
  readonly doc: string | null;
  readonly before: Snippet[];
  readonly after: Snippet[];
  readonly around: Snippet | null;
}

export interface Machine extends Declaration {
  readonly kind: 'machine';
  readonly owner: Class;
  readonly visible: Rule | null;
  readonly delivery: 'direct' | 'queued' | 'pooled';
  readonly root: State;
}

export interface Event extends Declaration {
  readonly kind: 'event';
  readonly owner: Class;
  readonly parameters: readonly Parameter[];
}

export interface State extends Declaration {
  readonly machine: string;
  readonly parent: State | null;
  readonly children: State[];
  isParallel: boolean;
  /** A region that the model did not name. */
  readonly isImplied: boolean;
  readonly ending: 'end' | 'final' | null;
  readonly histories: Set<History>;
  readonly entry: Action[];
  readonly exit: Action[];
  readonly activities: Action[];
  readonly transitions: Transition[];
  readonly refusals: StateRefusal[];
}

export type History = 'H' | 'HStar';

export interface Action {
  readonly span: Span;
  readonly doc: string | null;
  readonly guard: Snippet | null;
  readonly body: Snippet;
}

export type Trigger =
  | { readonly kind: 'event'; readonly event: Event }
  | { readonly kind: 'when' | 'after' | 'afterEvery' | 'at'; readonly value: Snippet }
  | { readonly kind: 'auto' | 'unspecified' };

export interface Transition {
  readonly span: Span;
  readonly doc: string | null;
  readonly trigger: Trigger;
  /** What its code calls the event's arguments, in order. */
  readonly argumentNames: readonly string[];
  readonly by: Rule | null;
  readonly visible: Rule | null;
  readonly domains: readonly { readonly parameter: Parameter; readonly rule: Rule }[];
  readonly guards: readonly Rule[];
  readonly action: Snippet | null;
  readonly target: { readonly state: State; readonly history: History | null } | null;
}

export interface StateRefusal {
  readonly span: Span;
  readonly doc: string | null;
  readonly event: Event;
  readonly argumentNames: readonly string[];
  readonly reason: Snippet;
}
