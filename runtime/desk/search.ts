// Finds entities by their class, their owner and their words.

import { instanceOf, isEntity, type Entity } from '../entity.js';
import type { Engine } from '../step/engine.js';
import { untracked } from '../tracking/tracker.js';
import { describe } from '../values/types.js';
import type { Page, Ref, Search } from './desk.js';
import { sift } from './matching.js';
import { entitiesOf, refOf } from './names.js';

const PAGE = 50;
const LONGEST_PAGE = 1000;
/** How many entities are searched between two chances to pause. */
const STRIDE = 1024;
const SLICE_MILLISECONDS = 6;

export function pageOf<Item, Shown>(
  items: readonly Item[],
  show: (item: Item) => Shown,
  { offset = 0, limit = PAGE }: Pick<Search, 'offset' | 'limit'> = {},
): Page<Shown> {
  const start = Math.max(0, offset);
  const end = start + Math.max(0, Math.min(limit, LONGEST_PAGE));
  return { total: items.length, items: items.slice(start, end).map(show) };
}

function heldBy(engine: Engine, { id, member }: NonNullable<Search['within']>): readonly Entity[] {
  const owner = engine.extents.get(id);
  if (!owner) return [];
  if (!owner.type.members.has(member)) {
    throw new TypeError(`${owner.type.name} has no member ${describe(member)}`);
  }
  return [Reflect.get(owner.entity, member) as unknown].flat().filter(isEntity);
}

function candidates(engine: Engine, { class: name, within }: Search): readonly Entity[] {
  if (within) {
    const held = heldBy(engine, within);
    return name === undefined ? held : held.filter((one) => instanceOf(one).type.lineage.has(name));
  }
  if (name !== undefined) return entitiesOf(engine.world, name);
  return engine.extents.everything().map(({ entity }) => entity);
}

/** Unlike a timeout, a message is not delayed in a hidden tab. */
function pause(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/** Lets other work run between slices, so an entity is judged as it is when its turn comes. */
async function sifted(entities: readonly Entity[], text: string): Promise<readonly Entity[]> {
  const exact: Entity[] = [];
  const others: Entity[] = [];
  let since = performance.now();
  for (let start = 0; start < entities.length; start += STRIDE) {
    if (start > 0 && performance.now() - since > SLICE_MILLISECONDS) {
      await pause();
      since = performance.now();
    }
    const [called, rest] = untracked(() => sift(entities.slice(start, start + STRIDE), text));
    exact.push(...called);
    others.push(...rest);
  }
  return exact.concat(others);
}

/** Remembers its last answer, so that scrolling through it searches only once. */
export class Searcher {
  readonly #engine: Engine;
  #last: { readonly key: string; readonly found: Promise<readonly Entity[]> } | null = null;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  async page(search: Search): Promise<Page<Ref>> {
    const { text = '' } = search;
    const { anyChange } = this.#engine.effects;
    const revision = anyChange.peek();
    const key = JSON.stringify([revision, search.class, search.within, text]);
    if (this.#last?.key !== key) {
      const all = candidates(this.#engine, search);
      this.#last = { key, found: text.trim() ? sifted(all, text) : Promise.resolve(all) };
    }
    const found = await this.#last.found;
    const living = anyChange.peek() === revision ? found : found.filter((one) => !one.$deleted);
    return pageOf(living, refOf, search);
  }
}
