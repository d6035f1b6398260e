// An element that is bound to a world, by its own properties or through `@lit/context`.

import type { PropertyDeclarations } from 'lit';
import type { Entity, World } from 'ruleloom/runtime';
import { entityNamed } from '../../runtime/desk/names.js';
import { EntityController } from '../elements/entity-controller.js';
import { entityContext, senderContext, worldContext } from './context.js';
import { Inherited } from './inherited.js';
import { WordedElement } from './worded-element.js';

export class BoundElement extends WordedElement {
  static override properties: PropertyDeclarations = {
    world: { attribute: false },
    entity: { attribute: false },
    sender: { attribute: false },
    for: {},
  };

  /** Its world, if not its entity's or the one that it inherits. */
  declare world: World | null;
  /** The entity that it is about, if not the one that it inherits. */
  declare entity: Entity | null;
  /** Names its entity in markup: `Game` for the oldest of that class, or `Book#7`. */
  declare for: string | null;
  /** Who sends its events, if not the one that it inherits. */
  declare sender: Entity | null;

  readonly #world = new Inherited(this, worldContext);
  readonly #entity = new Inherited(this, entityContext);
  readonly #sender = new Inherited(this, senderContext);

  constructor() {
    super();
    new EntityController(this);
    this.world = this.entity = this.sender = this.for = null;
  }

  protected get boundWorld(): World | null {
    return this.entity?.$world ?? this.world ?? this.#world.value ?? null;
  }

  /** Null too once it has been deleted. */
  protected get boundEntity(): Entity | null {
    const world = this.boundWorld;
    if (!this.entity && this.for) return world && entityNamed(world, this.for);
    return this.#own(this.entity ?? this.#entity.value);
  }

  protected get boundSender(): Entity | null {
    return this.#own(this.sender ?? this.#sender.value);
  }

  #own(entity: Entity | null | undefined): Entity | null {
    return entity && entity.$world === this.boundWorld && !entity.$deleted ? entity : null;
  }
}
