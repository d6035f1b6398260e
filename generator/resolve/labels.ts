// Matches injected code to the labelled statements of a method.

import { ts } from 'ts-morph';
import { parseSnippet } from '../code/parse.js';
import { closest } from '../english.js';
import { findMember } from '../hierarchy.js';
import type { Class, Operation, Snippet } from '../model.js';
import type * as syntax from '../syntax/tree.js';
import { snippetOf, type Context } from './context.js';

/** Whether the body has each label once, in this order and in one block. */
function hasLabels(body: Snippet, names: readonly string[]): boolean {
  const found = parseSnippet(body)
    .nodes.filter(ts.isLabeledStatement)
    .filter(({ label }) => names.includes(label.text));
  return (
    found.length === names.length &&
    found.every(
      ({ label, parent }, index) => label.text === names[index] && parent === found[0]!.parent,
    )
  );
}

/** `around First-Last:` wraps the statements from the one label up to the other. */
export function pasteAtLabel(
  context: Context,
  owner: Class,
  { label, when }: syntax.Injection,
  code: syntax.Code,
  operation: Operation,
): void {
  const method = findMember(owner, operation.member ?? '');
  const body = method?.kind === 'method' && method.owner === owner ? method.body : null;
  const names = when === 'around' ? label!.text.split(/\s*-\s*/, 2) : [label!.text];
  if (method?.kind !== 'method' || !body || !hasLabels(body, names)) {
    const known = body ? parseSnippet(body).nodes.filter(ts.isLabeledStatement) : [];
    const similar = closest(
      label!.text,
      known.map((one) => one.label.text),
    );
    const details = { name: label!.text, method: operation.name, similar };
    if (!body || !parseSnippet(body).fault) context.report.add('unknown-label', label!, details);
    return;
  }
  const locals = [...body.locals, ...parseSnippet(body).declared];
  if (when === 'around') locals.push('around_proceed');
  const snippet = snippetOf(context, code, 'statements', { ...body, locals });
  const proceeds = [...parseSnippet(snippet).free].filter(({ text }) => text === 'around_proceed');
  if (when === 'around' && proceeds.length !== 1) {
    return context.report.add('unknown-label', label!, {
      name: label!.text,
      method: operation.name,
      similar: null,
    });
  }
  method.atLabels.push({ label: names[0]!, until: names[1] ?? null, when, code: snippet });
}
