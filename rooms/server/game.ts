// A model as a server hosts it: which class is the room, and what the outside may give it.

import { instanceOf, type Entity } from '../../runtime/entity.js';
import type { Migration } from '../../runtime/migration/functions/migration.js';
import type { ModelClass } from '../../runtime/model/class.js';
import type { Classes } from '../../runtime/model/classes.js';
import type { Attribute } from '../../runtime/model/members.js';
import type { Model } from '../../runtime/model/model.js';
import { Refusal } from '../../runtime/refusal.js';
import { demand } from '../../runtime/step/code.js';
import { create } from '../../runtime/step/create.js';
import type { StepLimit } from '../../runtime/step/meter.js';
import { describe } from '../../runtime/values/types.js';
import { engineOf, type World } from '../../runtime/world.js';
import { versionOf } from '../version.js';
import { RequestFault } from './faults.js';
import { faultIn } from './messages.js';

/** A zod schema, as far as a server uses one. */
export interface Schema {
  safeParse(value: unknown): {
    readonly error?: {
      readonly issues: readonly {
        readonly path: readonly PropertyKey[];
        readonly message: string;
      }[];
    };
  };
}

/** The exports of a model's generated `index.ts`. */
export interface GeneratedModule {
  readonly model: Model;
  readonly schemas: Readonly<
    Record<string, { readonly data?: Schema; readonly events: Readonly<Record<string, Schema>> }>
  >;
}

/** A model cannot be hosted. The message says what it lacks. */
export class HostingError extends Error {
  override readonly name = 'HostingError';
}

/** The root's events that only the server sends, with the types of their parameters. */
const SIGNATURES = {
  join: { types: ['String'], text: 'join(String name)' },
  leave: { types: ['entity'], text: 'leave(Player player)' },
  presence: { types: ['entity', 'Boolean'], text: 'presence(Player player, Boolean online)' },
};

export type ServerEvent = keyof typeof SIGNATURES;

export function isServerEvent(name: string): name is ServerEvent {
  return Object.hasOwn(SIGNATURES, name);
}

function roomsIn({ byName }: Classes): ModelClass[] {
  return [...byName.values()].filter(
    ({ lineage, definition }) => lineage.has('Room') && !definition.abstract,
  );
}

export function isRoom(model: Model): boolean {
  return roomsIn(engineOf(model.createWorld()).classes).length > 0;
}

function rootOf(game: string, classes: Classes): ModelClass {
  const rooms = roomsIn(classes);
  const [root] = rooms;
  const fault = (problem: string): Error =>
    new HostingError(`The model ${game} cannot be hosted: ${problem}.`);
  if (!root) throw fault('none of its classes is a Room. Add `use lib:room.ump;` and `isA Room;`');
  if (rooms.length > 1) {
    const names = rooms.map(({ name, source }) => `${name} (${source})`).join(' and ');
    throw fault(`${names} are each a Room. Keep one, or make the others abstract`);
  }
  if (!root.events.has('join')) {
    throw fault(`${root.name} (${root.source}) needs an event ${SIGNATURES.join.text}`);
  }
  for (const [name, { types, text }] of Object.entries(SIGNATURES)) {
    const event = root.events.get(name);
    const found = event?.parameters.map(({ type }) =>
      typeof type === 'string' ? type : 'entity' in type && 'entity',
    );
    if (event && String(found) !== String(types)) {
      throw fault(`${root.name}.${name} (${event.source}) must have the form ${text}`);
    }
  }
  return root;
}

function isSetting({ internal, unique }: Attribute): boolean {
  return !internal && unique !== 'auto';
}

/** How a room that another version of the model stored is opened. */
export interface Opening {
  readonly acceptLosses?: boolean;
  readonly migrate?: Migration;
}

export class Game {
  readonly name: string;
  readonly model: Model;
  readonly version: string;
  readonly root: ModelClass;
  readonly opening: Opening;
  readonly classes: Classes;
  /** That of the worlds which `model` makes. */
  readonly stepLimit: StepLimit | undefined;
  readonly #schemas: GeneratedModule['schemas'];
  /** Null if neither `leave` nor `presence` names one. */
  readonly #playerClass: string | null;

  constructor(name: string, generated: GeneratedModule, opening: Opening = {}) {
    const { model, schemas } = Object(generated) as Partial<GeneratedModule>;
    if (!model || !schemas) {
      throw new HostingError(
        `The game ${name} must be all of a generated index.ts, as \`import * as\` gives it.`,
      );
    }
    this.name = name;
    this.opening = opening;
    this.model = model;
    this.version = versionOf(model);
    this.#schemas = schemas;
    const { classes, stepLimit } = engineOf(model.createWorld());
    this.classes = classes;
    this.stepLimit = stepLimit ?? undefined;
    this.root = rootOf(name, this.classes);
    const { events } = this.root;
    const type = (events.get('leave') ?? events.get('presence'))?.parameters[0]?.type;
    this.#playerClass = typeof type === 'object' && 'entity' in type ? type.entity : null;
  }

  /** Of the entities that `join` has created. `generator/rooms.ts` tells its class in the same way. */
  playerAmong(created: readonly Entity[]): Entity | undefined {
    const playerClass = this.#playerClass;
    const isPlayer = (entity: Entity): boolean => {
      const { lineage, members } = instanceOf(entity).type;
      return playerClass === null ? members.has('name') : lineage.has(playerClass);
    };
    return created.find(isPlayer) ?? (playerClass === null ? created[0] : undefined);
  }

  /** The arguments by the names that the model gave them, or null if it lacks the event. */
  argsFor(event: ServerEvent, ...values: unknown[]): Record<string, unknown> | null {
    const parameters = this.root.events.get(event)?.parameters;
    return parameters
      ? Object.fromEntries(parameters.map(({ name }, at) => [name, values[at]]))
      : null;
  }

  /** What the event's schema finds wrong with its arguments. */
  faultInArgs(className: string, event: string, args: unknown): string | null {
    for (let type = this.classes.byName.get(className) ?? null; type; type = type.parent) {
      const events = this.#schemas[type.name]?.events ?? {};
      if (!Object.hasOwn(events, event)) continue;
      const { error } = events[event]!.safeParse(args);
      return error ? faultIn(`In the arguments of ${event}`, error.issues) : null;
    }
    return null;
  }

  /** Makes the root in an empty world, or throws a `RequestFault` if the settings will not do. */
  createRoot(world: World, settings: Readonly<Record<string, unknown>>): Entity {
    const given = Object.keys(settings).map((name) => this.#setting(name));
    const { error } = this.#schemas[this.root.name]?.data?.safeParse(settings) ?? {};
    if (error) throw new RequestFault(400, faultIn('In the settings', error.issues));
    try {
      const instance = create(engineOf(world), this.root, settings);
      for (const { name, editable } of given) {
        const outcome = world.attempt(() => editable && demand('editable', instance, editable));
        if (outcome.ok) continue;
        throw new RequestFault(400, `The setting ${name} is locked: ${outcome.refusal.message}`);
      }
      return instance.entity;
    } catch (thrown) {
      throw thrown instanceof Refusal ? new RequestFault(400, thrown.message) : thrown;
    }
  }

  #setting(name: string): Attribute {
    const settings = this.root.attributes.filter(isSetting);
    const found = settings.find((attribute) => attribute.name === name);
    if (found) return found;
    const known = settings.map((attribute) => attribute.name).join(', ') || 'none';
    throw new RequestFault(400, `${this.name} has no setting ${describe(name)}. It has ${known}`);
  }
}
