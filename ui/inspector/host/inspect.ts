// `inspect(world)`: attaches to a world, and shows it in the page, a window or `ruleloom dev`.

import { isEntity, type Entity } from '../../../runtime/entity.js';
import { engineOf, World } from '../../../runtime/world.js';
import { attachToDev } from '../attach-node.js';
import { attach } from './attachment.js';
import { stageFor } from './stage.js';

export interface InspectOptions {
  /** What the inspector calls the world: its model's name, unless given. */
  readonly name?: string;
  /** The texts of the model's files, by their paths from its folder, such as `game.ump`. */
  readonly sources?: Readonly<Record<string, string>>;
  /**
   * In a browser: a docked panel, a window of its own, or an element to fill. Without it, the world
   * joins those that are shown already, or else opens the panel.
   */
  readonly target?: 'panel' | 'window' | Element;
  /** In Node: the address that `ruleloom dev` prints, if it is not the usual one. */
  readonly url?: string;
}

export interface Inspection {
  /** Chooses an entity of the world, and so shows its machines and values. */
  show(entity: Entity): void;
  /** Leaves the world running, in the present, with nothing attached. */
  close(): void;
  /** Resolves once it is closed, by `close` or by the user. Rejects if the page cannot load it. */
  readonly closed: Promise<void>;
}

export function inspect(world: World, options: InspectOptions = {}): Inspection {
  if (!(world instanceof World)) {
    throw new TypeError('inspect() takes a world, such as createWorld() or entity.$world gives');
  }
  const { name = engineOf(world).classes.modelName, sources, target, url } = options;
  const stage = typeof document === 'undefined' ? null : stageFor(target);
  const { probe, detach } = attach(world, name, sources);
  let shown: { close(): void } | null = null;
  let close!: (error?: Error) => void;
  const closed = new Promise<void>((resolve, reject) => {
    close = (error) => {
      if (!shown) return;
      shown.close();
      shown = null;
      detach();
      if (error) reject(error);
      else resolve();
    };
  });
  try {
    shown = stage ? stage.show({ name, probe, close }, target) : attachToDev(probe, { name, url });
  } catch (error) {
    detach();
    throw error;
  }
  const show = (entity: Entity): void => {
    if (!isEntity(entity) || entity.$world !== world) {
      throw new TypeError('show() takes an entity of the world that is inspected');
    }
    probe.show(entity);
  };
  return { show, close: () => close(), closed };
}
