// The one gate between a world and a viewer. An update is the difference of two views, and never
// made from a step's own changes, so nothing that happened in between can show.

import { instanceOf, type Entity } from '../entity.js';
import { agendaOf } from '../machines/agenda.js';
import { ALIVE_SLOT } from '../model/members.js';
import type { Engine } from '../step/engine.js';
import type { Instance } from '../store/instance.js';
import type { Firing } from '../store/journal.js';
import { untracked } from '../tracking/tracker.js';
import { engineOf, type World } from '../world.js';
import { Aliases } from './aliases.js';
import type { Audience } from './censor.js';
import { difference, type EntityUpdate } from './difference.js';
import { layoutOf } from './layout.js';
import { logOf } from './log.js';
import { nameNewcomers, twinsAmong } from './naming.js';
import { Offers } from './offers.js';
import { Picture } from './picture.js';
import { play, type PlayOptions } from './play.js';
import { hasSecrets } from './secrets.js';
import { Sight } from './sight.js';
import {
  VIEW_FORMAT,
  type Move,
  type MoveOutcome,
  type StoredAliases,
  type View,
  type ViewEntity,
  type ViewUpdate,
} from './view.js';

export class Projection {
  readonly #engine: Engine;
  readonly #viewer: Instance;
  readonly #aliases: Aliases;
  readonly #hasSecrets: boolean;
  /** By the viewer's ids, in their order. */
  readonly #shown = new Map<number, ViewEntity>();

  constructor(world: World, viewer: Entity, aliases?: StoredAliases | null) {
    this.#engine = engineOf(world);
    this.#viewer = instanceOf(viewer);
    this.#aliases = new Aliases(this.#engine, aliases);
    this.#hasSecrets = hasSecrets(this.#engine.classes);
    this.update([]);
  }

  /** As of the last update. */
  get view(): View {
    return {
      format: VIEW_FORMAT,
      model: { name: this.#engine.classes.modelName },
      viewer: this.#aliases.idOf(this.#viewer) ?? 0,
      entities: [...this.#shown.values()],
    };
  }

  /** The same object until an id changes hands. */
  get aliases(): StoredAliases {
    return this.#aliases.stored;
  }

  idOf(entity: Entity): number | null {
    return this.#aliases.idOf(instanceOf(entity)) ?? null;
  }

  /**
   * Call it after every step. Null if the viewer is to be sent nothing, as a deleted one is. It is
   * quicker with all that has been `touched` since the last call, and gives the same.
   */
  update(firings: readonly Firing[], touched?: ReadonlySet<Instance>): ViewUpdate | null {
    const { alive, entity } = this.#viewer;
    return alive
      ? untracked(() => this.#engine.viewing(entity, () => this.#update(firings, touched)))
      : null;
  }

  /** An error that the model's code throws reaches the caller. */
  play(move: Move, options: PlayOptions): MoveOutcome {
    const seat = { viewer: this.#viewer, aliases: this.#aliases, audience: this.audience };
    return play(seat, move, options);
  }

  /** The viewer, as of the last update. */
  readonly audience: Audience = {
    idOf: (instance) => this.#aliases.idOf(instance),
    knows: (instance, slot) => {
      const view = this.#shown.get(this.#aliases.idOf(instance) ?? 0);
      if (!view || slot === ALIVE_SLOT) return !!view;
      const name = instance.type.memberAt[slot]?.name ?? '';
      return Object.hasOwn(view.values, name) && !view.partial?.includes(name);
    },
  };

  #update(firings: readonly Firing[], touched?: ReadonlySet<Instance>): ViewUpdate | null {
    const viewer = this.#viewer;
    const aliases = this.#aliases;
    const hasSecrets = this.#hasSecrets;
    const sight = new Sight(viewer);
    const picture = new Picture(sight, aliases);
    if (hasSecrets || !touched || [...touched].some((one) => !aliases.idOf(one))) {
      aliases.renamingTwins(() => nameNewcomers(viewer, sight, aliases));
    }

    const leaving = aliases.known.filter((instance) => !sight.sees(instance));
    const entities: EntityUpdate[] = [];
    const drawn = this.#redraw(sight, picture, touched);
    for (const view of drawn.values()) {
      const update = difference(this.#shown.get(view.id), view);
      if (!update) continue;
      entities.push(update);
      this.#shown.set(view.id, view);
    }
    const gone = leaving.map((instance) => aliases.idOf(instance)!);
    const log = logOf(firings, {
      viewer,
      sight,
      idOf: (entity) => aliases.idOf(instanceOf(entity)),
      hasSecrets,
      hasViewChanged: entities.length + gone.length > 0,
    });
    for (const id of gone) this.#shown.delete(id);
    for (const instance of leaving) aliases.forget(instance);
    aliases.noteTwins(twinsAmong(drawn, picture.mentioned.add(viewer)));
    return entities.length + gone.length + log.length > 0 ? { entities, gone, log } : null;
  }

  /** The views of the entities in sight, in the order of their ids, but those that cannot differ. */
  #redraw(
    sight: Sight,
    picture: Picture,
    touched?: ReadonlySet<Instance>,
  ): Map<Instance, ViewEntity> {
    const { classes } = this.#engine;
    const drawn = new Map<Instance, ViewEntity>();
    for (const instance of this.#aliases.known) {
      const { isSelfContained, playerEvents } = layoutOf(classes, instance.type);
      const isAsBefore =
        touched?.has(instance) === false &&
        isSelfContained &&
        playerEvents.length === 0 &&
        agendaOf(instance).timers.length === 0;
      if (!isAsBefore && sight.sees(instance)) drawn.set(instance, picture.of(instance));
    }
    // All is pictured before any option is tried, since a trial makes derived values stale.
    const offers = new Offers(picture.idOf, this.#hasSecrets);
    this.#engine.as(this.#viewer.entity, () => {
      for (const [instance, view] of drawn) {
        const options = offers.of(instance);
        if (options.length > 0) drawn.set(instance, { ...view, options });
      }
    });
    return drawn;
  }
}
