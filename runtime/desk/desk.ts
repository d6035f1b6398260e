// A world seen through plain JSON data. Forms and the inspector work on this, so they are the same
// whether the world is in their page or in another process.

import type { ModelDescription } from '../description/description.js';
import type { RefusalKind, SourcePlace } from '../refusal.js';

export type Json = null | boolean | number | string | readonly Json[] | JsonObject;
export interface JsonObject {
  readonly [name: string]: Json;
}

/** An entity, as a list shows it. */
export interface Ref {
  readonly id: number;
  readonly class: string;
  /** Its name, title or the like; else as in `Book#7`. */
  readonly label: string;
}

/** A stretch of a longer list. */
export interface Page<Item> {
  readonly total: number;
  readonly items: readonly Item[];
}

export interface Search {
  /** A class or interface. Without it, every entity. */
  readonly class?: string;
  /** Only what this end, or this derived list, holds; in its order. */
  readonly within?: { readonly id: number; readonly member: string };
  /** Words that must all occur, in any case, in its label, `Class#id`, attributes or states. */
  readonly text?: string;
  readonly offset?: number;
  /** 50 unless given. */
  readonly limit?: number;
}

export interface MemberView {
  readonly name: string;
  readonly kind: 'attribute' | 'end' | 'derived';
  /** As a command takes it. A list of entities is left out, as null: see `links`. */
  readonly value: Json;
  /** The value in words. For a derived value whose code throws, the error. */
  readonly text: string;
  /** The entities that it holds, if it is of that kind: the first 50. */
  readonly links: Page<Ref> | null;
  /** Why it cannot be changed now, whatever the value; null if it can. */
  readonly lock: string | null;
}

export interface MachineView {
  readonly name: string;
  /** The paths of all its active states, the outer ones too. */
  readonly active: readonly string[];
  /** Its innermost active states, as in `On.Left.Up and On.Right.Down`. */
  readonly text: string;
  /** The ids of the transitions that it took in the last step in which it took any, if known. */
  readonly taken: readonly string[];
  readonly timers: readonly {
    /** The id of the first transition that waits for it. */
    readonly transition: string;
    readonly state: string;
    readonly deadline: number;
  }[];
}

export interface EntityView extends Ref {
  readonly members: readonly MemberView[];
  readonly machines: readonly MachineView[];
  /** Why `editable` forbids deleting it; null if it does not. */
  readonly lock: string | null;
}

/**
 * By member or parameter. A `Decimal` is text. An entity is its id, or `{ draft: index }` for one
 * of the same command's `drafts`.
 */
export type Values = JsonObject;

/** An entity to be made. Drafts may name one another in any order, and in circles. */
export interface Draft {
  readonly class: string;
  /** What is left out takes its initial value. */
  readonly values: Values;
}

/** One step. */
export type Command = {
  /** The sender's id. */
  readonly by?: number | null;
  /** Made first, in the same step. */
  readonly drafts?: readonly Draft[];
} & (
  | { readonly kind: 'create' }
  | {
      readonly kind: 'edit';
      readonly id: number;
      readonly values?: Values;
      /** Lists of entities, by to-many end. */
      readonly add?: Values;
      readonly remove?: Values;
    }
  | { readonly kind: 'delete'; readonly id: number }
  | { readonly kind: 'send'; readonly id: number; readonly event: string; readonly args?: Values }
);

/** Why something did not happen, or would not. */
export interface Problem {
  /** `error` is no refusal: the model's code threw, or the command made no sense. */
  readonly kind: RefusalKind | 'error';
  readonly message: string;
  readonly source: SourcePlace | null;
  /** Whose rule refused. */
  readonly entity: Ref | null;
  /** That entity's index, if it is one of the command's drafts. */
  readonly draft: number | null;
  /** The members of that entity, or the event's parameters, that the rule is about. */
  readonly about: readonly string[];
}

/** A member of a draft that a form should not offer, since `editable` objects. */
export interface DraftLock {
  /** The draft's index. */
  readonly draft: number;
  readonly member: string;
  readonly reason: string;
}

export type Verdict = {
  /** Only an attempt tells these, and only if there are any. */
  readonly locks?: readonly DraftLock[];
} &
  /** `created` has the id of each draft. */
  (
    | { readonly ok: true; readonly created: readonly number[] }
    | {
        readonly ok: false;
        readonly problem: Problem;
        /** What else is wrong with the drafts and the edited entity, if anything is known to be. */
        readonly others?: readonly Problem[];
      }
  );

export interface EventView {
  readonly name: string;
  /** Why it would be refused whatever its arguments; null if it may succeed. */
  readonly problem: Problem | null;
}

export interface ChoiceQuery extends Pick<Search, 'text' | 'offset' | 'limit'> {
  readonly id: number;
  readonly event: string;
  readonly parameter: string;
  /** The earlier arguments, on which a domain may depend. */
  readonly args?: Values;
  readonly by?: number | null;
}

export interface Choice {
  readonly value: Json;
  readonly label: string;
}

export interface Desk {
  describe(): Promise<ModelDescription>;
  search(search: Search): Promise<Page<Ref>>;
  /** Null if there is no such entity, or no longer. Its locks are those that bind `by`. */
  read(id: number, by?: number | null): Promise<EntityView | null>;
  /** Every event of an entity's class, or `only` the one of that name. */
  events(id: number, by?: number | null, only?: string | null): Promise<readonly EventView[]>;
  /** An argument's domain, or all the values of its type; null if they cannot be listed. */
  choices(query: ChoiceQuery): Promise<Page<Choice> | null>;
  /** What `perform` would say. Nothing is kept. */
  attempt(command: Command): Promise<Verdict>;
  perform(command: Command): Promise<Verdict>;
  /** Calls `listener` when any answer may have changed, until the returned function is called. */
  subscribe(listener: () => void): () => void;
}
