// What the parts of the resolver share, and how each turns embedded code into snippets.

import type { Report } from '../diagnostics/report.js';
import type { Class, Model, Rule, Snippet } from '../model.js';
import type * as syntax from '../syntax/tree.js';
import type { Declarations } from './gather.js';
import type { StandIns } from './stand-ins.js';

export interface Context {
  readonly model: Model;
  readonly declarations: Declarations;
  readonly report: Report;
  readonly standIns: StandIns;
}

/** Where a piece of code stands. */
export interface Site {
  readonly owner: Class;
  readonly may: Snippet['may'];
  readonly locals?: readonly string[];
  readonly isStatic?: boolean;
  readonly isWait?: boolean;
}

const OUR_LANGUAGES = ['typescript', 'javascript'];

const taggedOurs = new WeakSet<syntax.Code>();

/** Whether a chosen body was written as `TypeScript { … }`. */
export function isTaggedOurs(code: syntax.Code): boolean {
  return taggedOurs.has(code);
}

export function snippetOf(
  { model, standIns }: Context,
  code: syntax.Code,
  form: Snippet['form'],
  { owner, may, locals = [], isStatic = false, isWait = false }: Site,
): Snippet {
  const snippet = {
    code,
    form,
    may,
    owner,
    locals,
    isStatic,
    isWait,
    standIn: standIns.find(owner, code, form),
  };
  model.snippets.push(snippet);
  return snippet;
}

export function ruleOf(
  context: Context,
  condition: syntax.Condition,
  site: Site,
  form: 'condition' | 'expression' = 'condition',
): Rule {
  const { code, reason } = condition;
  return {
    span: code,
    doc: null,
    test: snippetOf(context, code, form, site),
    reason: reason && snippetOf(context, reason, 'reason', { ...site, may: 'read' }),
  };
}

/** The body tagged as ours, or else the untagged one; or else, when lenient, Java's. */
export function chooseBody(
  { report }: Context,
  bodies: readonly syntax.Body[],
): syntax.Code | null {
  const taggedAs = (wanted: string): syntax.Body | undefined =>
    bodies.find(({ languages }) => languages.some(({ text }) => text.toLowerCase() === wanted));
  const ours = OUR_LANGUAGES.map(taggedAs).find(Boolean);
  if (ours) taggedOurs.add(ours.code);
  const chosen =
    ours ??
    bodies.find(({ languages }) => languages.length === 0) ??
    (report.isLenient ? taggedAs('java') : undefined);
  const foreign = bodies[0]?.languages[0];
  if (!chosen && foreign) report.add('no-typescript-body', foreign, { language: foreign.text });
  return chosen?.code ?? null;
}

export function bodyOf(
  context: Context,
  bodies: readonly syntax.Body[],
  form: Snippet['form'],
  site: Site,
): Snippet | null {
  const code = chooseBody(context, bodies);
  return code && snippetOf(context, code, form, site);
}

/** A member's `visible` or `editable`, if it has one. */
export function clauseOf(
  context: Context,
  condition: syntax.Condition | null | undefined,
  owner: Class,
): Rule | null {
  return condition ? ruleOf(context, condition, { owner, may: 'read' }) : null;
}

/** The former name of something that is written in parts, all of which must agree. */
export function joinFormerNames(
  report: Report,
  first: syntax.Name | null | undefined,
  next: syntax.Name | null | undefined,
): syntax.Name | null {
  if (first && next && first.text !== next.text) {
    report.add('two-former-names', next, { name: first.text, first });
  }
  return first ?? next ?? null;
}
