// The syntax tree of one `.ump` file. It records what was written and resolves nothing.

import type { Source, Span } from '../source.js';

export interface SyntaxTree {
  readonly source: Source;
  readonly statements: readonly Statement[];
  /** Every comment outside embedded code, in order. */
  readonly comments: readonly Span[];
}

/** A word, or several joined by dots where the grammar allows that. */
export interface Name extends Span {
  readonly text: string;
}

/** Embedded TypeScript, exactly as written, without its delimiters. */
export interface Code extends Span {
  readonly text: string;
  /** One for each character, once a trait or a mixset has changed the text. */
  readonly origins?: readonly Origin[];
}

export type Origin = Pick<Span, 'source' | 'start'>;

/** The text between the quotes of `else "…"` or `refuse "…"`, escapes and `${…}` as written. */
export type Reason = Code;

interface Documented extends Span {
  /** The comments just above, or else the one ending its line, without their markers. */
  readonly doc: string | null;
}

/** `{ … }`, or `Java { … }` and the like. An untagged body has no languages. */
export interface Body {
  readonly languages: readonly Name[];
  readonly code: Code;
}

/** `[code else "reason"]`, `by code else "reason"` or `in code else "reason"`. */
export interface Condition extends Span {
  readonly code: Code;
  readonly reason: Reason | null;
}

/** `Tile`, `Tile[]`, `List<Tile>`. */
export interface TypeName extends Span {
  readonly name: Name;
  readonly typeArguments: readonly TypeName[];
  /** The number of `[]`; a parameter's `...` counts as one. */
  readonly dimensions: number;
}

export interface Parameter extends Span {
  readonly name: Name;
  readonly type: TypeName | null;
  readonly domain: Condition | null;
}

/** What may follow a member's name. */
export interface Clauses {
  readonly was: Name | null;
  readonly visible: Condition | null;
  readonly editable: Condition | null;
}

// Statements of a file

export type Statement =
  | ClassDeclaration
  | EnumDeclaration
  | AssociationBlock
  | MachineDeclaration
  | Use
  | Import
  | Namespace
  | Glossary
  | Mixset<Statement>
  | TopLevelInjection
  | Inert
  | Unreadable;

export interface ClassDeclaration extends Documented {
  readonly kind: 'class';
  /** `external interface X` is an external. */
  readonly form: 'class' | 'associationClass' | 'interface' | 'trait' | 'external';
  readonly name: Name;
  readonly was: Name | null;
  /**
   * `inner` or `static`, on a class within a class. A nested class with neither is a subclass.
   * (`abstract class X` is read as a class with an `abstract` modifier among its members.)
   */
  readonly nesting: 'inner' | 'static' | null;
  readonly typeParameters: readonly TypeParameter[];
  readonly members: readonly Member[];
}

/** A trait's `<T isA A & B = Default>`. */
export interface TypeParameter extends Span {
  readonly name: Name;
  readonly bounds: readonly Name[];
  readonly fallback: Name | null;
}

export interface EnumDeclaration extends Documented {
  readonly kind: 'enum';
  readonly name: Name;
  readonly values: readonly EnumValue[];
}

export interface EnumValue extends Documented {
  readonly name: Name;
  readonly was: Name | null;
}

/** `association { 1 A -- * B; }` */
export interface AssociationBlock extends Span {
  readonly kind: 'associations';
  readonly associations: readonly AssociationDeclaration[];
}

/** One node for each item of `use a.ump, lib:b.ump, Mixset, !Other;`. */
export interface Use extends Span {
  readonly kind: 'use';
  /** As written, without quotes or the `!`. */
  readonly target: Name;
  readonly cancels: boolean;
}

/** A whole TypeScript import statement. */
export interface Import extends Span {
  readonly kind: 'import';
  readonly code: Code;
}

export interface Namespace extends Span {
  readonly kind: 'namespace';
  /** Null for `namespace -;` and `namespace default;`. */
  readonly name: Name | null;
}

/** `glossary { person: people; }`: the plurals from which default role names are made. */
export interface Glossary extends Span {
  readonly kind: 'glossary';
  readonly words: readonly { readonly singular: Name; readonly plural: Name }[];
}

/** `mixset Name { … }`, or its one-line forms. It holds what could stand in its place. */
export interface Mixset<Item> extends Span {
  readonly kind: 'mixset';
  readonly name: Name;
  readonly items: readonly Item[];
}

/** `before { ClassA, Class* } method(…) { … }` */
export interface TopLevelInjection extends Span {
  readonly kind: 'topLevelInjection';
  readonly classes: readonly Name[];
  readonly injection: Injection;
}

/**
 * Read, and without effect: layout, `generate`, `filter`, `depend`, `trace`, `req` and so on. Also
 * a raw Java field, whose keyword is its first modifier.
 */
