// Makes read-only the fields of new entities that `editable` keeps from the user.

import type { DraftLock, Json, Values } from '../../../runtime/desk/desk.js';
import { textOf } from '../../../runtime/desk/names.js';
import { isRef, type Field } from './fields.js';
import type { Sheet } from './sheet.js';

function presetOf(field: Field, presets: Values): { value: Json; text: string } {
  if (field.sheet.parent || !Object.hasOwn(presets, field.name)) return { value: null, text: '' };
  const value = presets[field.name] ?? null;
  const items = [value].flat();
  if (field.kind === 'value') return { value, text: textOf(items) };
  const refs = field.picks.filter(isRef).filter(({ id }) => items.includes(id));
  return { value, text: refs.map(({ label }) => label).join(', ') };
}

/** True if any field was locked or freed. What the user has entered there is kept, but not sent. */
export function lockDrafts(root: Sheet, locks: readonly DraftLock[], presets: Values): boolean {
  let isChanged = false;
  for (const [index, sheet] of root.drafts.entries()) {
    for (const field of sheet.fields) {
      const lock = locks.find(({ draft, member }) => draft === index && member === field.name);
      isChanged ||= !lock !== !field.locked;
      field.locked = lock ? { ...presetOf(field, presets), reason: lock.reason } : null;
    }
  }
  if (isChanged) root.reconcile();
  return isChanged;
}
