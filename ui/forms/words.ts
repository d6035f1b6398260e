// The words of forms and pickers. `docs/forms.md` lists their keys.

import type { Ref } from '../../runtime/desk/desk.js';
import { humanised, refText, type Label, type Wording } from '../base/labels.js';

export const WORDS = {
  create: ['form.create', 'Create'],
  save: ['form.save', 'Save'],
  cancel: ['form.cancel', 'Cancel'],
  created: ['form.created', 'Created.'],
  saved: ['form.saved', 'Saved.'],
  notNow: ['form.notNow', 'Not possible while it is “{state}”'],
  notYours: ['form.notYours', 'This is up to someone else'],
  fixed: ['form.fixed', 'It cannot be changed'],
  gone: ['form.gone', 'This no longer exists.'],
  more: ['form.more', 'More'],
  kind: ['form.kind', 'Kind'],
  required: ['form.required', 'required'],
  initial: ['form.initial', 'Automatic'],
  literal: ['form.literal', '{value} (default)'],
  unset: ['form.unset', 'Not set'],
  choose: ['form.choose', 'Choose…'],
  none: ['form.none', 'None'],
  yes: ['value.true', 'Yes'],
  no: ['value.false', 'No'],
  item: ['form.item', '{name} {number}'],
  add: ['form.add', 'Add'],
  addTo: ['form.addTo', 'Add to {name}'],
  remove: ['form.remove', 'Remove {name}'],
  findToRemove: ['form.findToRemove', 'Find one of all {count} to remove'],
  new: ['form.new', 'New'],
  newFor: ['form.newFor', 'New {class} for {name}'],
  draft: ['form.draft', 'New {class}'],
  draftNamed: ['form.draftNamed', '{name} (new {class})'],
  exactly: ['form.exactly', 'Needs exactly {min}.'],
  atLeast: ['form.atLeast', 'Needs at least {min}.'],
  atMost: ['form.atMost', 'Takes at most {max}.'],
  meanwhile: ['form.meanwhile', 'Meanwhile, this was changed to “{value}”.'],
  about: ['form.about', '{name}: {reason}'],
  needsChoice: ['form.needsChoice', 'Choose one.'],
  needsPartner: ['form.needsPartner', 'Choose one, or make a new one.'],
  taken: ['form.taken', 'That one is taken: {reason}'],
  notText: ['form.notText', 'Enter some text.'],
  notCharacter: ['form.notCharacter', 'Enter one character.'],
  notInteger: ['form.notInteger', 'Enter a whole number.'],
  notDouble: ['form.notDouble', 'Enter a number.'],
  notDecimal: ['form.notDecimal', 'Enter a number such as 9.99.'],
  notDate: ['form.notDate', 'Enter a whole date.'],
  notTime: ['form.notTime', 'Enter a whole time.'],
  notInstant: ['form.notInstant', 'Enter a date and a time.'],
  notJson: ['form.notJson', 'Enter JSON, such as 12, "text" or [1, 2].'],
  search: ['picker.search', 'Search…'],
  searchToAdd: ['picker.searchToAdd', 'Search to add…'],
  clear: ['picker.clear', 'Clear {name}'],
  nothing: ['picker.nothing', 'There is nothing to choose.'],
  noMatch: ['picker.noMatch', 'Nothing matches.'],
  partial: ['picker.partial', '{shown} of {total}. Type to narrow them.'],
} as const satisfies Record<string, Label>;

/** Words that are put together when they are drawn, so that they follow a change of language. */
export type Text = (wording: Wording) => string;

/** A class's name within a sentence: `loan request`, unless the page has named the class. */
export function nounOf(wording: Wording, className: string): string {
  const name = wording.name(className);
  const isOurs = name === humanised(className) && !/^\p{Lu}{2}/u.test(name);
  return isOurs ? name.charAt(0).toLowerCase() + name.slice(1) : name;
}

/** A model's reason, translated if it can be, and calling `Book#7` by its title. */
export function reasonText(wording: Wording, message: string, about: Ref | null): string {
  const text = wording.reason(message);
  if (!about) return text;
  const name = `${about.class}#${about.id}`;
  return text.replace(/[\p{L}\p{N}_$]+#\d+/gu, (found) =>
    found === name ? refText(wording, about) : found,
  );
}
