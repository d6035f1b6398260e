// Carries attributes over to their new types.

import type { ValueType } from '../model/definition.js';
import type { Attribute, Member } from '../model/members.js';
import { typeOfText } from '../snapshot/type-text.js';
import type { Engine } from '../step/engine.js';
import { Decimal } from '../values/decimal.js';
import { own } from '../values/plain.js';
import { admit, describe, MISFIT, misfitReason } from '../values/types.js';
import { damage, type Draft } from './draft.js';
import type { FormerMember } from './former.js';
import type { Losses } from './losses.js';

/** Only entities are judged by their world, and stored values hold none. */
const NO_ENGINE = undefined as unknown as Engine;

const ZEROS = [null, [], '', 0, false, ' ', '1970-01-01', '00:00:00'];

function fits(type: ValueType, value: unknown): boolean {
  return admit(type, value, NO_ENGINE) !== MISFIT;
}

export function isEmpty(value: unknown): boolean {
  return value === null || (Array.isArray(value) && value.length === 0);
}

function isNumber(text: string): boolean {
  return /^-?(0|[1-9]\d{0,20})(\.\d{1,99})?$/.test(text) && Decimal.equal(text, Number(text));
}

/** The same information as a value of `type`, or MISFIT. */
export function convert(type: ValueType, value: unknown): unknown {
  if (fits(type, value)) return value;
  if (typeof type !== 'string' && 'optional' in type) {
    return isEmpty(value) ? null : convert(type.optional, value);
  }
  if (typeof type !== 'string' && 'list' in type) {
    const items = [value ?? []].flat().map((item) => convert(type.list, item));
    return items.includes(MISFIT) ? MISFIT : items;
  }
  if (Array.isArray(value)) return value.length === 1 ? convert(type, value[0]) : MISFIT;
  if (typeof type !== 'string') {
    const renamed = 'enum' in type ? Object.entries(type.was ?? {}) : [];
    return renamed.find(([, was]) => was === value)?.[0] ?? MISFIT;
  }
  let other: unknown;
  if (typeof value === 'number' || typeof value === 'boolean') other = String(value);
  else if (typeof value === 'string' && isNumber(value)) other = Number(value);
  return fits(type, other) ? other : MISFIT;
}

/** Where equal values would cost objects, each gets its own id. */
function zeroOf({ id, type: owner }: Draft, attribute: Attribute): unknown {
  const { type } = attribute;
  const mustDiffer = owner.lookups.some(({ members }) => members.includes(attribute));
  const names = typeof type !== 'string' && 'enum' in type ? Object.keys(type.enum) : [];
  const zeros = [...(mustDiffer ? [null, id, String(id)] : []), ...names, ...ZEROS];
  return zeros.find((zero) => fits(type, zero));
}

/** A value that someone has brought up to date by hand will do too. */
export function requireStoredType(
  owner: Pick<Draft, 'label'>,
  origin: FormerMember,
  value: unknown,
  now: Member | undefined,
): void {
  if (origin.text.startsWith('machine(') || fits(typeOfText(origin.text), value)) return;
  if (now?.kind !== 'attribute' || !fits(now.type, value)) throw damage(owner, origin);
}

/** Undefined if there is no value to keep. */
function keptValue(draft: Draft, attribute: Attribute, losses: Losses): unknown {
  const origin = draft.origins.get(attribute);
  if (!origin) return undefined;
  const { name, type, source } = attribute;
  const value = own(draft.stored.values, origin.name);
  requireStoredType(draft, origin, value, attribute);
  const converted = convert(type, value);
  if (converted !== MISFIT) return converted;
  if (isEmpty(value)) return undefined;
  losses.add('value', name, source, draft, (who) => {
    return `The ${name} of ${who} cannot be kept: ${misfitReason('it', type, value, NO_ENGINE)}`;
  });
  if (typeof type === 'string' || !('list' in type)) return MISFIT;
  const items = [value].flat().map((item) => convert(type.list, item));
  return items.filter((item) => item !== MISFIT);
}

/** An `autounique` with no value is left for the caller to number. */
export function translateAttribute(draft: Draft, attribute: Attribute, losses: Losses): void {
  const { name, source, immutable, unique, initial } = attribute;
  const value = keptValue(draft, attribute, losses);
  if (value !== undefined && value !== MISFIT) {
    const origin = draft.origins.get(attribute)!;
    const isNewlyFixed = origin.note && !origin.note['immutable'] && value && !isEmpty(value);
    if (immutable === 'once' && (isNewlyFixed || draft.stored.sealed?.includes(origin.name))) {
      draft.lists.sealed.push(name);
    }
    draft.values.set(name, value);
  } else if (unique !== 'auto') {
    const zero = zeroOf(draft, attribute);
    draft.values.set(name, zero);
    if (initial) draft.unset.push(attribute);
    else if (value === undefined) {
      const standIn = [draft.id, `${draft.id}`].includes(zero as string)
        ? 'the id'
        : describe(zero);
      losses.add('required', name, source, draft, (who) => {
        return `The ${name} of ${who} is required and has no default, so only ${standIn} can stand in`;
      });
    }
  }
}