export interface Inert extends Span {
  readonly kind: 'inert';
  readonly keyword: string;
}

/** Text that was skipped, for which a diagnostic has been given. */
export interface Unreadable extends Span {
  readonly kind: 'unreadable';
}

// Members of a class

export type Member =
  | AttributeDeclaration
  | AssociationDeclaration
  | ParticipantDeclaration
  | MethodDeclaration
  | MachineDeclaration
  | ActiveBlock
  | InvariantDeclaration
  | ModelConstraint
  | Injection
  | IsA
  | ClassModifier
  | ClassClause
  | KeyDeclaration
  | EnumDeclaration
  | ClassDeclaration
  | Use
  | Mixset<Member>
  | Inert
  | Unreadable;

export type AttributeModifier =
  'lazy' | 'immutable' | 'settable' | 'internal' | 'defaulted' | 'const' | 'unique' | 'autounique';

export interface AttributeDeclaration extends Documented, Clauses {
  readonly kind: 'attribute';
  readonly modifiers: readonly AttributeModifier[];
  readonly name: Name;
  /** `[] names` and `names[]` without a type have a type whose name's text is empty. */
  readonly type: TypeName | null;
  /** `= value;`. A list's first elements, `T[] xs = { a, b };`, come with their braces. */
  readonly initial: Code | null;
  /** `= { expression }`; empty unless the attribute is derived. */
  readonly derivation: readonly Body[];
}

/** `81`, `0..1`, `*`, `1..*`. An unbounded `max` is null. */
export interface MultiplicitySyntax extends Span {
  readonly min: number;
  readonly max: number | null;
}

export interface EndSyntax extends Span, Clauses {
  readonly multiplicity: MultiplicitySyntax;
  /** Null on the left of an association written inside a class. */
  readonly type: Name | null;
  readonly role: Name | null;
  readonly sortedBy: Name | null;
}

export interface AssociationDeclaration extends Documented {
  readonly kind: 'association';
  readonly immutable: boolean;
  readonly left: EndSyntax;
  /** `self` stands for the symmetric `0..1 self spouse`, where `left` and `right` are one object. */
  readonly arrow: '--' | '->' | '<-' | '<@>-' | '-<@>' | 'self';
  readonly right: EndSyntax;
}

/** An association class's `* Student;` or `* registrations Student student;`. */
export interface ParticipantDeclaration extends Documented {
  readonly kind: 'participant';
  /** The name by which the participant knows the association class's objects. */
  readonly backRole: Name | null;
  readonly participant: EndSyntax;
}

export interface MethodDeclaration extends Documented {
  readonly kind: 'method';
  /** `public`, `private`, `protected`, `static`, `abstract`, `async`, `queued` and the like. */
  readonly modifiers: readonly string[];
  readonly returns: TypeName | null;
  readonly name: Name;
  readonly parameters: readonly Parameter[];
  /** `[pre: …]` and `[post: …]`, which open a body and are not part of its code. */
  readonly preconditions: readonly Condition[];
  readonly postconditions: readonly Condition[];
  /** Empty for a method without a body. */
  readonly bodies: readonly Body[];
}

export interface InvariantDeclaration extends Documented {
  readonly kind: 'invariant';
  /** `[name: condition]` */
  readonly name: Name | null;
  readonly condition: Condition;
}

/** `[model: …]`. Every claim must hold. */
export interface ModelConstraint extends Span {
  readonly kind: 'modelConstraint';
  readonly claims: readonly ModelClaim[];
}

export type ModelClaim = SingleClaim | AlternativeClaims;

/** Claims joined by `or`. All the claims of some alternative must hold. */
export interface AlternativeClaims extends Span {
  readonly about: 'alternatives';
  readonly alternatives: readonly (readonly ModelClaim[])[];
}

/** A null `subject` is the enclosing class. */
export type SingleClaim = Span & { readonly subject: Name | null } & (
    | { readonly about: 'attributeNamed' | 'attributeOfType'; readonly target: Name }
    | { readonly about: 'subclassOf' | 'superclassOf'; readonly target: Name }
    | {
        readonly about: 'association';
        readonly target: Name;
        readonly arrow: AssociationDeclaration['arrow'];
        readonly left: MultiplicitySyntax | null;
        readonly right: MultiplicitySyntax | null;
      }
  );

/** `before setName, !setAge, get* { … }`, `after constructor { … }`, `around m(int) { … }`. */
export interface Injection extends Documented {
  readonly kind: 'injection';
  readonly when: 'before' | 'after' | 'around';
  readonly scope: 'custom' | 'generated' | 'all' | null;
  /** The `Label:` of `before Label: method { … }`. */
  readonly label: Name | null;
  readonly targets: readonly InjectionTarget[];
  readonly bodies: readonly Body[];
}

