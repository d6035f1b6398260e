// Changes the links of stored objects, and keeps both sides of each in step.

import type { End } from '../../model/members.js';
import { isEnd, type FormerMember } from '../former.js';
import type { Cell, Item } from './item.js';
import type { Workspace } from './workspace.js';

/** A deleted object stays in the sets that hold it, since a one-way end has no way back. */
export function partnersIn({ value }: Cell): Item[] {
  return [...(value as Set<Item>)].filter(({ isAlive }) => isAlive);
}

function isSingle({ text }: FormerMember): boolean {
  return text.includes('..1 ');
}

/** An end that has been changed need not meet the minimum that it was stored with. */
export function widened(origin: FormerMember): FormerMember {
  return { ...origin, text: origin.text.replace(/^\d+/, '0') };
}

function storedEnd(item: Item, name: string): Cell | undefined {
  const cell = item.cells.get(item.keyOf(name));
  return cell && isEnd(cell.origin) ? cell : undefined;
}

/** An end that is only a new direction of a stored association already has its links. */
function fill({ filled, items }: Workspace, end: End): void {
  const { name, opposite, inverse } = end;
  if (opposite === undefined || filled.has(end)) return;
  filled.add(end);
  for (const other of items.values()) {
    const cell = other.present(opposite) === inverse && storedEnd(other, opposite);
    for (const holder of cell ? partnersIn(cell) : []) {
      if (holder.present(name) === end) open(holder, name, other.keyOf(opposite), true).add(other);
    }
  }
}

export function endOf(item: Item, name: string): Cell | undefined {
  const end = item.has(name) ? undefined : item.present(name);
  if (end?.kind === 'end') fill(item.workspace, end);
  return storedEnd(item, name);
}

function oppositeOf(item: Item, name: string): string | undefined {
  const end = item.present(name);
  const stored = storedEnd(item, name)?.origin.note?.['opposite'];
  return stored ?? (end?.kind === 'end' ? end.opposite : undefined);
}

/** The set to change. It holds several if it did, or if it does in today's model. */
function open(item: Item, name: string, opposite: string | undefined, isList: boolean): Set<Item> {
  const key = item.keyOf(name);
  const cell = storedEnd(item, key);
  const end = item.present(name);
  const wasMany = cell ? !isSingle(cell.origin) : end?.kind !== 'end' && isList;
  const isMany = wasMany || (end?.kind === 'end' && end.many);
  const value = (cell?.value as Set<Item> | undefined) ?? new Set<Item>();
  const origin = {
    name: key,
    owner: cell?.origin.owner ?? item.class,
    text: `0..${isMany ? '*' : 1} Entity`,
    note: opposite === undefined ? {} : { opposite },
  } as FormerMember;
  item.cells.set(key, { origin, value });
  return value;
}

function unlink(item: Item, key: string, partner: Item): void {
  const opposite = oppositeOf(item, key);
  open(item, key, opposite, true).delete(partner);
  if (opposite !== undefined && endOf(partner, opposite)) {
    open(partner, opposite, oppositeOf(partner, opposite), true).delete(item);
  }
}

function leadBack(item: Item, key: string, partner: Item, opposite: string): void {
  const held = endOf(partner, opposite);
  const end = partner.present(opposite);
  if (held && isSingle(held.origin) && !(end?.kind === 'end' && end.many)) {
    for (const other of partnersIn(held)) if (other !== item) unlink(partner, opposite, other);
  }
  open(partner, opposite, key, true).add(item);
}

export function relink(item: Item, key: string, partners: readonly Item[], isList: boolean): void {
  const stray = partners.find((one) => !one.isAlive || one.workspace !== item.workspace);
  if (stray) throw new Error(`The ${key} of ${item.label} cannot hold ${stray.label}: it is gone`);
  const held = endOf(item, key);
  const wanted = new Set(partners);
  for (const other of held ? partnersIn(held) : []) {
    if (!wanted.has(other)) unlink(item, key, other);
  }
  const opposite = oppositeOf(item, key);
  if (opposite !== undefined) for (const other of wanted) leadBack(item, key, other, opposite);
  open(item, key, opposite, isList);
  const { origin } = item.cells.get(key)!;
  const text = wanted.size > 1 ? '0..* Entity' : origin.text;
  item.cells.set(key, { origin: { ...origin, text }, value: wanted });
}
