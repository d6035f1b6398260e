// Ways to get about in a syntax tree.

import type { Span } from '../source.js';
import { rewritten, type CodePlace } from '../syntax/rewrite.js';
import type { Code, Member, Statement, StateItem } from '../syntax/tree.js';

export type Item = Statement | Member | StateItem;

/** The declarations directly within one. */
export function partsOf(item: Item): readonly Item[] {
  switch (item.kind) {
    case 'class':
      return item.members;
    case 'machine':
    case 'state':
    case 'mixset':
      return item.items;
    case 'associations':
      return item.associations;
    case 'removal':
      return [item.item];
    case 'topLevelInjection':
      return [item.injection];
    default:
      return [];
  }
}

/** A cursor just after the last character counts. */
export function touches({ start, end }: Span, offset: number): boolean {
  return start <= offset && offset <= end;
}

/** The declarations around an offset, the outermost first. */
export function itemsAround(items: readonly Item[], offset: number): Item[] {
  const item = items.findLast((one) => touches(one, offset));
  return item ? [item, ...itemsAround(partsOf(item), offset)] : [];
}

/** Each piece of code and each reason in a declaration, at any depth. */
export function codeIn(item: Item): { code: Code; place: CodePlace }[] {
  const found: { code: Code; place: CodePlace }[] = [];
  rewritten(item, { code: (code, place) => (found.push({ code, place }), code) });
  return found;
}
