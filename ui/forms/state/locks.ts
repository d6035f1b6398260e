// Makes read-only the fields of new entities that `editable` keeps from the user.

import type { DraftLock, Values } from '../../../runtime/desk/desk.js';
import { textOf } from '../../../runtime/desk/names.js';
import { isRef, type Field } from './fields.js';
import type { Sheet } from './sheet.js';

function presetText(field: Field, presets: Values): string {
  if (field.sheet.parent || !Object.hasOwn(presets, field.name)) return '';
  const preset = [presets[field.name]].flat();
  if (field.kind === 'value') return textOf(preset);
  const refs = field.picks.filter(isRef).filter(({ id }) => preset.includes(id));
  return refs.map(({ label }) => label).join(', ');
}

/** True if any field was locked or freed. What the user has entered there is kept, but not sent. */
export function lockDrafts(root: Sheet, locks: readonly DraftLock[], presets: Values): boolean {
  let isChanged = false;
  for (const [index, sheet] of root.drafts.entries()) {
    for (const field of sheet.fields) {
      const lock = locks.find(({ draft, member }) => draft === index && member === field.name);
      isChanged ||= !lock !== !field.locked;
      field.locked = lock ? { text: presetText(field, presets), reason: lock.reason } : null;
    }
  }
  if (isChanged) root.reconcile();
  return isChanged;
}
