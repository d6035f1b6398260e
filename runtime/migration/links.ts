// Carries links over to associations that have changed their types, bounds or directions.

import type { End } from '../model/members.js';
import { fault } from '../snapshot/fault.js';
import { own } from '../values/plain.js';
import { withArticle } from '../values/types.js';
import { damage, type Draft } from './draft.js';
import type { FormerMember } from './former.js';
import type { Losses } from './losses.js';

/** Every stored entity by its id, with null for one whose class is gone. */
export type Drafts = ReadonlyMap<number, Draft | null>;

export function storedIds(
  owner: Pick<Draft, 'label'>,
  origin: FormerMember,
  value: unknown,
  known: ReadonlyMap<number, unknown>,
): number[] {
  const ids = [value ?? []].flat() as number[];
  const [min, max] = origin.text.split(/\.\.| /, 2).map(Number);
  const isSound = new Set(ids).size === ids.length && ids.every((id) => known.has(id));
  if (!isSound || ids.length < min! || ids.length > max!) throw damage(owner, origin);
  return ids;
}

function storedPartners(draft: Draft, origin: FormerMember, drafts: Drafts): (Draft | null)[] {
  const ids = storedIds(draft, origin, own(draft.stored.values, origin.name), drafts);
  return ids.map((id) => drafts.get(id) as Draft | null);
}

function accepts({ type }: Draft, end: End, other: Draft): boolean {
  if (end.hidden) return true;
  return type.members.get(end.name) === end && other.type.lineage.has(type.bounds(end).type);
}

function loseLink(draft: Draft, end: End, reason: string, losses: Losses): void {
  losses.add('link', `${end.name} ${reason}`, draft.type.bounds(end).source, draft, (who) => {
    return `A link in the ${end.name} of ${who} cannot be kept: ${reason}`;
  });
}

function readSide(draft: Draft, end: End, drafts: Drafts, losses: Losses): void {
  const origin = draft.origins.get(end);
  const partners = new Set<Draft>();
  draft.links.set(end, partners);
  if (!origin && end.initial) draft.unset.push(end);
  for (const other of origin ? storedPartners(draft, origin, drafts) : []) {
    if (!other) continue;
    if (!accepts(draft, end, other)) {
      loseLink(draft, end, `it must lead to ${withArticle(draft.type.bounds(end).type)}`, losses);
    } else if (accepts(other, end.inverse, draft)) partners.add(other);
    else loseLink(draft, end, `the ${end.inverse.name} at its other end cannot hold it`, losses);
  }
}

/** Fills the other side, which may be new, or may have been an association of its own. */
function leadBack(draft: Draft, end: End, other: Draft): void {
  const back = other.links.get(end.inverse);
  if (!back || back.has(draft)) return;
  const note = draft.origins.get(end)?.note;
  const opposite = other.origins.get(end.inverse);
  if (opposite && (!note || note['opposite'] === opposite.name)) {
    throw fault(`${draft.label} has ${other.label} in ${end.name}, which does not lead back`);
  }
  back.add(draft);
}

function trim(draft: Draft, end: End, partners: Set<Draft>, losses: Losses): void {
  const { max } = draft.type.bounds(end);
  if (partners.size <= max) return;
  loseLink(draft, end, `there may be at most ${max}`, losses);
  for (const other of [...partners].slice(max)) {
    partners.delete(other);
    other.links.get(end.inverse)?.delete(draft);
  }
}

export function translateLinks(kept: readonly Draft[], drafts: Drafts, losses: Losses): void {
  for (const draft of kept) for (const end of draft.type.ends) readSide(draft, end, drafts, losses);
  for (const draft of kept) {
    for (const [end, partners] of draft.links) {
      for (const other of partners) leadBack(draft, end, other);
    }
  }
  for (const draft of kept) {
    for (const [end, partners] of draft.links) trim(draft, end, partners, losses);
  }
}

/** Whether the links of an end that is gone live on at their other side, or left with a class. */
export function livesOn(draft: Draft, gone: FormerMember, drafts: Drafts): boolean {
  const opposite = gone.note?.['opposite'];
  const leadsHere = (other: Draft, end: End): boolean =>
    gone.note
      ? opposite !== undefined && other.origins.get(end)?.name === opposite
      : !draft.origins.has(end.inverse) && other.links.get(end)!.has(draft);
  return storedPartners(draft, gone, drafts).every(
    (other) => !other || other.type.ends.some((end) => leadsHere(other, end)),
  );
}
