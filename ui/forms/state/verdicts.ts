// Adds what a page's schema and the model say of a form to the faults of its entries.

import type { ClassDescription } from '../../../runtime/description/description.js';
import type { Values, Verdict } from '../../../runtime/desk/desk.js';
import { fieldsAbout, placeProblem, type Fault } from './faults.js';
import type { Field } from './fields.js';
import type { Sheet } from './sheet.js';

/** A page's own check of the values that are given or changed. It may also tidy them. */
export type Refinement = (
  values: Values,
  type: ClassDescription,
) => Promise<{
  readonly values: Values;
  readonly issues: readonly { readonly name: string | null; readonly message: string }[];
}>;

/** A field keeps its first fault, and one of the whole form waits until no entry is faulty. */
export async function refined(
  refine: Refinement,
  given: Values,
  root: Sheet,
  entered: readonly Fault[],
): Promise<{ values: Values; faults: Fault[] }> {
  const { values, issues } = await refine(given, root.type);
  const faults = [...entered];
  for (const { name, message } of issues) {
    const field = root.field(name ?? '') ?? null;
    if (field ? faults.some((fault) => fault.field === field) : entered.length > 0) continue;
    faults.push({ field, text: (wording) => wording.reason(message) });
  }
  return { values, faults };
}

/** It also notes which partners the verdict demands. `recent` is the field that was changed last. */
export function faultsAfter(
  verdict: Verdict,
  root: Sheet,
  entered: readonly Fault[],
  recent: Field | null,
): readonly Fault[] {
  if (verdict.ok) {
    for (const field of root.all.flatMap(({ links }) => links)) {
      if (field.count < field.end.min && !field.isPlainValue) field.isDemanded = false;
    }
    return entered;
  }
  const faults = [...entered];
  for (const problem of [verdict.problem, ...(verdict.others ?? [])]) {
    const fault = placeProblem(problem, root, recent);
    const { field } = fault;
    const suspects = [field, ...fieldsAbout(problem, root)];
    // With faults, the verdict was on stand-ins: it counts only if it is about other fields.
    const counts = entered.every((one) => field && !suspects.includes(one.field));
    const isNews = problem === verdict.problem || !!field;
    if (counts && isNews && !faults.some((one) => one.field === field)) faults.push(fault);
    const isShort = field?.kind === 'link' && field.count < field.end.min;
    if (isShort && problem.kind === 'multiplicity') {
      field.isDemanded = true;
      if (!field.sheet.isUnfolded) field.isFolded = false;
    }
  }
  return faults;
}
