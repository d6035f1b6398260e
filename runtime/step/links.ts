// Links and unlinks, keeping both ends of an association in step. Multiplicities are judged when
// the step ends, so nothing here counts.

import type { End } from '../model/members.js';
import { concerning, Refusal } from '../refusal.js';
import type { Link } from '../store/chain.js';
import { attachSide, chainOf, detachSide, holds, partnerOf, partnersOf } from '../store/ends.js';
import type { Instance } from '../store/instance.js';
import { compareValues } from '../values/plain.js';
import { describe, livingInstance, misfitReason } from '../values/types.js';
import { perform } from './injections.js';
import { requireAlive, requireEditable } from './permission.js';

export interface Place {
  readonly index: number;
  /** Move the item if the end already holds it. */
  readonly move?: true;
}

function requirePartner(instance: Instance, end: End, value: unknown): Instance {
  const { type, source } = instance.type.bounds(end);
  const partner = livingInstance(value, type, instance.engine);
  if (partner) return partner;
  const subject = `${end.many ? 'Each of ' : ''}${instance.type.name}.${end.name}`;
  const reason = misfitReason(subject, { entity: type }, value, instance.engine);
  throw concerning([end.name], new Refusal('type', instance.entity, source, reason));
}

/** The link that `item` goes before: where it sorts, at an index, or nowhere, for last. */
function successor(owner: Instance, end: End, item: Instance, index?: number): Link | null {
  const chain = end.many ? chainOf(owner, end) : null;
  const { sortedBy } = end;
  if (!chain) return null;
  if (sortedBy === undefined) return index === undefined ? null : chain.at(index);
  const key: unknown = Reflect.get(item.entity, sortedBy);
  let next: Link | null = null;
  for (let link = chain.last; link; link = link.previous) {
    if (compareValues(Reflect.get(link.instance.entity, sortedBy), key) <= 0) break;
    next = link;
  }
  return next;
}

/** A symmetric link from an entity to itself has only one side. */
function isOneSided(instance: Instance, end: End, other: Instance): boolean {
  return instance === other && end === end.inverse;
}

/** Makes a change that was asked of the other side pass through this side's injections too. */
function onFarSide(
  far: Instance,
  end: End,
  near: Instance,
  linking: boolean,
  change: () => void,
): void {
  if (!far.type.hasInjections) return change();
  const on = end.many ? (linking ? 'add' : 'remove') : 'set';
  perform(far, on, end.name, [end.many || linking ? near.entity : null], () => {
    change();
    return true;
  });
}

/** Takes a link apart, with no questions asked. */
export function sever(instance: Instance, end: End, other: Instance): void {
  if (!holds(instance, end, other)) return;
  detachSide(instance, end, other);
  if (!isOneSided(instance, end, other)) detachSide(other, end.inverse, instance);
}

export function unlink(instance: Instance, end: End, other: Instance): void {
  requireEditable(other, end.inverse);
  onFarSide(other, end.inverse, instance, false, () => sever(instance, end, other));
}

function vacate(instance: Instance, end: End, part = unlink): void {
  const partner = end.many ? null : partnerOf(instance, end);
  if (partner) part(instance, end, partner);
}

function link(instance: Instance, end: End, other: Instance, index?: number): void {
  const { inverse } = end;
  if (!inverse.hidden) requirePartner(other, inverse, instance.entity);
  requireEditable(other, inverse);
  onFarSide(other, inverse, instance, true, () => {
    vacate(instance, end);
    vacate(other, inverse);
    // Injected code has just run, and may have done anything.
    requireAlive(instance, end);
    requireAlive(other, inverse);
    if (holds(instance, end, other)) return;
    vacate(instance, end, sever);
    vacate(other, inverse, sever);
    attachSide(instance, end, other, successor(instance, end, other, index));
    if (isOneSided(instance, end, other)) return;
    attachSide(other, inverse, instance, successor(other, inverse, instance));
  });
}

function move(instance: Instance, end: End, item: Instance, index?: number): void {
  detachSide(instance, end, item);
  attachSide(instance, end, item, successor(instance, end, item, index));
}

/** The entity in an end that is `item`, or has its key. */
function findEqual(instance: Instance, end: End, item: Instance): Instance | undefined {
  if (holds(instance, end, item)) return item;
  const { key } = item.type;
  const twins = key ? instance.engine.lookups.twins(item, key) : [];
  return twins.find((twin) => twin.type === item.type && holds(instance, end, twin));
}

export function addToEnd(instance: Instance, end: End, value: unknown, at?: Place): boolean {
  let added = false;
  perform(instance, 'add', end.name, [value], (passed) => {
    const item = requirePartner(instance, end, passed);
    const present = findEqual(instance, end, item);
    if (present && !at?.move) return false;
    requireEditable(instance, end);
    if (present) move(instance, end, present, at?.index);
    else link(instance, end, item, at?.index);
    return (added = true);
  });
  return added;
}

export function removeFromEnd(instance: Instance, end: End, value: unknown): boolean {
  let removed = false;
  perform(instance, 'remove', end.name, [value], (passed) => {
    const item = livingInstance(passed, end.type, instance.engine);
    const present = item && findEqual(instance, end, item);
    if (!present) return false;
    requireEditable(instance, end);
    unlink(instance, end, present);
    return (removed = true);
  });
  return removed;
}

function replaceOne(instance: Instance, end: End, value: unknown): void {
  const other = value == null ? null : requirePartner(instance, end, value);
  if (other === partnerOf(instance, end)) return;
  requireEditable(instance, end);
  if (other) link(instance, end, other);
  else vacate(instance, end);
}

function replaceMany(instance: Instance, end: End, value: unknown): void {
  const refuse = (problem: string): Refusal =>
    concerning(
      [end.name],
      new Refusal(
        'type',
        instance.entity,
        end.source,
        `${instance.type.name}.${end.name} ${problem}`,
      ),
    );
  if (!Array.isArray(value)) throw refuse(`must be a list, not ${describe(value)}`);
  const wanted = new Set<Instance>();
  for (const item of value) {
    const partner = requirePartner(instance, end, item);
    if (wanted.has(partner)) throw refuse(`lists ${partner.label} twice`);
    wanted.add(partner);
  }

  for (const held of partnersOf(instance, end)) {
    if (!wanted.has(held)) removeFromEnd(instance, end, held.entity);
  }
  // Those that already stand in order are left alone; the rest go to the back, one by one.
  let settled = chainOf(instance, end)?.first ?? null;
  for (const item of wanted) {
    if (settled?.instance === item) {
      settled = settled.next;
      continue;
    }
    settled = null;
    if (holds(instance, end, item)) {
      requireEditable(instance, end);
      if (end.sortedBy === undefined) move(instance, end, item);
    } else if (!addToEnd(instance, end, item.entity)) {
      throw refuse(`lists two with the key of ${item.label}`);
    }
  }
}

/** Gives an end its whole value, without the injections of its own setter. */
export function replaceEnd(instance: Instance, end: End, value: unknown): void {
  if (end.many) replaceMany(instance, end, value);
  else replaceOne(instance, end, value);
}

export function setEnd(instance: Instance, end: End, value: unknown): void {
  perform(instance, 'set', end.name, [value], (passed) => {
    replaceEnd(instance, end, passed);
    return true;
  });
}
