// Values for an argument that has no domain.

import type { Engine, ModelClass, Transition, ValueType } from '../workings.js';
import type { Dice } from './digest.js';

/** A range that guards set is tried whole up to this size. */
const WIDEST_RANGE = 1000;

const PLAIN: Record<Extract<ValueType, string>, readonly unknown[]> = {
  String: ['a', 'b', ''],
  Character: ['a', 'b'],
  Integer: [1, 2, 3, 4, 5, 6, 7, 8, 9, 0, -1],
  Double: [1, 2.5, 0, -1],
  Decimal: ['1', '0.25', '0', '-1'],
  Boolean: [false, true],
  Date: ['2030-01-01', '2031-06-15'],
  Time: ['12:00', '00:00'],
  Instant: [Date.UTC(2030, 0, 2), Date.UTC(2029, 11, 31)],
  Unknown: [0],
};

/** The texts of the rules that an argument may meet. Their literals are where behaviour changes. */
export function rulesOf(type: ModelClass, transitions: readonly Transition[]): string {
  const conditions = [
    ...transitions.flatMap(({ guards }) => guards),
    ...type.invariants.map(({ condition }) => condition),
  ];
  return conditions.map(({ text }) => text).join(' ');
}

function literalsFor(type: ValueType, rules: string): unknown[] {
  if (type === 'String') return [...rules.matchAll(/(['"])(.*?)\1/g)].map((match) => match[2]);
  if (type !== 'Integer' && type !== 'Double' && type !== 'Decimal') return [];
  const numbers = (rules.match(/(?<![\w.])\d+(\.\d+)?/g) ?? []).map(Number);
  const near = numbers.flatMap((number) => [number, number + 1, number - 1]);
  if (type === 'Decimal') return near.map(String);
  return type === 'Integer' ? near.filter(Number.isSafeInteger) : near;
}

/** The likeliest to be taken come first. */
export function samplesOf(type: ValueType, engine: Engine, rules = ''): readonly unknown[] {
  if (typeof type === 'string') return [...new Set([...PLAIN[type], ...literalsFor(type, rules)])];
  if ('enum' in type) return Object.keys(type.enum);
  if ('entity' in type) return engine.extents.all(type.entity);
  if ('optional' in type) return [null, ...samplesOf(type.optional, engine, rules)];
  const items = samplesOf(type.list, engine, rules);
  return [[], ...items.map((item) => [item]), items.slice(0, 2), items.slice(0, 3)];
}

/** More, for a random run: each of many players may need a name of their own. */
export function moreSamples(type: ValueType, dice: Dice): unknown[] {
  if (type === 'String') return [0, 1].map(() => (10 + dice.below(26)).toString(36).repeat(3));
  return type === 'Integer' || type === 'Double' ? [10 + dice.below(90)] : [];
}

/** What a guard's text requires whatever else it says: none, if `&&` is not its outermost. */
function conjunctsOf(text: string): string[] {
  let flat = text.replace(/(['"`]).*?\1/g, '_');
  for (let last = ''; last !== flat;) [last, flat] = [flat, flat.replace(/\([^()]*\)/g, '_')];
  return /\|\||\?(?!\.)|,/.test(flat) ? [] : flat.split('&&').map((part) => part.trim());
}

/** All that a whole number can be, if guards such as `[cell >= 0 && cell < 9]` bound it. */
export function rangeOf(name: string, { guards }: Transition): number[] | null {
  let [least, most] = [-Infinity, Infinity];
  const conditions = guards.filter(({ kind }) => kind === 'guard');
  for (const conjunct of conditions.flatMap(({ text }) => conjunctsOf(text))) {
    const [, left, sign, equals, right] = /^(\S+?)\s*([<>])(=?)\s*(\S+)$/.exec(conjunct) ?? [];
    const bound = Number(left === name ? right : right === name ? left : NaN);
    if (!Number.isInteger(bound)) continue;
    const gap = equals ? 0 : 1;
    if ((sign === '<') === (left === name)) most = Math.min(most, bound - gap);
    else least = Math.max(least, bound + gap);
  }
  if (most - least >= WIDEST_RANGE) return null;
  return Array.from({ length: Math.max(0, most - least + 1) }, (_, index) => least + index);
}