export interface InjectionTarget extends Span {
  /** May hold `*`. */
  readonly pattern: string;
  readonly excluded: boolean;
  /** Null without parentheses, and for `(...)`. */
  readonly parameterTypes: readonly string[] | null;
}

/** One node for each parent of `isA A, T<X = Y, -m(), n() as p>;`. */
export interface IsA extends Span {
  readonly kind: 'isA';
  readonly name: Name;
  readonly adjustments: readonly Adjustment[];
}

/** A path's parts are names: `sm.s1.go` has three. A part may be `*`. */
export type Adjustment = Span &
  (
    | { readonly kind: 'bind'; readonly parameter: Name; readonly type: Name }
    | {
        readonly kind: 'remove' | 'keep' | 'rename';
        readonly path: readonly Name[];
        /** Null without parentheses, where the path names a machine, region or state. */
        readonly parameterTypes: readonly string[] | null;
        /** The text between `[` and `]`, where a guard picks out a transition. */
        readonly guard: string | null;
        /** What follows `as`: a visibility, a new name (which may be dotted), or both. */
        readonly visibility: string | null;
        readonly newName: Name | null;
      }
  );

export interface ClassModifier extends Span {
  readonly kind: 'modifier';
  readonly modifier: 'abstract' | 'singleton' | 'immutable';
}

/** `visible [condition];` or `editable [condition];` for a whole class. */
export interface ClassClause extends Span {
  readonly kind: 'clause';
  readonly clause: 'visible' | 'editable';
  readonly condition: Condition;
}

export interface KeyDeclaration extends Span {
  readonly kind: 'key';
  readonly members: readonly Name[];
}

/** `active { … }` or `active name { … }` */
export interface ActiveBlock extends Documented {
  readonly kind: 'active';
  readonly name: Name | null;
  readonly bodies: readonly Body[];
}

// State machines

/** `status { … }`, `status { A, B }`, `statemachine X { … }` or `status as X { … }`. */
export interface MachineDeclaration extends Documented, Clauses {
  readonly kind: 'machine';
  readonly name: Name;
  readonly delivery: 'direct' | 'queued' | 'pooled';
  readonly reuses: IsA | null;
  readonly items: readonly StateItem[];
}

export type StateItem =
  | StateDeclaration
  | TransitionDeclaration
  | RefuseDeclaration
  | StateAction
  | RegionDivider
  | Removal
  | MethodDeclaration
  | InvariantDeclaration
  | Mixset<StateItem>
  | Inert
  | Unreadable;

export interface StateDeclaration extends Documented {
  readonly kind: 'state';
  readonly name: Name;
  readonly was: Name | null;
  readonly ending: 'end' | 'final' | null;
  /** It is only named, as in `status.Busy { … }`, and must be declared elsewhere. */
  readonly isReopened?: boolean;
  readonly items: readonly StateItem[];
}

export type Trigger = Span &
  (
    | { readonly kind: 'event'; readonly name: Name; readonly parameters: readonly Parameter[] }
    | { readonly kind: 'when' | 'after' | 'afterEvery' | 'at'; readonly code: Code }
    | { readonly kind: 'unspecified' }
    /** No trigger is written; the span is the transition's start. */
    | { readonly kind: 'auto' }
  );

export interface TransitionDeclaration extends Documented {
  readonly kind: 'transition';
  /** The source of a standalone transition, `event From -> To;`. */
  readonly from: Name | null;
  readonly trigger: Trigger;
  readonly by: Condition | null;
  readonly visible: Condition | null;
  readonly guards: readonly Condition[];
  /** Empty without an action. */
  readonly action: readonly Body[];
  /** May be dotted, and may end in `.H` or `.HStar`. Null for a transition that stays. */
  readonly target: Name | null;
}

/** `event refuse "reason";` */
export interface RefuseDeclaration extends Documented {
  readonly kind: 'refuse';
  readonly event: Name;
  /** Null without parentheses. */
  readonly parameters: readonly Parameter[] | null;
  readonly reason: Reason;
}

/** `entry / { … }`, `exit [guard] / { … }` or `do { … }`. */
export interface StateAction extends Documented {
  readonly kind: 'entry' | 'exit' | 'do';
  readonly guard: Condition | null;
  readonly bodies: readonly Body[];
}

/** `||` */
export interface RegionDivider extends Span {
  readonly kind: 'divider';
}

/**
 * `- Off {}` or `- flip -> On;`, which takes that out of a reused machine. A `+` or `*` in the same
 * place says nothing that the item does not, and leaves no trace.
 */
export interface Removal extends Span {
  readonly kind: 'removal';
  readonly item: StateDeclaration | TransitionDeclaration | StateAction;
}
