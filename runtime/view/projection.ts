// The one gate between a world and a viewer. An update is the difference of two views, and never
// made from a step's own changes, so nothing that happened in between can show.

import { instanceOf, type Entity } from '../entity.js';
import { ALIVE_SLOT } from '../model/members.js';
import type { Engine } from '../step/engine.js';
import type { Instance } from '../store/instance.js';
import type { Firing } from '../store/journal.js';
import { untracked } from '../tracking/tracker.js';
import { engineOf, type World } from '../world.js';
import { Aliases } from './aliases.js';
import type { Audience } from './censor.js';
import { difference } from './difference.js';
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
  #shown = new Map<Instance, ViewEntity>();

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

  /** Call it after every step. Null if the viewer is to be sent nothing, as a deleted one is. */
  update(firings: readonly Firing[]): ViewUpdate | null {
    const { alive, entity } = this.#viewer;
    return alive
      ? untracked(() => this.#engine.viewing(entity, () => this.#update(firings)))
      : null;
  }

  /** An error that the model's code throws reaches the caller. */
  play(move: Move, options: PlayOptions): MoveOutcome {
    const seat = { viewer: this.#viewer, aliases: this.#aliases, audience: this.audience };
    return play(seat, move, options);
  }

  /** The viewer, as of the last update. */
  readonly audience: Audience = {
    idOf: (instance) => this.#shown.get(instance)?.id,
    knows: (instance, slot) => {
      const view = this.#shown.get(instance);
      if (!view || slot === ALIVE_SLOT) return !!view;
      const name = instance.type.memberAt[slot]?.name ?? '';
      return Object.hasOwn(view.values, name) && !view.partial?.includes(name);
    },
  };

  #update(firings: readonly Firing[]): ViewUpdate | null {
    const viewer = this.#viewer;
    const aliases = this.#aliases;
    const sight = new Sight(viewer);
    const picture = new Picture(sight, aliases);
    const offers = new Offers(picture.idOf, this.#hasSecrets);
    aliases.renamingTwins(() => nameNewcomers(viewer, sight, aliases));

    const before = new Map<number, ViewEntity>();
    for (const view of this.#shown.values()) before.set(view.id, view);
    const { known } = aliases;
    const leaving = known.filter((instance) => !sight.sees(instance));
    const staying = known.filter((instance) => sight.sees(instance));
    // All is pictured before any option is tried, since a trial makes derived values stale.
    const shown = new Map<Instance, ViewEntity>();
    for (const instance of staying) shown.set(instance, picture.of(instance));
    this.#engine.as(viewer.entity, () => {
      for (const instance of staying) {
        const options = offers.of(instance);
        if (options.length > 0) shown.set(instance, { ...shown.get(instance)!, options });
      }
    });
    this.#shown = shown;

    const entities = [...shown.values()]
      .map((view) => difference(before.get(view.id), view))
      .filter((update) => update !== null);
    const gone = leaving.map((instance) => aliases.idOf(instance)!);
    const log = logOf(firings, {
      viewer,
      sight,
      idOf: (entity) => aliases.idOf(instanceOf(entity)),
      hasSecrets: this.#hasSecrets,
      hasViewChanged: entities.length + gone.length > 0,
    });
    for (const instance of leaving) aliases.forget(instance);
    aliases.noteTwins(twinsAmong(this.#shown, picture.mentioned.add(viewer)));
    return entities.length + gone.length + log.length > 0 ? { entities, gone, log } : null;
  }
}
