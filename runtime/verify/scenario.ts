// What a user says about a search: where it starts, what must hold, and what it may cost.

import type { Entity, Model, World } from '../index.js';
import { messageOf } from '../workings.js';
import type { FindingKind, Progress } from './report.js';

/** The exports of a model's generated `index.ts`, as `import * as` gives them. */
export interface Generated {
  readonly model: Model;
  readonly schemas: Readonly<Record<string, { readonly events: Readonly<Record<string, Schema>> }>>;
}

/** A zod schema, as far as a search uses one. */
interface Schema {
  safeParse(value: unknown): { readonly error?: unknown };
}

type ClassName<Module> = {
  [Name in keyof Module & string]: Module[Name] extends { prototype: Entity } ? Name : never;
}[keyof Module & string];

type EntityNamed<Module, Name extends keyof Module> = Module[Name] extends {
  prototype: infer Self extends Entity;
}
  ? Self
  : never;

type EventsOf<Module, Name extends keyof Module> = EntityNamed<Module, Name>['$types']['events'];

type EventName<Module> = {
  [Name in ClassName<Module>]: `${Name}.${keyof EventsOf<Module, Name> & string}`;
}[ClassName<Module>];

type ArgsOf<Module, Event> = Event extends `${infer Name extends ClassName<Module>}.${infer Own}`
  ? EventsOf<Module, Name>[Own & keyof EventsOf<Module, Name>]
  : never;

/** The class of a room's players; else whatever the function says that it takes. */
type Viewer<Module> = EntityNamed<Module, ClassName<Module>>;

/** Something that some viewers must not learn. */
export type Secret<Module = Generated, Root = Entity> = {
  [Name in ClassName<Module>]: {
    /** The class whose entities hold the secret. */
    readonly of: Name;
    /** An attribute, end or machine. Without one, the entities themselves are the secret. */
    readonly member?: keyof EntityNamed<Module, Name> & string;
    /** Whether this viewer must not know it just now. */
    keptFrom(viewer: Viewer<Module>, holder: EntityNamed<Module, Name>): boolean;
    /** Whether the rules let the next step's outcome depend on it, as a guess's answer does. */
    mayDecide?(root: Root): boolean;
  };
}[ClassName<Module>];

type Properties<Root> = Readonly<Record<string, (root: Root, world: World) => boolean>>;

/** `Module` is the type of the generated `index.ts`, and `Root` is what the search starts from. */
export interface Scenario<Module = Generated, Root = Entity> {
  /** The class to make a new root of, where there is no `setUp`. */
  readonly root?: ClassName<Module>;
  /** Fills an empty world, and returns the root. It is called again for each replay. */
  setUp?(world: World, model: Module): Root;
  /** In a room, how many players may be there at once: its `minPlayers`, or else 4. */
  readonly players?: number;
  /** Whether a room's players also leave, lose their connection and come back. */
  readonly leaving?: boolean;
  /** For each event: never send it, send it though the model does too, or use these arguments. */
  readonly events?: {
    readonly [Event in EventName<Module>]?: boolean | readonly Partial<ArgsOf<Module, Event>>[];
  };
  /** Who looks at secrets, where there is no room with players. */
  viewers?(root: Root, world: World): readonly Entity[];

  /** What counts as a proper end, in the place of the model's own. */
  isOver?(root: Root, world: World): boolean;
  /** By name, what must be true after every step. */
  readonly always?: Properties<Root>;
  /** By name, what some run must make true. */
  readonly reachable?: Properties<Root>;
  readonly secrets?: Readonly<Record<string, Secret<Module, Root>>>;
  /** Kinds of finding to leave out. */
  readonly ignore?: readonly FindingKind[];
  /** Keeps apart positions that differ only in the order of a list, or of creation. */
  readonly exactOrder?: boolean;

  /** How many moves to try. Given without `seconds`, the search is the same on every machine. */
  readonly steps?: number;
  readonly seconds?: number;
  /** How much the heap may grow. */
  readonly megabytes?: number;
  readonly seed?: number | string;
  onProgress?(progress: Progress): void;
}

export interface AnySecret {
  readonly of: string;
  readonly member?: string;
  keptFrom(viewer: Entity, holder: Entity): boolean;
  mayDecide?(root: unknown): boolean;
}

/** A scenario for any model, as the search holds it. */
export interface AnyScenario extends Omit<
  Scenario<Generated, unknown>,
  'root' | 'events' | 'secrets'
> {
  readonly root?: string;
  readonly events?: Readonly<Record<string, boolean | readonly Record<string, unknown>[]>>;
  readonly secrets?: Readonly<Record<string, AnySecret>>;
}

/** A search cannot begin, or go on. The message says what to do. */
export class ScenarioError extends Error {
  override readonly name = 'ScenarioError';
}

/** One of a scenario's functions, whose errors say which it is. */
export function blamed<Args extends unknown[], Result>(
  name: string,
  given: (...args: Args) => Result,
): (...args: Args) => Result {
  return (...args) => {
    try {
      return given(...args);
    } catch (error) {
      throw new ScenarioError(`The scenario's ${name} throws: ${messageOf(error)}`, {
        cause: error,
      });
    }
  };
}
