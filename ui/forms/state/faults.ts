// What is wrong with a form, and beside which field that stands.

import type { Problem } from '../../../runtime/desk/desk.js';
import { nounOf, reasonText, WORDS, type Text } from '../words.js';
import { isRef, type Field, type LinkField } from './fields.js';
import type { Sheet } from './sheet.js';

export interface Fault {
  /** Null at the form's foot. */
  readonly field: Field | null;
  readonly text: Text;
  /** The index of the faulty item of a list. */
  readonly item?: number | undefined;
}

/** A field's bounds in words, if it has too few or too many. */
export function boundsText({ end: { min, max, isList }, count, isPlainValue }: LinkField): Text {
  if (!isList) return (w) => w.say(isPlainValue ? WORDS.needsChoice : WORDS.needsPartner);
  if (min === max) return (w) => w.say(WORDS.exactly, { min });
  if (max !== null && (count > max || min === 0)) return (w) => w.say(WORDS.atMost, { max });
  return (w) => w.say(WORDS.atLeast, { min });
}

/** The model's reason. A draft's id means nothing to the user, so it is called by its class. */
export function problemText({ message, entity, draft }: Problem): Text {
  return (wording) => {
    if (!entity || draft === null) return reasonText(wording, message, entity);
    const label = wording.say(WORDS.draft, { class: nounOf(wording, entity.class) });
    return reasonText(wording, message, { ...entity, label });
  };
}

/** The fields of the form that a problem says it is about. */
export function fieldsAbout(problem: Problem, root: Sheet): readonly Field[] {
  const sheet =
    problem.draft === null
      ? root.entityId === problem.entity?.id && root
      : root.drafts[problem.draft];
  return sheet ? sheet.fields.filter(({ name }) => problem.about.includes(name)) : [];
}

function isOutOfBounds({ count, end }: LinkField): boolean {
  return count < end.min || count > (end.max ?? Infinity);
}

/** `recent` is the field that was changed last: of several, the likeliest cause. */
export function placeProblem(problem: Problem, root: Sheet, recent: Field | null): Fault {
  const text = problemText(problem);
  const about = fieldsAbout(problem, root);
  const own = about.find((one) => one === recent) ?? about.find((one) => one.isEdited) ?? about[0];
  if (own) {
    const isCount = problem.kind === 'multiplicity' && own.kind === 'link' && isOutOfBounds(own);
    return { field: own, text: isCount ? boundsText(own) : text };
  }

  const links = root.all.flatMap((sheet) => sheet.links);
  const { entity } = problem;
  if (entity && problem.draft === null && entity.id !== root.entityId) {
    const changed = links.filter((field) => field.isEdited || field.sheet.entityId === null);
    const holder = changed.find(({ picks, removed }) =>
      [...picks, ...removed].some((one) => isRef(one) && one.id === entity.id),
    );
    if (holder) return { field: holder, text };
    // The objector had the chosen partner until now, and cannot do without it.
    const rival = changed.find((one) => problem.about.includes(one.name) && one.picks.some(isRef));
    if (rival) return { field: rival, text: (w) => w.say(WORDS.taken, { reason: text(w) }) };
    const left = changed.find(({ end }) => problem.about.includes(end.opposite ?? ''));
    if (left) return { field: left, text };
  }

  // A constructor that throws has most likely tripped over a partner that is still missing.
  const missing = links.find((field) => field.isRequired && field.count === 0);
  if (missing && problem.kind === 'error') return { field: missing, text: boundsText(missing) };
  return { field: null, text };
}
