// Ways to get about in a syntax tree.

import { textOf, type Span } from '../source.js';
import { rewritten, type CodePlace } from '../syntax/rewrite.js';
import type { Code, Member, Name, Statement, StateItem } from '../syntax/tree.js';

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

/** The parts of a dotted name. */
export function wordsIn(span: Span): Name[] {
  return [...textOf(span).matchAll(/[\p{ID_Continue}$]+/gu)].map(({ 0: text, index }) => {
    const start = span.start + index;
    return { source: span.source, start, end: start + text.length, text };
  });
}

export function isSamePlace(a: Span, b: Span): boolean {
  return a.start === b.start && a.source.path === b.source.path;
}
