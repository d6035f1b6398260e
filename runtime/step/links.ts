// Links and unlinks, keeping both ends of an association in step. Multiplicities are judged when
// the step ends, so nothing here counts.

import type { End } from '../model/members.js';
import { concerning, Refusal } from '../refusal.js';
import type { Chain, Link } from '../store/chain.js';
import {
  attachSide,
  chainOf,
  detachSide,
  holds,
  partnerOf,
  partnersOf,
  transfer,
} from '../store/ends.js';
import type { Instance } from '../store/instance.js';
import { compareValues } from '../values/plain.js';
import { describe, livesAs, livingInstance, misfitReason } from '../values/types.js';
import { perform, performEdit } from './injections.js';
import { requireAlive, requireEditable } from './permission.js';

export interface Place {
  readonly index: number;
  /** Move the item if the end already holds it. */
  readonly move?: true;
}

function misfit(instance: Instance, end: End, value: unknown): Refusal {
  const { type, source } = instance.type.bounds(end);
  const subject = `${end.many ? 'Each of ' : ''}${instance.type.name}.${end.name}`;
  const reason = misfitReason(subject, { entity: type }, value, instance.engine);
  return concerning([end.name], new Refusal('type', instance.entity, source, reason));
}

function requirePartner(instance: Instance, end: End, value: unknown): Instance {
  const partner = livingInstance(value, instance.type.bounds(end).type, instance.engine);
  if (partner) return partner;
  throw misfit(instance, end, value);
}

/** The link that `item` goes before: where it sorts, at an index, or nowhere, for last. */
function successor(owner: Instance, end: End, item: Instance, index?: number): Link | null {
  if (!end.many || (end.sortedBy === undefined && index === undefined)) return null;
  const chain = chainOf(owner, end);
  if (!chain) return null;
  return end.sortedBy === undefined ? chain.at(index!) : firstGreater(chain, end.sortedBy, item);
}

function firstGreater(chain: Chain, sortedBy: string, item: Instance): Link | null {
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

type Relink = (instance: Instance, end: End, other: Instance, index?: number) => void;

/** Makes a change that was asked of one side pass through the other side's injections too. */
function throughFarSide(
  change: Relink,
  instance: Instance,
  end: End,
  other: Instance,
  index?: number,
): void {
  const { many, name } = end.inverse;
  const linking = change !== sever;
  const on = many ? (linking ? 'add' : 'remove') : 'set';
  perform(other, on, name, [many || linking ? instance.entity : null], () => {
    change(instance, end, other, index);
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
  if (other.type.hasInjections) throughFarSide(sever, instance, end, other);
  else sever(instance, end, other);
}

function vacate(instance: Instance, end: End, part: Relink = unlink): void {
  const partner = end.many ? null : partnerOf(instance, end);
  if (partner) part(instance, end, partner);
}

function join(instance: Instance, end: End, other: Instance, index?: number): void {
  const { inverse } = end;
  vacate(instance, end);
  vacate(other, inverse);
  // Injected code may just have run, and may have done anything.
  requireAlive(instance, end);
  requireAlive(other, inverse);
  if (holds(instance, end, other)) return;
  vacate(instance, end, sever);
  vacate(other, inverse, sever);
  attachSide(instance, end, other, successor(instance, end, other, index));
  if (isOneSided(instance, end, other)) return;
  attachSide(other, inverse, instance, successor(other, inverse, instance));
}

function link(instance: Instance, end: End, other: Instance, index?: number): void {
  const { inverse } = end;
  if (!inverse.hidden && !livesAs(instance, other.type.bounds(inverse).type, other.engine)) {
    throw misfit(other, inverse, instance.entity);
  }
  requireEditable(other, inverse);
  if (other.type.hasInjections) return throughFarSide(join, instance, end, other, index);
  const isToList = !end.many && inverse.many && inverse.sortedBy === undefined;
  const former = isToList ? partnerOf(instance, end) : null;
  if (!former || former.type.hasInjections) return join(instance, end, other, index);
  requireEditable(former, inverse);
  transfer(instance, end, former, other);
}

function move(instance: Instance, end: End, item: Instance, index?: number): void {
  detachSide(instance, end, item);
  attachSide(instance, end, item, successor(instance, end, item, index));
}

/** The entity in an end that is `item`, or has its key. */
function findEqual(instance: Instance, end: End, item: Instance): Instance | undefined {
  if (holds(instance, end, item)) return item;
  const { key } = item.type;
  return key ? instance.engine.lookups.twinIn(instance, end, item, key) : undefined;
}

function insert(instance: Instance, end: End, value: unknown, at?: Place): boolean {
  const item = requirePartner(instance, end, value);
  const present = findEqual(instance, end, item);
  if (present && !at?.move) return false;
  requireEditable(instance, end);
  if (present) move(instance, end, present, at?.index);
  else link(instance, end, item, at?.index);
  return true;
}

export function addToEnd(instance: Instance, end: End, value: unknown, at?: Place): boolean {
  return performEdit(instance, 'add', end, value, (_, __, item) => insert(instance, end, item, at));
}

function takeOut(instance: Instance, end: End, value: unknown): boolean {
  const item = livingInstance(value, end.type, instance.engine);
  const present = item && findEqual(instance, end, item);
  if (!present) return false;
  requireEditable(instance, end);
  unlink(instance, end, present);
  return true;
}

export function removeFromEnd(instance: Instance, end: End, value: unknown): boolean {
  return performEdit(instance, 'remove', end, value, takeOut);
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
export function replaceEnd(instance: Instance, end: End, value: unknown): true {
  if (end.many) replaceMany(instance, end, value);
  else replaceOne(instance, end, value);
  return true;
}

export function setEnd(instance: Instance, end: End, value: unknown): void {
  requireAlive(instance, end);
  performEdit(instance, 'set', end, value, replaceEnd);
}
