// All the classes of a model, joined by their associations.

import type { EntityClass } from '../entity.js';
import { requireMigrations } from '../migration/chain.js';
import type { Migration } from '../migration/functions/migration.js';
import { installAccessors } from './accessors.js';
import { ModelClass } from './class.js';
import type { ModelDefinition } from './definition.js';
import { endAt, type End } from './members.js';

function wayBack(end: End, owner: ModelClass): End {
  const name = `referrers by ${end.name}`;
  const back = endAt(
    -1,
    { name, source: end.source, type: owner.name, min: 0, max: Infinity },
    true,
  );
  back.inverse = end;
  return back;
}

export class Classes {
  readonly modelName: string;
  readonly byName = new Map<string, ModelClass>();
  readonly migrations: readonly Migration[];
  /** Whether any machine has a `final` state. */
  readonly hasFinalStates: boolean;
  /** Whether any entity can wait for something: a timer, an activity, an event. */
  readonly hasAgendas: boolean;
  readonly #byEntity = new Map<EntityClass, ModelClass>();

  constructor(definition: ModelDefinition) {
    this.modelName = definition.name;
    this.migrations = requireMigrations(definition.migrations ?? []);
    for (const declared of definition.classes) {
      const parent = declared.parent === undefined ? null : this.byName.get(declared.parent)!;
      const type = new ModelClass(declared, parent);
      this.byName.set(type.name, type);
      this.#byEntity.set(type.entity, type);
      installAccessors(type);
    }
    for (const type of this.byName.values()) this.#joinEnds(type);
    const machines = [...this.byName.values()].flatMap((type) => type.machines);
    this.hasAgendas =
      machines.length > 0 || [...this.byName.values()].some((type) => type.activities.length > 0);
    this.hasFinalStates = machines.some(({ chart }) =>
      [...chart.states.values()].some(({ isFinal }) => isFinal),
    );
  }

  of(entity: EntityClass): ModelClass {
    const type = this.#byEntity.get(entity);
    if (type) return type;
    const given = typeof entity === 'function' ? entity.name : String(entity);
    throw new TypeError(`${given} is not a class of the model ${this.modelName}`);
  }

  #joinEnds(type: ModelClass): void {
    for (const end of type.ends) {
      if (type.parent?.members.has(end.name)) continue;
      end.inverse =
        end.opposite === undefined
          ? wayBack(end, type)
          : (this.byName.get(end.type)!.members.get(end.opposite) as End);
    }
  }
}
