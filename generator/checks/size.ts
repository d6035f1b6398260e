// Stops the work on a model that is too large, or whose traits and machines multiply without end.

import type { Context } from '../resolve/context.js';
import type { Span } from '../source.js';
import { limits } from '../syntax/limits.js';

/** Leaves the resolver, once a limit has been reported. */
export class PastLimit extends Error {}

const COUNTED = {
  classes: 'classes, enums and standalone machines in a model',
  parts: 'members, values, states and transitions in one declaration',
  supertypes: 'classes and interfaces above one class',
  copies: 'copies of traits, or of reused machines, for one class',
  traitParts: 'members, states and transitions in one trait, with the traits that it uses',
  traitCode: 'characters of code in one trait, with the traits that it uses',
} as const;

export function requireWithin(
  { report }: Pick<Context, 'report'>,
  counted: keyof typeof COUNTED,
  count: number,
  span: Span,
): void {
  if (count <= limits[counted]) return;
  report.add('model-too-large', span, { what: COUNTED[counted], limit: limits[counted] });
  throw new PastLimit();
}

interface Size {
  parts: number;
  characters: number;
}

/** A part is anything that a piece of syntax holds in a list. Counting stops past the limit. */
function measure(node: object, size: Size = { parts: 0, characters: 0 }): Size {
  if (Array.isArray(node)) size.parts += node.length;
  else if ('text' in node && typeof node.text === 'string') {
    size.characters += node.text.length;
    return size;
  }
  for (const [field, value] of Object.entries(node) as [string, unknown][]) {
    if (size.parts > limits.parts) break;
    if (field !== 'source' && typeof value === 'object' && value !== null) measure(value, size);
  }
  return size;
}

export function limitTrait(context: Context, name: Span, members: readonly object[]): void {
  const { parts, characters } = measure(members);
  requireWithin(context, 'traitParts', parts, name);
  requireWithin(context, 'traitCode', characters, name);
}

export function limitDeclarations(context: Context): void {
  const { classes, enums, machines, associations } = context.declarations;
  const all = [
    ...[...classes.values()].map(({ name, members }) => ({ name, parts: members })),
    ...enums.map(({ name, values }) => ({ name, parts: values })),
    ...[...machines.values()].map((parts) => ({ name: parts[0]!.name, parts })),
  ];
  all.forEach(({ name, parts }, index) => {
    requireWithin(context, 'classes', index + 1, name);
    requireWithin(context, 'parts', measure(parts).parts, name);
  });
  if (associations[0]) requireWithin(context, 'parts', associations.length, associations[0]);
}
