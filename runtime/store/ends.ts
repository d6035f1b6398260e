// Reads and writes one side of an association. Keeping both sides in step is `step/links.ts`.

import type { Entity } from '../entity.js';
import type { End } from '../model/members.js';
import { Chain, Link } from './chain.js';
import type { Instance } from './instance.js';
import { Splice } from './journal.js';

const NONE: readonly Entity[] = Object.freeze([]);

export function chainOf(instance: Instance, end: End): Chain | null {
  if (end.hidden) return instance.referrers?.get(end) ?? null;
  return instance.slots[end.slot] as Chain | null;
}

function ensureChain(instance: Instance, end: End): Chain {
  const known = chainOf(instance, end);
  if (known) return known;
  const chain = new Chain(instance);
  if (end.hidden) (instance.referrers ??= new Map()).set(end, chain);
  else instance.slots[end.slot] = chain;
  return chain;
}

export function partnerOf(instance: Instance, end: End): Instance | null {
  return instance.slots[end.slot] as Instance | null;
}

// These two give undefined only in a view, where the end is hidden.

export function readOne(instance: Instance, slot: number): Entity | null | undefined {
  const partner = instance.read(slot) as Instance | null | undefined;
  return partner == null ? partner : partner.entity;
}

export function readMany(instance: Instance, slot: number): readonly Entity[] | undefined {
  const chain = instance.read(slot) as Chain | null | undefined;
  return chain === null ? NONE : chain?.entities();
}

/** The length of a to-many end as its getter would give it, if possible without making the array. */
export function lengthOfEnd(instance: Instance, name: string): number {
  const { type, engine, entity } = instance;
  if (engine.view || type.injections('get', name)) {
    return (Reflect.get(entity, name) as readonly Entity[]).length;
  }
  return (instance.read(type.members.get(name)!.slot) as Chain | null)?.size ?? 0;
}

export function countOf(instance: Instance, end: End): number {
  if (end.many) return chainOf(instance, end)?.size ?? 0;
  return partnerOf(instance, end) ? 1 : 0;
}

export function partnersOf(instance: Instance, end: End): Instance[] {
  if (end.many) return chainOf(instance, end)?.instances() ?? [];
  const partner = partnerOf(instance, end);
  return partner ? [partner] : [];
}

export function holds(instance: Instance, end: End, other: Instance): boolean {
  if (!end.many) return partnerOf(instance, end) === other;
  if (!end.inverse.many) return partnerOf(other, end.inverse) === instance;
  return Boolean(chainOf(instance, end)?.find(other));
}

/** An entity that moves between owners takes its link along, which spares the collector. */
function linkFor(other: Instance, end: End): Link {
  if (end.inverse.many) return new Link(other);
  const link = (other.slots[end.inverse.slot + 1] ??= new Link(other)) as Link;
  // Only damaged data puts it in two lists, and that is refused once all of it has been read.
  return link.chain === null ? link : new Link(other);
}

/** Puts `other` in this side, before `next` or else last. */
export function attachSide(instance: Instance, end: End, other: Instance, next: Link | null): void {
  const { journal } = instance.engine;
  if (!end.many) return journal.write(instance, end.slot, other);
  const chain = ensureChain(instance, end);
  journal.splice(new Splice(instance, end, chain, linkFor(other, end), next, true));
}

function linkIn(instance: Instance, end: End, other: Instance): Link {
  const own = end.inverse.many ? null : (other.slots[end.inverse.slot + 1] as Link | null);
  return own?.chain?.owner === instance ? own : chainOf(instance, end)!.find(other)!;
}

export function detachSide(instance: Instance, end: End, other: Instance): void {
  const { journal } = instance.engine;
  if (!end.many) return journal.write(instance, end.slot, null);
  const link = linkIn(instance, end, other);
  journal.splice(new Splice(instance, end, link.chain!, link, link.next, false));
}

/**
 * Moves an instance from one owner's list to the end of another's: the four writes of taking a link
 * apart and making another. All is fetched first, so that the cache misses overlap.
 */
export function transfer(instance: Instance, end: End, from: Instance, to: Instance): void {
  const { inverse, slot } = end;
  const { journal } = instance.engine;
  const chain = ensureChain(to, inverse);
  const link = linkIn(from, inverse, instance);
  const joining = new Splice(to, inverse, chain, link, null, true);
  const leaving = new Splice(from, inverse, link.chain!, link, link.next, false);
  journal.overwrite(instance, slot, null);
  journal.splice(leaving);
  journal.overwrite(instance, slot, to);
  journal.splice(joining);
}
