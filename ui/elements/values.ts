// Values in the page's words.

import { refOf, textOf } from '../../runtime/desk/names.js';
import { isEntity } from '../../runtime/entity.js';
import type { ValueType } from '../../runtime/model/definition.js';
import { refText, type Label, type Wording } from '../base/labels.js';
import { itemType } from './members.js';

const YES: Label = ['value.true', 'Yes'];
const NO: Label = ['value.false', 'No'];
const LISTED_ITEMS = 20;

export type Format = (value: unknown) => string;

/** For values that are few, but slow to word. */
export function remembering(format: Format): Format {
  const texts = new Map<unknown, string>();
  return (value) => {
    if (!texts.has(value)) texts.set(value, format(value));
    return texts.get(value)!;
  };
}

export function formatFor(type: ValueType, wording: Wording, locale?: string): Format {
  const item = itemType(type);
  const isEnum = typeof item === 'object' && 'enum' in item;
  const named = remembering((value) =>
    wording.nameIn(isEnum && item.name ? [item.name] : [], value as string),
  );
  let days: Intl.DateTimeFormat | undefined;
  const day = remembering((value) => {
    days ??= new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeZone: 'UTC' });
    const date = new Date(value as string);
    return Number.isNaN(date.getTime()) ? textOf(value) : days.format(date);
  });
  let dates: Intl.DateTimeFormat | undefined;

  const format: Format = (value) => {
    if (typeof value === 'boolean') return wording.say(value ? YES : NO);
    if (typeof value === 'string' && isEnum) return named(value);
    if (isEntity(value)) return refText(wording, refOf(value));
    if (Array.isArray(value)) {
      const more = value.length > LISTED_ITEMS ? ['…'] : [];
      return [...value.slice(0, LISTED_ITEMS).map(format), ...more].join(', ');
    }
    if (item === 'Date' && typeof value === 'string' && value !== '') return day(value);
    const date = item === 'Instant' && typeof value === 'number' ? new Date(value) : value;
    if (!(date instanceof Date)) return textOf(value);
    dates ??= new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeStyle: 'short' });
    return Number.isNaN(date.getTime()) ? textOf(value) : dates.format(date);
  };
  return format;
}
