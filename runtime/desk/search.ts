// Finds entities by their class, their owner and their words.

import { instanceOf, isEntity, type Entity } from '../entity.js';
import { positionOf } from '../machines/transitions.js';
import type { Engine } from '../step/engine.js';
import { describe } from '../values/types.js';
import type { Page, Search } from './desk.js';
import { entitiesOf, labelOf, textOf } from './names.js';

const PAGE = 50;
const LONGEST_PAGE = 1000;

export function pageOf<Item, Shown>(
  items: readonly Item[],
  show: (item: Item) => Shown,
  { offset = 0, limit = PAGE }: Pick<Search, 'offset' | 'limit'> = {},
): Page<Shown> {
  const start = Math.max(0, offset);
  const end = start + Math.max(0, Math.min(limit, LONGEST_PAGE));
  return { total: items.length, items: items.slice(start, end).map(show) };
}

/** Without case or accents. */
function folded(text: string): string {
  const lower = text.toLowerCase();
  return /[^ -~]/.test(lower) ? lower.normalize('NFD').replace(/\p{M}/gu, '') : lower;
}

function wordsOf(value: unknown): string {
  if (!isEntity(value)) return textOf(value);
  const instance = instanceOf(value);
  const { attributes, machines } = instance.type;
  return [
    labelOf(value),
    instance.label,
    ...attributes.map(({ slot, type }) => textOf(instance.slots[slot], type)),
    ...machines.map((machine) => positionOf(instance, machine)?.description),
  ].join(' ');
}

/** The values in which each word of `text` occurs. One that is called just that comes first. */
export function matching<Value>(values: readonly Value[], text = ''): readonly Value[] {
  const wanted = folded(text.trim());
  if (wanted === '') return values;
  const words = wanted.split(/\s+/);
  const found = values.filter((value) => {
    const all = folded(wordsOf(value));
    return words.every((word) => all.includes(word));
  });
  const isCalledSo = (value: Value): boolean =>
    folded(textOf(value)) === wanted ||
    (isEntity(value) && [`#${value.$id}`, folded(instanceOf(value).label)].includes(wanted));
  const exact = new Set(found.filter(isCalledSo));
  return [...exact, ...found.filter((value) => !exact.has(value))];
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

/** Remembers its last answer, so that scrolling through it searches only once. */
export class Searcher {
  readonly #engine: Engine;
  #last: { readonly key: string; readonly found: readonly Entity[] } | null = null;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  find(search: Search): readonly Entity[] {
    const revision = this.#engine.effects.anyChange.peek();
    const key = JSON.stringify([revision, search.class, search.within, search.text]);
    if (this.#last?.key !== key) {
      this.#last = { key, found: matching(candidates(this.#engine, search), search.text) };
    }
    return this.#last.found;
  }
}
