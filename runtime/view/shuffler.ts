// Turns a private copy of a world into one that a viewer cannot tell from it, by shuffling the faces
// that they cannot see. A search in such a copy knows no secret.

import { instanceOf, type Entity } from '../entity.js';
import { storedValue } from '../snapshot/save.js';
import type { Instance } from '../store/instance.js';
import type { Random } from '../values/chance.js';
import { plainValue } from '../values/list.js';
import { compareValues } from '../values/plain.js';
import { pilesHiddenFrom, type Pile } from './piles.js';

/** How many deals are tried for one that fits the view: at first, and once there is one to keep. */
const FIRST_TRIES = 200;
const LATER_TRIES = 5;

interface Face {
  readonly name: string;
  readonly values: readonly unknown[];
}

/** In an order that does not tell where they lay. */
function facesIn({ face, places }: Pile): Face[] {
  return places
    .map((place) => ({
      name: JSON.stringify([place.type.name, ...face.map((one) => storedValue(place, one))]),
      values: face.map(({ slot }) => plainValue(place.slots[slot])),
    }))
    .sort((a, b) => compareValues(a.name, b.name));
}

export class Shuffler {
  readonly #viewer: Entity;
  readonly #random: Random;
  readonly #piles: readonly (Pile & { readonly faces: readonly Face[] })[];
  readonly #absent: ReadonlySet<Instance>;
  readonly #view: string;
  #dealt = new Map<Instance, Face>();

  /** Makes the first shuffle, or throws. The viewer's world must be able to undo a step. */
  constructor(viewer: Entity, random: Random) {
    const { piles, absent } = pilesHiddenFrom(instanceOf(viewer));
    this.#viewer = viewer;
    this.#random = random;
    this.#piles = piles.map((pile) => ({ ...pile, faces: facesIn(pile) }));
    this.#absent = absent;
    this.#view = this.#look();
    if (!this.#dealToFit(FIRST_TRIES)) {
      throw new Error(`None of ${FIRST_TRIES} shuffles fits the rules and what the player sees`);
    }
    viewer.$world.clearHistory();
  }

  /** Call it in the position that it was made in. Where few deals fit, it may keep the last. */
  shuffle(): void {
    this.#dealToFit(LATER_TRIES);
  }

  /**
   * What stands for an entity from one deal to the next. Whoever plays one that the viewer could not
   * see chooses it by its face, and any other by its place.
   */
  nameOf(entity: Entity): string | number {
    const instance = instanceOf(entity);
    return this.#absent.has(instance) ? this.#dealt.get(instance)!.name : entity.$id;
  }

  #dealToFit(tries: number): boolean {
    const { $world: world } = this.#viewer;
    for (let tried = 0; tried < tries; tried++) {
      const { ok, value: dealt } = world.transact(() => this.#deal());
      if (!ok) continue;
      if (this.#look() === this.#view) {
        this.#dealt = dealt;
        return true;
      }
      world.undo();
    }
    return false;
  }

  #deal(): Map<Instance, Face> {
    const dealt = new Map<Instance, Face>();
    for (const { face, places, faces } of this.#piles) {
      const shuffled = this.#random.shuffle(faces);
      places.forEach((place, at) => {
        const { values } = shuffled[at]!;
        face.forEach(({ slot }, nth) => place.engine.journal.write(place, slot, values[nth]));
        dealt.set(place, shuffled[at]!);
      });
    }
    return dealt;
  }

  #look(): string {
    return JSON.stringify(this.#viewer.$world.viewFor(this.#viewer));
  }
}
