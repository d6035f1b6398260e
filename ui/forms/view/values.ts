// The values that a form shows and the user does not enter, in the page's words.

import type { Json } from '../../../runtime/desk/desk.js';
import { textOf } from '../../../runtime/desk/names.js';
import { formatFor } from '../../elements/values.js';
import { present } from '../state/entries.js';
import type { Field, ValueField } from '../state/fields.js';
import { WORDS } from '../words.js';
import type { Drawing } from './drawing.js';

/** Null for a value that reads the same in every language. */
function worded({ wording, locale }: Drawing, field: ValueField, value: Json): string | null {
  const outer = present(field.type);
  const item = outer.kind === 'list' ? present(outer.of) : outer;
  if (value === null) return null;
  if (item.kind === 'Boolean' || item.kind === 'Instant' || item.kind === 'Date')
    return formatFor(item.kind, wording, locale)(value);
  if (item.kind !== 'enum') return null;
  return formatFor({ enum: {}, ...(item.name && { name: item.name }) }, wording, locale)(value);
}

export function lockedText(drawing: Drawing, field: Field): string {
  const { value, text } = field.locked!;
  return field.kind === 'value' ? (worded(drawing, field, value) ?? text) : text;
}

/** What a field with an initial value stands for while it is blank. */
export function initialText(drawing: Drawing, field: Field): string {
  if (field.kind === 'link' || field.literal === null) return drawing.wording.say(WORDS.initial);
  if (field.literal === '') return '';
  const value = worded(drawing, field, field.literal) ?? textOf(field.literal);
  return drawing.wording.say(WORDS.literal, { value });
}
