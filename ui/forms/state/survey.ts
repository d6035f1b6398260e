// Asks the world about the partners that a form's fields hold, or could.

import type { ModelDescription } from '../../../runtime/description/description.js';
import type { Desk } from '../../../runtime/desk/desk.js';
import { isRef, type LinkField } from './fields.js';
import { kindsOf } from './sheet.js';

/** Keeps a field's choices current, and chooses a required partner that has no rival. */
export async function survey(field: LinkField, model: ModelDescription, desk: Desk): Promise<void> {
  const { end, sheet, picks } = field;
  if (field.isEdited || sheet.entityId === null) {
    // What was chosen may have been renamed or deleted since.
    const now = await Promise.all(picks.map(async (one) => (isRef(one) ? desk.read(one.id) : one)));
    if (picks === field.picks) field.picks = now.filter((one) => one !== null);
  }
  const kinds = kindsOf(model, end.class);
  const isSingleton = kinds.every((kind) => kind.isSingleton);
  const back = kinds[0]?.ends.find(({ name }) => name === end.opposite);
  const isOpen = (): boolean =>
    sheet.entityId === null && field.isRequired && !field.isEdited && field.count === 0;
  const mayChoose = isOpen() && !end.isList && (back?.max ?? null) === null;
  if (!isSingleton && !mayChoose) return;
  const { total, items } = await desk.search({ class: end.class, limit: 1 });
  field.isExhausted = isSingleton && total >= kinds.length;
  if (mayChoose && isOpen() && total === 1) field.picks = items;
}
